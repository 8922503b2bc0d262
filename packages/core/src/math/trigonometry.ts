// JavaScript engines round Math.sin and its relatives differently, which would make a replay
// drift. These use only arithmetic that IEEE 754 fixes to the last bit.
import { fold } from './numbers.ts';

export const TURN: number = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

export function radians(degrees: number): number {
  return (degrees * TURN) / 360;
}

export function sin(angle: number): number {
  const reduced = fold(angle, -QUARTER_TURN, QUARTER_TURN);
  const square = reduced * reduced;
  let series = 1;
  for (let power = 21; power > 1; power -= 2) {
    series = 1 - (series * square) / (power * (power - 1));
  }
  return reduced * series;
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

function atanUpToOne(slope: number): number {
  // Halving the angle twice brings it to where the series converges quickly.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let power = 21; power > 0; power -= 2) {
    series = 1 / power - series * quarter * quarter;
  }
  return 4 * quarter * series;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const rise = Math.abs(y);
  const run = Math.abs(x);
  const acute = rise <= run ? atanUpToOne(rise / run) : QUARTER_TURN - atanUpToOne(run / rise);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}
