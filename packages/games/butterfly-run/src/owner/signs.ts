// Paints each of an owner's signs from its top left corner.
import type { Rectangle, Work } from '@pocket-arcade/core';
import {
  drawSprite,
  initialsOf,
  paintPrint,
  paintWords,
  shade,
  type Context,
  type Owner,
  type Print,
  type Sprite,
  type Theme,
} from '@pocket-arcade/stage';
import { PAINT, THEME } from '../palette.ts';
import {
  FACE,
  FRAMES,
  GARLAND,
  NAMEPLATE,
  PORTRAIT,
  SIGN,
  SIGNS,
  makeBillboard,
  makeGarland,
} from './art.ts';
import { paintCover } from './cover.ts';

export interface Brush {
  context: Context;
  theme: Theme;
  /** The smallest that words may be. */
  least: number;
}

/** A work or, without one, the owner. */
export interface Subject {
  owner: Owner;
  work?: Work;
  print: Print | null;
}

export const SKILL: Rectangle = { x: 0, y: 0, width: 124, height: 24 };
export const SNAPSHOT: Rectangle = { x: 0, y: 0, width: 27, height: 25 };

function fill({ context }: Brush, ink: string, { x, y, width, height }: Rectangle): void {
  context.fillStyle = SIGNS[ink] ?? '';
  context.fillRect(x, y, width, height);
}

function stamp({ context }: Brush, sprite: Sprite): void {
  context.imageSmoothingEnabled = false;
  drawSprite(context, sprite, SIGNS, 0, 0);
  context.imageSmoothingEnabled = true;
}

function write(
  { context, theme, least }: Brush,
  words: string,
  colour: string | undefined,
  box: Rectangle,
  size: number,
): void {
  context.fillStyle = colour ?? '';
  paintWords(context, words, box, { font: theme.font, weight: 400, size, least });
}

function paintPicture(brush: Brush, { owner, work, print }: Subject, box: Rectangle): void {
  const { context, theme } = brush;
  if (print) {
    fill(brush, SIGN.mat, box);
    return paintPrint(context, print, box);
  }
  context.translate(box.x, box.y);
  paintCover(context, work ?? { title: owner.name }, box, theme);
  context.translate(-box.x, -box.y);
}

/** The picture is a little hazy, as the scenery round it is. */
function paintFace(brush: Brush, subject: Subject, colour: string | undefined): void {
  const isPortrait = !subject.work && subject.print;
  const width = isPortrait ? FACE.picture - 4 : FACE.width - 8;
  const picture = { x: (FACE.width - width) / 2, y: 4, width, height: FACE.picture - 3 };
  paintPicture(brush, subject, picture);
  fill(brush, SIGN.haze, picture);
  const words = { x: 4, y: FACE.picture, width: FACE.width - 8, height: FACE.height - FACE.picture - 2 };
  write(brush, subject.work?.title ?? subject.owner.name, colour, words, 8);
}

export function paintBillboard(brush: Brush, subject: Subject, drop: number): void {
  stamp(brush, makeBillboard(drop));
  paintFace(brush, subject, SIGNS[shade(SIGN.neon, 1)]);
}

/** Its string goes down into the trees, this far below its face. */
export function paintKite(brush: Brush, subject: Subject, drop: number): void {
  for (let y = 0; y < drop; y++)
    fill(brush, SIGN.paper, {
      x: Math.round(40 - 26 * Math.sqrt(y / drop)),
      y: FACE.height + y,
      width: 0.5,
      height: 1,
    });
  stamp(brush, FRAMES.kite());
  paintFace(brush, subject, SIGNS[shade(PAINT.wood, 0)]);
}

export function paintNameplate(brush: Brush, { name }: Owner): void {
  stamp(brush, FRAMES.nameplate());
  fill(brush, shade(SIGN.neon, 0), PORTRAIT);
  write(brush, initialsOf(name), THEME.ink, PORTRAIT, 15);
  write(brush, name, THEME.ink, { x: 34, y: 3, width: NAMEPLATE.width - 38, height: 30 }, 12);
}

/** Chalked on the road in the city, and on a plant's label in the country. */
export function paintSkill(brush: Brush, skill: string, isCity: boolean): void {
  const box = { ...SKILL, x: 4, y: 1, width: SKILL.width - 8, height: 15 };
  if (isCity) return write(brush, skill, SIGNS[SIGN.chalk], box, 10);
  const { context, theme, least } = brush;
  context.font = `400 ${Math.max(8, least)}px ${theme.font}`;
  const half = Math.ceil(Math.min(box.width, context.measureText(skill).width) / 2) + 3;
  const middle = SKILL.width / 2;
  fill(brush, shade(PAINT.wood, 0.5), { x: middle - 1, y: 14, width: 3, height: 10 });
  fill(brush, shade(PAINT.wood, 0), { x: middle - half - 1, y: 2, width: 2 * half + 2, height: 14 });
  fill(brush, shade(PAINT.wood, 1), { x: middle - half, y: 3, width: 2 * half, height: 11 });
  write(brush, skill, SIGNS[shade(PAINT.wood, 0)], box, 8);
}

export function paintGarland(brush: Brush, subject: Subject): void {
  const left = subject.print ? 21 : 4;
  stamp(brush, makeGarland(subject.owner.works.length > 0));
  if (subject.print) paintPicture(brush, subject, { x: 3, y: 32, width: 16, height: 16 });
  write(
    brush,
    subject.owner.name,
    THEME.ink,
    { x: left, y: 30, width: GARLAND.width - left - 3, height: 20 },
    9,
  );
}

/** A print with its peg. */
export function paintSnapshot(brush: Brush, subject: Subject): void {
  fill(brush, PAINT.edge, { ...SNAPSHOT, y: 2, height: 23 });
  fill(brush, SIGN.paper, { x: 1, y: 3, width: 25, height: 21 });
  paintPicture(brush, subject, { x: 2, y: 4, width: 23, height: 17 });
  fill(brush, shade(PAINT.red, 0.5), { x: 12, y: 0, width: 3, height: 5 });
}
