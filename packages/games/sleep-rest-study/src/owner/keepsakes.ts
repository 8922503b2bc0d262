// The owner's things in Arti's room, each drawn about the origin.
import type { Rectangle, Work } from '@pocket-arcade/core';
import {
  fitWords,
  initialsOf,
  paintPrint,
  paintWords,
  type Pen,
  type Print,
  type Theme,
} from '@pocket-arcade/stage';
import { glue, rosette, scrap, star } from '../art/paper.ts';
import { PAPER } from '../palette.ts';
import { paintCover } from './cover.ts';

export const PHOTO_AREA: Rectangle = { x: -74, y: -82, width: 152, height: 164 };
export const CARD_AREA: Rectangle = { x: -90, y: -116, width: 184, height: 228 };
export const PENNANT_AREA: Rectangle = { x: -10, y: -52, width: 250, height: 112 };
export const LABEL_AREA: Rectangle = { x: -100, y: -32, width: 200, height: 68 };

/** The least size of words that is 12 CSS pixels in a frame 360 wide. */
const LEAST = 20;

function write(
  pen: Pen,
  colour: string,
  text: string,
  box: Rectangle,
  setting: Parameters<typeof paintWords>[3],
): void {
  pen.context.fillStyle = colour;
  paintWords(pen.context, text, box, setting);
}

/** An instant photograph on a peg. Its frame is duller than the white edge of what falls. */
export function paintPhoto(pen: Pen, work: Work, print: Print | null, theme: Theme): void {
  const picture = { x: -60, y: -63, width: 120, height: 84 };
  glue(pen, PAPER.oat, scrap(-67, -70, 134, 138), 4);
  pen.box(PAPER.haze, picture.x, picture.y, picture.width, picture.height);
  if (print) paintPrint(pen.context, print, picture);
  else pen.at(picture, () => paintCover(pen.context, work, picture, theme));
  write(
    pen,
    PAPER.ink,
    work.title,
    { x: -62, y: 24, width: 124, height: 42 },
    { font: theme.font, size: 17 },
  );
  pen.faint(0.16, () => pen.fill(PAPER.wall, scrap(-67, -70, 134, 138)));
  glue(pen, PAPER.wood, scrap(-5, -80, 10, 24), 2);
  pen.line(PAPER.bark, 1.5, 'M-5-68H5');
}

interface Holder {
  name: string;
  heading: string;
  portrait: Print | null;
}

/** A student card in its clip. */
export function paintCard(pen: Pen, { name, heading, portrait }: Holder, { font }: Theme): void {
  const face = { x: -42, y: -58, width: 84, height: 84 };
  glue(pen, PAPER.white, 'M-70-98H70Q80-98 80-88V90Q80 100 70 100H-70Q-80 100-80 90V-88Q-80-98-70-98z', 5);
  pen.box(PAPER.indigo, -80, -98, 160, 34, [10, 10, 0, 0]);
  pen.box(PAPER.teal, -80, 92, 160, 8, [0, 0, 8, 8]);
  write(pen, PAPER.white, heading, { x: -72, y: -92, width: 144, height: 26 }, { font, size: LEAST });
  glue(pen, PAPER.amber, scrap(-11, -112, 22, 20), 2);
  pen.box(PAPER.mint, face.x, face.y, face.width, face.height);
  if (portrait) paintPrint(pen.context, portrait, face);
  else write(pen, PAPER.spruce, initialsOf(name), face, { font, size: 44, least: 24 });
  glue(pen, PAPER.gold, rosette(48, 10, 15, 10), 1.5);
  pen.fill(PAPER.white, star(48, 10, 10));
  write(pen, PAPER.ink, name, { x: -75, y: 30, width: 150, height: 60 }, { font, size: 26, least: LEAST });
}

/** A felt pennant, pinned by its short edge at the origin. */
export function paintPennant(pen: Pen, name: string, { font }: Theme): void {
  glue(pen, PAPER.indigo, 'M0-44Q150-34 232 0Q150 34 0 44z', 4);
  pen.line(PAPER.haze, 1.5, 'M20-37Q146-28 216 0Q146 28 20 37');
  glue(pen, PAPER.amber, scrap(-2, -46, 16, 92), 1.5);
  write(pen, PAPER.gold, name, { x: 20, y: -25, width: 146, height: 50 }, { font, size: 28, least: LEAST });
}

/** A strip of paper as long as a skill's name, on one line or two. */
export function paintLabel(pen: Pen, skill: string, { font }: Theme): void {
  const box = { x: -85, y: -24, width: 170, height: 48 };
  const setting = { font, size: LEAST };
  const { lines } = fitWords(pen.context, skill, box, setting);
  const width = 18 + Math.max(...lines.map((line) => pen.context.measureText(line).width));
  const height = 6 + 23 * lines.length;
  glue(pen, PAPER.gold, scrap(-width / 2, -height / 2, width, height), 2);
  write(pen, PAPER.ink, skill, box, setting);
}

/** A book's spine with a skill on it. */
export function paintSpine(pen: Pen, skill: string, colour: string, { font }: Theme): void {
  glue(pen, colour, scrap(-76, -13, 152, 26), 2);
  pen.line(PAPER.gold, 2, 'M-70-8V8M69-8V8');
  write(pen, PAPER.white, skill, { x: -66, y: -12, width: 132, height: 26 }, { font, size: LEAST });
}
