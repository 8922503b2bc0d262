import type { Pen } from '@pocket-arcade/stage';
import { AQUA, GREEN, LAGOON, MUSTARD, ORANGE, PINK, ROSE, TEAL } from '../palette.ts';
import { paintGlobe } from './space.ts';

/** The origin is in the middle of its base. */
export function paintCloud(pen: Pen): void {
  pen.fill(AQUA, 'M-130 0q8-22 40-20a34 34 0 0 1 52-28 46 46 0 0 1 88 10 28 28 0 0 1 40 20q32-2 44 18');
  pen.line(AQUA, 5, 'M-70 11h150m16 0h20');
}

/** The tops of the clouds, out to the horizon, where the sun has not yet set. */
export function paintCloudSea(pen: Pen, time: number): void {
  pen.at({ x: 215, y: -14, scale: 0.95 }, () => paintGlobe(pen, MUSTARD, ORANGE));
  for (const [row, ink] of [PINK, AQUA, LAGOON, TEAL].entries()) {
    const size = 26 + 9 * row;
    const puffs = `a${size} ${size} 0 0 1 ${1.7 * size}-8a${1.4 * size} ${1.4 * size} 0 0 1 ${2.5 * size} 8`;
    pen.fill(
      ink,
      `M${-480 - 50 * row + 20 * Math.sin(time / 200 + 2 * row)} ${32 * row}${puffs.repeat(9)}V400H-600`,
    );
  }
}

/** Three paper ribbons that twist across the sky, with rays standing on them. */
export function paintAurora(pen: Pen, time: number): void {
  for (const [layer, ink] of [ROSE, TEAL, GREEN].entries()) {
    let hem = '';
    let crest = '';
    let rays = '';
    for (let x = -400; x <= 400; x += 16) {
      const y = 46 * Math.sin(x / 110 + time / 160 + 0.7 * layer) + 44 * layer - x / 7;
      const breadth = 34 + 28 * Math.sin(x / 90 - time / 110 + 2 * layer);
      hem += ` ${x} ${y}`;
      crest = ` ${x} ${y - breadth}${crest}`;
      rays += `M${x} ${y - breadth - 9}v${-breadth * (0.7 + 0.3 * Math.sin(x))}`;
    }
    pen.fill(ink, `M${hem}${crest}`);
    pen.faint(0.5, () => pen.line(ink, 3, rays));
  }
}
