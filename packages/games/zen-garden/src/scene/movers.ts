// What moves between planters glides from one's place in the picture to the next, wherever the plan has them.
import { distance, lerp, type Point } from '@pocket-arcade/core';
import {
  PLANTERS,
  SCENE,
  planterAt,
  slotOf,
  stationOf,
  toolAt,
  type Butterfly,
  type Hand,
} from '@pocket-arcade/core/zen-garden';
import { createTween } from '@pocket-arcade/stage';
import { WIDE, beside, middleOf, type Plan } from './plans.ts';

const ORIGIN = { x: 0, y: 0 };
/** A tool that has just been taken waits at this height. */
const WAITING_Y = 172;

export interface Mover {
  tick(): void;
  at(blend: number): Point;
}

/** `shiftOf` says how far the picture has the thing's goal from where the rules have it. */
function createMover(thing: Point, shiftOf: () => Point, easing: number): Mover {
  let shift = shiftOf();
  const place = (): Point => ({ x: thing.x + shift.x, y: thing.y + shift.y });
  const tween = createTween(place(), 60);
  return {
    tick() {
      const goal = shiftOf();
      shift = { x: lerp(shift.x, goal.x, easing), y: lerp(shift.y, goal.y, easing) };
      tween.follow(place());
    },
    at: (blend) => tween.at(blend),
  };
}

function shiftOfHand(plan: Plan, { goal, tool }: Hand): Point {
  const station = PLANTERS.findIndex((_, planter) => tool && distance(stationOf(planter, tool), goal) === 0);
  const under = goal.y >= WAITING_Y && toolAt({ x: goal.x, y: SCENE.height });
  if (!under) return beside(plan, station < 0 ? planterAt(goal) : station, ORIGIN);
  return { x: middleOf(plan.slotOf(under)).x - middleOf(slotOf(under)).x, y: plan.verandaY - WIDE.verandaY };
}

export function followHand(plan: Plan, hand: Hand): Mover {
  return createMover(hand, () => shiftOfHand(plan, hand), 0.3);
}

export function followButterfly(plan: Plan, butterfly: Butterfly, hand: Hand): Mover {
  function shiftOf(): Point {
    const { errand, goal } = butterfly;
    if (typeof errand === 'number') return beside(plan, errand, ORIGIN);
    if (errand === 'hand') return shiftOfHand(plan, hand);
    return errand === 'air' ? { x: plan.inset * (1 - (2 * goal.x) / SCENE.width), y: 0 } : ORIGIN;
  }
  return createMover(butterfly, shiftOf, 0.025);
}
