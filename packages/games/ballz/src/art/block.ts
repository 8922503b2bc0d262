import type { Point } from '@pocket-arcade/core';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { CREAM, DARK, LIGHT, PINK, SHADE, SHADOW, SHINE, WATER, tierOf } from '../palette.ts';
import { paintText } from './letters.ts';

export const MOODS = ['asleep', 'awake', 'hurt', 'scared', 'glad'] as const;
export type Mood = (typeof MOODS)[number];

export interface Face {
  mood: Mood;
  /** The way that it looks, in radians. */
  gaze: number;
}

export interface BlockLook extends Face {
  /** Its relative strength, which picks its colour. */
  strength: number;
  /** Picks its brows, glasses or moustache. */
  who: number;
  /** Written on it in place of a mouth. */
  label?: string;
}

const SHUT_EYES: Partial<Record<Mood, string>> = {
  asleep: 'M-5 0q5 6 10 0',
  hurt: 'M3-3l-6 3 6 3',
  glad: 'M-5 2q5-8 10 0',
};

const FROWN = 'M-6 12q6-7 12 0';
const SMILE = 'M-6 5q6 7 12 0';

/** What sets one block apart from the next, as the right half of a line drawing. */
export const FEATURES: readonly string[] = [
  'M8-23q4-2 8 0',
  'M5-18l13-5',
  'M0-14h3a1 1 0 0 1 16 0a1 1 0 0 1-16 0m16 0h7',
  'M17-17l4-2m-6-1l3-3',
  'M0-7q5 4 11 2',
  'M4-18h14',
];

export function blink(mood: Mood, time: number, who?: number): Mood {
  return mood === 'awake' && isBlinking(time, who) ? 'asleep' : mood;
}

/** A right eye, of radius 7. */
export function paintEye(pen: Pen, { mood, gaze }: Face, side = 1): void {
  const shut = SHUT_EYES[mood];
  if (mood === 'hurt') pen.oval(LIGHT, 0, 0, 8, 6.5);
  if (shut) return pen.line(DARK, 2.4, shut);
  const x = 2.6 * Math.cos(gaze) * side;
  const y = 2.6 * Math.sin(gaze);
  const isScared = mood === 'scared';
  pen.oval(LIGHT, 0, 0, isScared ? 8.5 : 7);
  pen.oval(DARK, x, y, isScared ? 2.2 : 4);
  if (!isScared) pen.oval(LIGHT, x - 1.3 * side, y - 1.5, 1.3);
}

/** A block's body: 54 by 54, around the origin. */
function paintBody(pen: Pen, colour: string): void {
  pen.box(colour, -27, -27, 54, 54, 8);
  pen.box(SHADE, -27, -27, 54, 54, 8);
  pen.box(colour, -27, -27, 54, 49, 8);
  pen.line(SHINE, 2, 'M-24-16v-3q0-5 5-5');
}

export function paintBlock(pen: Pen, look: BlockLook): void {
  const { strength, who, label, mood } = look;
  const { face, numeral } = tierOf(strength);
  paintBody(pen, face);
  for (const side of [-1, 1]) {
    pen.at({ x: 0, y: label ? 0 : 6, stretch: side }, () => {
      pen.at({ x: 11, y: -13 }, () => paintEye(pen, look, side));
      if (mood !== 'scared' && mood !== 'hurt') pen.line(DARK, 2, FEATURES[who % FEATURES.length] ?? '');
      if (!label) pen.oval(PINK, 18, -1, 4.5, 3);
    });
  }
  if (mood === 'scared') pen.fill(WATER, 'M24-30q8 13 0 13t0-13');
  if (label) paintText(pen, numeral, label, 0, 9, label.length > 2 ? 14 : 18, 43);
  else if (mood === 'glad') pen.fill(DARK, 'M-8 5a1 1 0 0 0 16 0');
  else pen.line(DARK, 2.4, mood === 'scared' ? FROWN : SMILE);
}

/** A block that bears one large letter, and looks out over it. */
export function paintLetterBlock(pen: Pen, letter: string, strength: number, look: Face): void {
  const { face } = tierOf(strength);
  paintBody(pen, face);
  for (const x of [-10, 10]) {
    pen.oval(face, x, -26, 10);
    pen.at({ x, y: -26 }, () => paintEye(pen, look));
  }
  pen.at({ x: 0, y: 2, stretch: 1.25 }, () => {
    paintText(pen, SHADOW, letter, 0, 2, 25);
    paintText(pen, CREAM, letter, 0, 0, 25);
  });
}

export function gazeAt(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
