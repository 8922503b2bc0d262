import { distanceToRectangle, type Point, type Rectangle } from '../../index.ts';
import { HAND, PLANTER, PLANTERS, SCENE, TOOLS, TRAY, WATER } from './tuning.ts';
import type { Tool } from './types.ts';

export function soilOf(planter: number): Point {
  const soil = PLANTERS[planter];
  if (!soil) throw new RangeError(`There is no planter ${planter}.`);
  return soil;
}

export function reachOf(planter: number): Rectangle {
  const { x, y } = soilOf(planter);
  const { reachAside, reachAbove, reachBelow } = PLANTER;
  return { x: x - reachAside, y: y - reachAbove, width: 2 * reachAside, height: reachAbove + reachBelow };
}

/** Where the hand is when it works on a planter: above the plant, where no finger hides it. */
export function stationOf(planter: number, tool: Tool): Point {
  const { x, y } = soilOf(planter);
  return { x: x + WATER.lead, y: y - (tool === 'can' ? WATER.height : HAND.hoverHeight) };
}

export function slotOf(tool: Tool): Rectangle {
  const { top, slotWidth } = TRAY;
  return { x: TOOLS.indexOf(tool) * slotWidth, y: top, width: slotWidth, height: SCENE.height - top };
}

export function planterAt(point: Point): number | null {
  const planter = PLANTERS.findIndex((_, index) => distanceToRectangle(point, reachOf(index)) === 0);
  return planter < 0 ? null : planter;
}

export function toolAt(point: Point): Tool | undefined {
  return TOOLS.find((tool) => distanceToRectangle(point, slotOf(tool)) === 0);
}
