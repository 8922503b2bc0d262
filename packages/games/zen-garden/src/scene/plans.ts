// An upright frame folds the row of planters, and the shelf, in two. The rules know only the wide garden.
import { boundsOf, clamp, type Point, type Rectangle } from '@pocket-arcade/core';
import { PLANTERS, SCENE, TOOLS, slotOf, soilOf, type Tool } from '@pocket-arcade/core/zen-garden';

/** Where things stand in the picture. */
export interface Plan {
  soils: readonly Point[];
  slotOf(tool: Tool): Rectangle;
  verandaY: number;
  /** How far in from the sides the cherry tree and the clock have come. */
  inset: number;
}

export const TALL_AREA: Rectangle = { x: 64, y: 8, width: 192, height: 292 };
/** In an upright frame each planter has a square of the sand, three to a row. */
const BED = { top: 109, side: 64 } as const;
const SLOT = { top: 238, width: 48, height: 31 } as const;
const LABEL_Y = { wall: 66, veranda: 181, tall: 60 } as const;
/** Half the width of the widest label. */
const LABEL_MARGIN = 0.3 * SCENE.width;
const TALL_SHELF: readonly Tool[] = [
  'iris',
  'lotus',
  'maple',
  'can',
  'chrysanthemum',
  'wisteria',
  'bamboo',
  'trowel',
];

export const WIDE: Plan = { soils: PLANTERS, slotOf, verandaY: 182, inset: 0 };
export const TALL: Plan = {
  soils: PLANTERS.map((_, planter) => {
    const { x, y } = bedOf(planter);
    return { x: x + BED.side / 2, y: y + (planter % 3 === 1 ? 46 : 42) };
  }),
  slotOf(tool) {
    const place = TALL_SHELF.indexOf(tool);
    const { top, width, height } = SLOT;
    return { x: TALL_AREA.x + width * (place % 4), y: top + height * Math.floor(place / 4), width, height };
  },
  verandaY: 236,
  inset: 52,
};

export function bedOf(planter: number): Rectangle {
  const { top, side } = BED;
  return {
    x: TALL_AREA.x + side * (planter % 3),
    y: top + side * Math.floor(planter / 3),
    width: side,
    height: side,
  };
}

export function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a place by a planter, as the rules have it, is in the picture. */
export function beside({ soils }: Plan, planter: number | null, { x, y }: Point): Point {
  const [from, to] = [PLANTERS[planter ?? -1], soils[planter ?? -1]];
  return from && to ? { x: x + to.x - from.x, y: y + to.y - from.y } : { x, y };
}

/** The place in the rules that an upright frame draws at a point. */
export function unfold({ x, y }: Point): Point {
  const column = (width: number): number =>
    Math.floor(clamp(x - TALL_AREA.x, 0, TALL_AREA.width - 1) / width);
  // The beds of the wide garden begin a little higher.
  if (y < BED.top) return { x, y: Math.min(y, BED.top - 2) };
  if (y >= SLOT.top) {
    const tool = TALL_SHELF[column(SLOT.width) + (y < SLOT.top + SLOT.height ? 0 : 4)];
    return middleOf(slotOf(tool ?? 'can'));
  }
  const planter = column(BED.side) + (y < BED.top + BED.side ? 0 : 3);
  const soil = soilOf(planter);
  const drawn = beside(TALL, planter, soil);
  return { x: soil.x + clamp(x - drawn.x, -22, 22), y: soil.y + clamp(y - drawn.y, -41, 11) };
}

/** Where an upright frame draws a planter or a tool, by its target's id. */
export function tallAreaOf({ id }: { id: string }): Rectangle | undefined {
  const planter = PLANTERS.findIndex((_, place) => id === `planter-${place + 1}`);
  const tool = TOOLS.find((each) => each === id);
  return planter >= 0 ? bedOf(planter) : tool && TALL.slotOf(tool);
}

/** A target's label lies on the wall, or on the veranda's edge for a tool, where it hides no pot, plant or can. */
export function labelPlaceOf(
  { id, outline }: { id: string; outline: readonly Point[] },
  tall: boolean,
): Point {
  if (tall) return { x: SCENE.width / 2, y: LABEL_Y.tall };
  const x = clamp(middleOf(boundsOf(outline)).x, LABEL_MARGIN, SCENE.width - LABEL_MARGIN);
  return { x, y: TOOLS.some((tool) => tool === id) ? LABEL_Y.veranda : LABEL_Y.wall };
}
