// How a house goes up and comes down.
import { clamp } from '@pocket-arcade/core';
import { ACT_TICKS, WALL, type Pigs, type State } from '@pocket-arcade/core/three-pigs';
import { easeOut, type Pen, type Pose, type Surface } from '@pocket-arcade/stage';
import type { Effects } from './effects.ts';
import { middleOf, type Scenery } from './scenery.ts';

/** The pigs are in view for a moment before the first brick of a house is laid. */
const LAYING = { startsAtTick: 50, ticks: 66, dropTicks: 10 } as const;
/** A wall that is not seen being laid still takes this long to appear, as it is too much to bake in one frame. */
const APPEARING_TICKS = 16;

/** How far gone the house is, from 0 to 1: a fallen one blows away, and the next is raised. */
export function ruinOf({ act, actTicks, house }: State): number {
  const gone = ACT_TICKS[act] - actTicks;
  if (act === 'fallen') return clamp(gone / 60, 0, 1) ** 2;
  return act === 'building' && house > 0 ? 1 - easeOut(gone / 40) : 0;
}

/** The roof sails off. */
export function roofPose(ruin: number): Pose {
  return { x: 260 * ruin, y: -420 * ruin, angle: -0.4 * ruin };
}

/** The room topples backwards until it is flat. */
export function roomPose(ruin: number): Pose {
  const scale = Math.max(0.04, 1 - 2 * ruin);
  return { x: 0, y: (WALL.y + WALL.height) * (1 - scale), scale, stretch: 1 / scale };
}

export function paintWall(
  pen: Pen,
  surface: Surface<Pigs>,
  scenery: Scenery,
  effects: Effects | undefined,
  state: State,
  time: number,
): void {
  const { act, actTicks, laid, tumbleTicks } = state;
  // A host's picture is a secret, so its wall is not laid at leisure.
  const laying = act === 'building' && !surface.options().picture && !surface.reducedMotion;
  const builtTicks = act === 'building' ? ACT_TICKS.building - actTicks : Infinity;
  const layingTicks = laying ? builtTicks - LAYING.startsAtTick : Infinity;
  for (const brick of state.bricks) {
    const landed = (layingTicks - (LAYING.ticks * brick.id) / laid) / LAYING.dropTicks;
    const isDue = surface.phase() === 'ready' || builtTicks >= (APPEARING_TICKS * brick.id) / laid;
    if (landed <= 0 || !isDue) continue;
    const { x, y } = middleOf(brick);
    const wobble = tumbleTicks === null ? 0 : 0.09 * Math.sin(time / 3 + brick.id);
    const pose = { x, y: y - 26 * (1 - easeOut(landed)), angle: wobble + (effects?.jolt(brick.id) ?? 0) };
    pen.at(pose, () => scenery.brick(pen, brick, state.material));
  }
}
