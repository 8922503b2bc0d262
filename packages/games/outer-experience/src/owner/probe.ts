// A solar sail that carries a picture, with a plate for its name.
import type { Rectangle, Work } from '@pocket-arcade/core';
import {
  createPen,
  paintPrint,
  paintWords,
  type Context,
  type Pen,
  type Print,
  type Theme,
} from '@pocket-arcade/stage';
import { paintGlobe } from '../art/globe.ts';
import { GOLD, NIGHT, SAIL } from '../art/paints.ts';
import { paintCover, worldOf } from './cover.ts';

/** The sail and its plate fill this width, from the origin. */
export const PROBE_WIDTH = 186;
/** With its booms, its craft and its world. */
export const PROBE_AREA: Rectangle = { x: -24, y: -46, width: 276, height: 206 };
const CLOTH = { x: 0, y: 0, width: 186, height: 120 };
const OUTLINE = 'M0 0Q93 9 186 0Q178 60 186 120Q93 111 0 120Q8 60 0 0z';

export interface Cargo {
  work: Work;
  print: Print | null;
  caption: string;
  theme: Theme;
  /** The smallest size of words that can be read. */
  least: number;
}

function paintCraft(pen: Pen): void {
  pen.line(SAIL.boom, 0.6, 'M186 0L218 78M186 120L218 78M182 60L218 78');
  pen.at({ x: 220, y: 79, angle: 0.35 }, () => {
    for (const y of [-27, 9]) {
      pen.box(SAIL.panel, -5, y, 10, 18, 1);
      pen.line(SAIL.boom, 0.5, `M0 ${y}v18M-5 ${y + 6}h10m-10 6h10`);
    }
    pen.line(SAIL.boom, 1.2, 'M0-9V9M6 0h14');
    pen.fill(GOLD.base, 'M-7-4l3-3h8l3 3v8l-3 3h-8l-3-3z');
    pen.fill(GOLD.shine, 'M-7-4l3-3h8L-7 3z');
    pen.fill(SAIL.boom, 'M14-9q-11 9 0 18z');
    pen.glow(GOLD.shine, 20, 0, 6, 1);
  });
}

export function paintProbe(context: Context, { work, print, caption, theme, least }: Cargo): void {
  const pen = createPen(context);
  pen.at({ x: 200, y: -6, scale: 0.21, angle: -0.35 }, () => paintGlobe(pen, worldOf(work)));
  paintCraft(pen);
  pen.line(SAIL.boom, 2, 'M-7-5L193 125M193-5L-7 125');
  pen.within(OUTLINE, () => {
    pen.box(SAIL.mat, 0, 0, CLOTH.width, CLOTH.height);
    if (print) paintPrint(context, print, CLOTH);
    else paintCover(context, work, CLOTH, theme);
    pen.faint(0.09, () => pen.fill(GOLD.shine, 'M0 0H186L93 60z'));
    pen.faint(0.14, () => pen.fill(NIGHT.deep, 'M0 120H186L93 60z'));
  });
  pen.line(pen.ramp(0, 120, [GOLD.shine, GOLD.base, GOLD.shade]), 2.5, OUTLINE);
  for (const tip of ['M-7-5', 'M193-5', 'M-7 125', 'M193 125']) pen.line(GOLD.light, 5, `${tip}h.1`);
  pen.line(SAIL.boom, 0.8, 'M30 117v10M156 117v10');
  pen.box(pen.ramp(125, 152, [GOLD.light, GOLD.base]), 4, 126, 178, 26, 5);
  context.fillStyle = NIGHT.deep;
  const plate = { x: 10, y: 126, width: 166, height: 26 };
  paintWords(context, caption, plate, { font: theme.font, weight: 500, size: 16, least });
}
