import { distance, quantise, type Driver } from '../../index.ts';
import type { Bubbles } from './types.ts';

/** An easy pace, as a demo is there to be watched. */
const EFFORT = 0.75;

/** Swims to the nearest bubble that is still clear. */
export const autopilot: Driver<Bubbles> = ({ bubbles, hand }) => {
  const [nearest] = bubbles
    .filter(({ touched }) => !touched)
    .toSorted((a, b) => distance(hand, a) - distance(hand, b));
  if (!nearest) return {};
  const scale = EFFORT / Math.max(1, distance(hand, nearest));
  const lean = (gap: number): number => quantise(gap * scale, 16);
  return { seat: { move: { x: lean(nearest.x - hand.x), y: lean(nearest.y - hand.y) } } };
};
