// Where the owner's things hang, in the scene's units.
import type { Pose } from '@pocket-arcade/stage';

export const PEGS = 3;

interface Places {
  coverCard: Pose;
  pennant: Pose;
  pegs: readonly Pose[];
  lastCard: Pose;
  lastPegs: readonly Pose[];
}

export const WIDE_PLACES: Places = {
  coverCard: { x: 212, y: 440, angle: -0.06, scale: 0.92 },
  pennant: { x: 8, y: 92, angle: -0.04, scale: 0.72 },
  pegs: [
    { x: 78, y: 208, angle: -0.06 },
    { x: 764, y: 80, angle: 0.06 },
    { x: 768, y: 212, angle: -0.05, scale: 0.9 },
  ],
  lastCard: { x: 84, y: 96, angle: 0.04, scale: 0.8 },
  lastPegs: [
    { x: 768, y: 80, angle: 0.06, scale: 0.95 },
    { x: 770, y: 212, angle: -0.05, scale: 0.9 },
  ],
};

export const TALL_PLACES: Places = {
  coverCard: { x: 622, y: -26, angle: 0.04 },
  pennant: { x: 128, y: 146, angle: -0.06 },
  pegs: [
    { x: 226, y: 22, angle: -0.05, scale: 1.18 },
    { x: 420, y: 10, angle: 0.03, scale: 1.18 },
    { x: 614, y: 22, angle: 0.06, scale: 1.18 },
  ],
  lastCard: { x: 216, y: -16, angle: -0.04 },
  lastPegs: [{ x: 626, y: 36, angle: 0.06, scale: 1.18 }],
};

/** Which work is on a peg in a week, counted from 0. Each week the next one takes the place of the oldest. */
export function workOnPeg(peg: number, week: number, count: number): number {
  if (count <= PEGS) return peg;
  return (peg + PEGS * Math.floor((week + PEGS - 1 - peg) / PEGS)) % count;
}
