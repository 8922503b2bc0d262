import type { Pen } from '@pocket-arcade/stage';
import { AQUA, GREEN, LAGOON, MUSTARD, ORANGE, PINK, PLUM, ROSE, TEAL } from '../palette.ts';
import { paintGlobe } from './space.ts';

/** The origin is in the middle of its base. */
export function paintCloud(pen: Pen): void {
  pen.fill(AQUA, 'M-130 0q8-22 40-20a34 34 0 0 1 52-28 46 46 0 0 1 88 10 28 28 0 0 1 40 20q32-2 44 18');
  pen.line(AQUA, 5, 'M-70 11h150m16 0h20');
}

/** The tops of the clouds, out to the horizon, where the sun has not yet set. It runs `beyond` the field. */
export function paintCloudSea(pen: Pen, time: number, beyond: number): void {
  pen.at({ x: 215, y: -14, scale: 0.95 }, () => paintGlobe(pen, MUSTARD, ORANGE));
  for (const [row, ink] of [PINK, AQUA, LAGOON, TEAL].entries()) {
    const size = 26 + 9 * row;
    const puffs = `a${size} ${size} 0 0 1 ${1.7 * size}-8a${1.4 * size} ${1.4 * size} 0 0 1 ${2.5 * size} 8`;
    const left = -480 - beyond - 50 * row + 20 * Math.sin(time / 200 + 2 * row);
    pen.fill(ink, `M${left} ${32 * row}${puffs.repeat(9 + beyond / 50)}V400H${left}`);
  }
}

/** Each curtain has an ink for its rays, a lighter one for their roots, and a bright one for its hem. */
const CURTAINS = [
  [PLUM, ROSE, PINK],
  [TEAL, LAGOON, GREEN],
] as const;
const PLEAT = 10;

/** Two curtains of pleated paper, which wind across the sky and `beyond` the field. */
export function paintAurora(pen: Pen, time: number, beyond: number): void {
  const half = 44 + beyond / PLEAT;
  for (const [layer, [rays, roots, edge]] of CURTAINS.entries()) {
    const pleats = Array.from({ length: 2 * half }, (_, pleat) => {
      const along = PLEAT * (pleat - half);
      const turn = along / 70 + time / 200 + 2.4 * layer;
      return {
        x: along + 36 * Math.sin(turn),
        y: 36 * Math.cos(turn + 0.7) + 120 * layer - 36 - along / 7,
        height: 100 + 34 * Math.sin(along / 47 - time / 90) + 22 * Math.sin(along * 0.23),
      };
    });
    const hem = `M${pleats
      .map(({ x, y }) => `${x} ${y}`)
      .toReversed()
      .join(' ')}`;
    const upTo = (share: number): string =>
      hem +
      pleats
        .map(
          ({ x, y, height }, pleat) =>
            `V${y - share * height}a1 1 0 0 1 ${(pleats[pleat + 1]?.x ?? x) - x} 0`,
        )
        .join('');
    pen.faint(0.45, () => pen.fill(rays, upTo(1)));
    pen.fill(rays, upTo(0.66));
    pen.fill(roots, upTo(0.34));
    pen.line(edge, 4, hem);
  }
}
