// The owner's words and pictures, each baked as a thing of the reef.
import type { Rectangle, Work } from '@pocket-arcade/core';
import {
  fitWords,
  initialsOf,
  paintPrint,
  paintWords,
  type Owner,
  type Pen,
  type Print,
  type Theme,
} from '@pocket-arcade/stage';
import { paintPearl } from '../art/shell.ts';
import { ASLEEP, BLOCKS, INKS, MAT } from '../palette.ts';
import { PAINTING, PAINTING_EDGE, paintClam } from './clam.ts';
import { paintCover } from './cover.ts';
import { TAIL, paintRibbon } from './ribbon.ts';

/** How words are set: the theme, and the size in scene units of the smallest that can be read. */
export interface Type {
  theme: Theme;
  least: number;
}

export const AREAS: Record<'name' | 'clam' | 'label' | 'skill', Rectangle> = {
  name: { x: -120, y: -36, width: 240, height: 64 },
  clam: { x: -54, y: -72, width: 108, height: 88 },
  label: { x: -64, y: -22, width: 128, height: 48 },
  skill: { x: -75, y: -18, width: 150, height: 36 },
};

const MEDALLION = 21;

/** The width and height of the ribbon that some words need. */
function measure(pen: Pen, text: string, widest: number, size: number, { theme, least }: Type): Rectangle {
  const room = { width: widest, height: Math.max(2.4 * least, 1.5 * size) };
  const fitted = fitWords(pen.context, text, room, { font: theme.font, size, least });
  const width = 1 + Math.max(...fitted.lines.map((line) => pen.context.measureText(line).width), 24);
  const height = 1.18 * fitted.size * fitted.lines.length;
  return { x: -width / 2, y: -height / 2 - 1, width, height };
}

/** The name on a ribbon, pinned by a pearl that holds the portrait. In the distance it is printed in blues, and hangs from the whale. */
export function paintName(pen: Pen, { name }: Owner, portrait: Print | null, type: Type, far: boolean): void {
  const { context } = pen;
  const { font } = type.theme;
  const size = Math.max(17, type.least);
  const words = measure(pen, name, 150, size, type);
  const width = words.width + 2 * MEDALLION + 18;
  if (far) for (const x of [-26, 30]) pen.line(INKS.foam, 1.2, `M${x} 0L${0.8 * x} -34`);
  paintRibbon(pen, far ? ASLEEP.blue : BLOCKS.red, width, words.height + 10);
  context.fillStyle = far ? INKS.foam : INKS.indigo;
  paintWords(context, name, { ...words, x: words.x + MEDALLION }, { font, size, least: type.least });
  pen.at({ x: MEDALLION + 2 - width / 2, y: -1 }, () => {
    const radius = MEDALLION - 2.5;
    const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
    if (far) pen.oval(ASLEEP.blue[0], 0, 0, MEDALLION);
    else paintPearl(pen, MEDALLION);
    pen.ring(far ? ASLEEP.blue[1] : INKS.gold, 1.2, 0, 0, radius + 0.6);
    context.fillStyle = far ? INKS.foam : INKS.indigo;
    if (!portrait) return paintWords(context, initialsOf(name), box, { font, size: 17, least: type.least });
    pen.within(`M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0`, () => paintPrint(context, portrait, box));
  });
}

export function paintOpenClam(pen: Pen, work: Work, print: Print | null, { theme }: Type): void {
  paintClam(pen, () =>
    pen.within(PAINTING_EDGE, () => {
      if (!print) return pen.at(PAINTING, () => paintCover(pen.context, work, PAINTING, theme));
      pen.fill(MAT, PAINTING_EDGE);
      paintPrint(pen.context, print, PAINTING);
    }),
  );
}

export function paintLabel(pen: Pen, { title }: Work, type: Type): void {
  const size = Math.max(9, type.least);
  const words = measure(pen, title, AREAS.label.width - 2 * TAIL - 12, size, type);
  paintRibbon(pen, [INKS.cream, INKS.teal], words.width + 9, words.height + 6);
  pen.context.fillStyle = INKS.indigo;
  paintWords(pen.context, title, words, { font: type.theme.font, size, least: type.least });
}

export function paintSkill({ context }: Pen, skill: string, { theme, least }: Type): void {
  Object.assign(context, { fillStyle: INKS.gold, strokeStyle: INKS.indigo, lineWidth: 3, lineJoin: 'round' });
  const box = { x: -72, y: -16, width: 144, height: 32 };
  paintWords(context, skill, box, { font: theme.font, size: 14, least, outlined: true });
}
