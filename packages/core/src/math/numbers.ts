export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** The value that is `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` towards `goal` by at most `step`, without overshooting. */
export function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** The remainder that is never negative: `wrap(-1, 4)` is 3. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Where something that bounces between two bounds is, given where it would be without them. */
export function fold(value: number, lowest: number, highest: number): number {
  const span = highest - lowest;
  return highest - Math.abs(wrap(value - lowest, 2 * span) - span);
}

/** Rounds to a multiple of `1 / steps`, and never to -0, which JSON cannot hold. */
export function quantise(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}
