import { isTrap, type OwnThing, type Thing } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import { OWN_PAPERS, PAPER } from '../palette.ts';
import { backing, cut, rosette, star } from './paper.ts';

export const ZED = 'M-6-6H6L-6 6H6';

const FRILL =
  // Top
  'M-42-30Q-30-25-24-26Q0-32 24-26Q30-25 42-30' +
  // Right
  'Q37-20 38-14Q42 0 38 14Q37 20 42 30' +
  // Bottom
  'Q30 25 24 26Q0 32-24 26Q-30 25-42 30' +
  // Left
  'Q-37 20-38 14Q-42 0-38-14Q-37-20-42-30z';

export function pillow(pen: Pen): void {
  pen.fill(PAPER.haze, FRILL);
  cut(pen, PAPER.sky, 'M-35-23Q0-29 35-23Q39-2 33 18Q0 25-35 18Q-39-2-35-23z', 2);
  pen.fill(PAPER.indigo, 'M-10-18A16 16 0 1 0 5 6A14 14 0 0 1-10-18z');
  pen.at({ x: 16, y: -8 }, () => pen.line(PAPER.indigo, 4, ZED));
}

export function partyHat(pen: Pen): void {
  const cone = 'M0-34L27 26Q0 40-27 26z';
  pen.fill(PAPER.coral, cone);
  pen.within(cone, () => pen.line(PAPER.gold, 8, 'M-20-2L20-20M-30 22L30-4'));
  cut(pen, PAPER.blush, rosette(0, 29, 28, 12, 6), 2);
  cut(pen, PAPER.mint, rosette(0, -34, 8, 7), 2);
}

export function book(pen: Pen): void {
  pen.fill(PAPER.sheen, 'M-30-30Q-30-38-22-38H30V36H-21Q-30 36-30 27z');
  pen.box(PAPER.white, -24, 21, 52, 10, 4);
  pen.fill(PAPER.coral, 'M8 24H20V44L14 39L8 44z');
  cut(pen, PAPER.violet, 'M-20-38H31V19H-20z', 2);
  cut(pen, PAPER.gold, 'M-12-28H23V2H-12z', 2);
  pen.line(PAPER.ink, 3.5, 'M-3-5L5.5-22L14-5M0-10H11');
}

export function coffee(pen: Pen): void {
  pen.line(PAPER.wood, 4, 'M-12-22q-6-6 0-11t0-9M3-22q-6-6 0-11t0-9');
  pen.line(PAPER.amber, 8, 'M18-4C42-8 42 22 16 20');
  pen.fill(PAPER.orange, 'M-32-12H24V14Q24 35 2 35H-10Q-32 35-32 14z');
  pen.oval(PAPER.oat, -4, -12, 28, 9);
  pen.oval(PAPER.bark, -4, -11.5, 23, 6);
  cut(pen, PAPER.cream, 'M0 1L-14 17H-5L-8 30L7 12H-2z', 2);
}

function phone(pen: Pen): void {
  pen.fill(PAPER.coral, star(0, 0, 51, 11, 0.74));
  pen.box(PAPER.ink, -25, -41, 50, 82, 10);
  pen.box(PAPER.mist, -19, -33, 38, 62, 4);
  pen.line(PAPER.ink, 5, 'M-6-33H6');
  pen.fill(PAPER.ink, 'M-14-7C-16-29 16-29 14-7Q14-1 8 1V8H-8V1Q-14-1-14-7z');
  for (const x of [-6, 6]) pen.oval(PAPER.mist, x, -9, 4, 4.5);
  pen.line(PAPER.mist, 1.6, 'M-3 3V8M3 3V8');
  pen.line(PAPER.berry, 4, 'M-8 15L0 22L8 15');
}

export function alarmClock(pen: Pen): void {
  pen.line(PAPER.ink, 6, 'M-16 24L-24 36M16 24L24 36M0-24V-33');
  pen.fill(PAPER.amber, 'M-35-13A16 16 0 0 1-11-33zM35-13A16 16 0 0 0 11-33z');
  pen.oval(PAPER.gold, 0, 4, 31);
  pen.oval(PAPER.white, 0, 4, 23);
  pen.fill(PAPER.coral, 'M0 4V-19A23 23 0 0 0-20-7z');
  pen.line(PAPER.ink, 4.5, 'M0-12V4L10 12');
}

function trainer(pen: Pen): void {
  pen.fill(PAPER.berry, 'M-38 14V-24Q-30-26-26-19Q-16-12-9-27Q-2-29 2-21Q10-5 28-2Q42 1 42 14z');
  cut(pen, PAPER.blush, 'M20 14Q19 3 27-2Q42 1 42 14zM-38-10Q-24-6-24 14H-38z', 1.5);
  pen.line(PAPER.white, 3.5, 'M1-19L-6-14M7-12L0-7M14-6L8-1');
  pen.fill(PAPER.mint, 'M-40 12H44Q45 26 32 26H-34Q-41 26-40 12z');
}

const PICTURES = new Map([
  ['sleep', pillow],
  ['rest', partyHat],
  ['study', book],
  ['coffee', coffee],
  ['doomscrolling', phone],
  ['deadline', alarmClock],
  ['exercise', trainer],
]);

/** A row of the table, with the name and icon that a host gave it. */
type Dressed = Thing & Pick<OwnThing, 'name' | 'icon'>;

/** A host's thing is a badge with its icon or its initial. One to dodge has spikes, as the phone does. */
function badge(pen: Pen, thing: Dressed, row: number): void {
  const { name = thing.id, icon } = thing;
  const trap = isTrap(thing);
  const [ground, figure] = trap ? [PAPER.ink, PAPER.cream] : [PAPER.white, PAPER.ink];
  if (trap) pen.fill(PAPER.coral, star(0, 0, 47, 11, 0.72));
  else pen.fill(OWN_PAPERS[row % OWN_PAPERS.length] ?? PAPER.mint, rosette(0, 0, 35, 11));
  pen.oval(ground, 0, 0, 28);
  if (!icon) return pen.write(figure, (Array.from(name)[0] ?? '').toUpperCase(), 0, 2, 38, 44);
  pen.within(rosette(0, 0, 28, 12), () =>
    pen.at({ x: -21, y: -21, scale: 1.75 }, () => pen.line(figure, 2.2, icon)),
  );
}

/** Draws a row of the table about the origin. */
export function paintThing(pen: Pen, thing: Dressed, row: number): void {
  const picture = PICTURES.get(thing.id);
  if (picture) picture(pen);
  else badge(pen, thing, row);
}

/** The same with a pale edge inside a dark one, which shows against both the night and the noon sky. */
export function paintSticker(pen: Pen, thing: Dressed, row: number): void {
  pen.at({ x: 1, y: 2 }, () => paintThing(backing(pen, PAPER.bark, 9), thing, row));
  paintThing(backing(pen, PAPER.white, 5.5), thing, row);
  paintThing(pen, thing, row);
}
