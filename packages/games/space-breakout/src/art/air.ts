import { mixColours, type Pen } from '@pocket-arcade/stage';
import { AQUA, GREEN, LAGOON, MUSTARD, NAVY, ORANGE, PINK, TEAL } from '../palette.ts';
import { paintGlobe } from './space.ts';

/** The origin is in the middle of its base. */
export function paintCloud(pen: Pen): void {
  pen.fill(AQUA, 'M-130 0q8-22 40-20a34 34 0 0 1 52-28 46 46 0 0 1 88 10 28 28 0 0 1 40 20q32-2 44 18');
  pen.line(AQUA, 5, 'M-70 11h150m16 0h20');
}

const SUNLIT = [PINK, AQUA, LAGOON, TEAL];
const SHADED = [0.9, 0.7, 0.5, 0.3].map((share) => mixColours(NAVY, TEAL, share));

/** The tops of the clouds, out to the horizon. It runs `beyond` the field. */
export function paintCloudSea(pen: Pen, time: number, beyond: number, sunlit: boolean): void {
  if (sunlit) pen.at({ x: 215, y: -14, scale: 0.95 }, () => paintGlobe(pen, MUSTARD, ORANGE));
  for (const [row, ink] of (sunlit ? SUNLIT : SHADED).entries()) {
    const size = 26 + 9 * row;
    const puffs = `a${size} ${size} 0 0 1 ${1.7 * size}-8a${1.4 * size} ${1.4 * size} 0 0 1 ${2.5 * size} 8`;
    const left = -480 - beyond - 50 * row + 20 * Math.sin(time / 200 + 2 * row);
    pen.fill(ink, `M${left} ${32 * row}${puffs.repeat(9 + beyond / 50)}V400H${left}`);
  }
}

const STEP = 10;

/** Two veils of tissue paper, which wind across the sky and `beyond` the field, and fade towards their tops. */
export function paintAurora(pen: Pen, time: number, beyond: number): void {
  const half = 44 + beyond / STEP;
  for (const [layer, ink] of [TEAL, GREEN].entries()) {
    const edgeAt = (height: number): string[] =>
      Array.from({ length: 2 * half }, (_, step) => {
        const x = STEP * (step - half);
        const turn = x / 110 + time / 200 + 2.4 * layer;
        return `${x} ${36 * Math.cos(turn) + 130 * layer - 36 - x / 7 - height * (1 + 0.4 * Math.sin(1.3 * turn))}`;
      });
    const hem = edgeAt(0).toReversed().join(' ');
    pen.faint(0.17 - 0.06 * layer, () => {
      for (const height of [10, 32, 62, 100]) pen.fill(ink, `M${hem} ${edgeAt(height).join(' ')}`);
    });
  }
}
