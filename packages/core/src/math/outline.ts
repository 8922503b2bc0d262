import type { Point } from './geometry.ts';
import { lerp, quantise } from './numbers.ts';

/** Where a drawing's own origin lies in the scene, and how much it is enlarged. */
export interface Placement extends Point {
  scale: number;
}

const POINTS_A_CURVE = 6;
const NUMBERS_A_COMMAND: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, Q: 4, C: 6 };

function along(controls: readonly Point[], share: number): Point[] {
  if (controls.length === 1) return [...controls];
  const between = controls.slice(1).map((to, index) => {
    const from = controls[index] ?? to;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  });
  return along(between, share);
}

function controlsOf(letter: string, numbers: number[], from: Point): Point[] {
  const command = letter.toUpperCase();
  const origin = letter === command ? { x: 0, y: 0 } : from;
  const [first = 0] = numbers;
  if (command === 'H') return [{ x: origin.x + first, y: from.y }];
  if (command === 'V') return [{ x: from.x, y: origin.y + first }];
  return numbers.flatMap((x, index) =>
    index % 2 === 0 ? { x: origin.x + x, y: origin.y + (numbers[index + 1] ?? 0) } : [],
  );
}

/**
 * Turns the SVG path that a thing is drawn with into a target's outline, so that the two cannot
 * drift apart. It reads one closed shape made of M, L, H, V, Q and C, in either case.
 */
export function outlineOf(path: string, { x, y, scale }: Placement = { x: 0, y: 0, scale: 1 }): Point[] {
  const points: Point[] = [];
  for (const [, letter = '', written = ''] of path.replace(/z\s*$/i, '').matchAll(/([a-z])([^a-z]*)/gi)) {
    const count = NUMBERS_A_COMMAND[letter.toUpperCase()];
    const numbers = (written.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    if (!count || numbers.length % count !== 0)
      throw new Error(`An outline cannot follow "${letter}${written}".`);
    while (numbers.length > 0) {
      const from = points.at(-1) ?? { x: 0, y: 0 };
      const controls = controlsOf(letter, numbers.splice(0, count), from);
      const steps = controls.length > 1 ? POINTS_A_CURVE : 1;
      for (let step = 1; step <= steps; step++) points.push(...along([from, ...controls], step / steps));
    }
  }
  return points.map((point) => ({
    x: quantise(x + point.x * scale, 10),
    y: quantise(y + point.y * scale, 10),
  }));
}
