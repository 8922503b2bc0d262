// What the pigs have made to show the owner with.
import type { Rectangle, Work } from '@pocket-arcade/core';
import {
  initialsOf,
  paintPrint,
  paintWords,
  type Pen,
  type Print,
  type Setting,
  type Theme,
} from '@pocket-arcade/stage';
import { BUNTING } from '../art/house.ts';
import { flat, limb, ovalPath, shaded } from '../art/ink.ts';
import { COLOUR, INK, PAINT } from '../palette.ts';
import { paintCover } from './cover.ts';

export function grown(
  { x, y, width, height }: Rectangle,
  across: number,
  upright: number = across,
): Rectangle {
  return { x: x - across, y: y - upright, width: width + 2 * across, height: height + 2 * upright };
}

function edgeOf({ x, y, width, height }: Rectangle): string {
  return `M${x} ${y}h${width}v${height}H${x}Z`;
}

function write({ context }: Pen, words: string, box: Rectangle, setting: Setting): void {
  context.fillStyle = INK;
  paintWords(context, words, box, setting);
}

/** A work in a gilt frame, on a mat on which neither a black logo nor a white one is lost. */
export function paintFramed(
  pen: Pen,
  work: Work,
  print: Print | null,
  box: Rectangle,
  theme: Theme,
  least: number,
): void {
  const edge = edgeOf(grown(box, 3));
  pen.fill(PAINT.stone[1], edge);
  pen.context.imageSmoothingQuality = 'high';
  if (print) paintPrint(pen.context, print, box);
  else pen.at(box, () => paintCover(pen.context, work, box, theme, least));
  limb(pen, PAINT.straw[0], 6, edge);
  for (const x of [box.x - 3, box.x + box.width + 3])
    for (const y of [box.y - 3, box.y + box.height + 3]) flat(pen, PAINT.straw[1], rosetteAt(x, y), 1.8);
}

function rosetteAt(x: number, y: number): string {
  return `M${x - 4} ${y - 4}a4 4 0 0 1 8 0a4 4 0 0 1 0 8a4 4 0 0 1-8 0a4 4 0 0 1 0-8Z`;
}

/** A painted plank with split ends and two nails. */
export function paintBoard(pen: Pen, words: string, box: Rectangle, setting: Setting): void {
  const { x, y, width, height } = box;
  const third = height / 3;
  const plank = `M${x} ${y}q${width / 2}-3 ${width} 0l-3 ${third} 4 ${third}-2 ${third}q${-width / 2} 3 ${1 - width} 0l3 ${-third}-4 ${-third}Z`;
  shaded(pen, PAINT.cream, plank, 3);
  for (const nail of [x + 10, x + width - 10]) pen.oval(PAINT.bark[0], nail, y + height / 2, 2.4);
  write(pen, words, grown(box, -17, 0), setting);
}

/** A round window about the origin, with the owner's face in it or else their initials. */
export function paintPorthole(
  pen: Pen,
  name: string,
  print: Print | null,
  radius: number,
  font: string,
): void {
  const glass = ovalPath(0, 0, radius);
  const box = grown({ x: 0, y: 0, width: 0, height: 0 }, radius);
  pen.fill(COLOUR.lamplight, glass);
  pen.context.imageSmoothingQuality = 'high';
  if (print) pen.within(glass, () => paintPrint(pen.context, print, box));
  else write(pen, initialsOf(name), grown(box, -4), { font, size: radius, least: 0.7 * radius });
  limb(pen, PAINT.red[0], 4, glass);
}

/** A swallow-tailed flag that hangs from the origin. */
export function paintFlag(pen: Pen, skill: string, width: number, place: number, setting: Setting): void {
  const half = width / 2;
  const height = 1.25 * setting.size + 8;
  const [trim] = BUNTING[place % BUNTING.length] ?? PAINT.straw;
  flat(pen, trim, `M${-half} 0H${half}V${height + 12}L0 ${height + 3} ${-half} ${height + 12}Z`, 2);
  flat(pen, COLOUR.white, edgeOf({ x: -half, y: 0, width, height: height - 2 }), 2);
  write(pen, skill, { x: 5 - half, y: 0, width: width - 10, height: height - 2 }, setting);
}

export function paintPeg(pen: Pen, x: number, y: number): void {
  flat(pen, PAINT.wood[0], `M${x - 4} ${y - 10}h8l1 24h-4l-1-9-1 9h-4Z`, 1.8);
}
