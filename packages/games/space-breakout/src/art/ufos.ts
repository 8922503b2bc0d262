import type { UfoKind } from '@pocket-arcade/core/space-breakout';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { AQUA, CREAM, GREEN, MUSTARD, NAVY, ORANGE, PINK } from '../palette.ts';
import { paintRocket, type Mood } from './cat.ts';
import { paintCow } from './cow.ts';
import { mirrored } from './paper.ts';

function paintEye(pen: Pen, x: number, y: number, radius: number, { time, gaze }: Mood, shut = false): void {
  if (shut || isBlinking(time)) return pen.line(NAVY, 2, `M${x - radius + 1} ${y}h${2 * radius - 2}`);
  pen.oval(CREAM, x, y, radius);
  pen.oval(NAVY, x + gaze.x * radius * 0.36, y + gaze.y * radius * 0.36, radius * 0.55);
}

/** Its top is at the origin, and lamps go round its rim. */
function paintSaucer(pen: Pen, ink: string, reach: number, time: number): void {
  pen.fill(ORANGE, `M${-reach} 13Q0 40 ${reach} 13`);
  pen.fill(ink, `M${-reach} 13Q${-reach / 2} 0 0 0T${reach} 13Q0 26 ${-reach} 13`);
  for (let lamp = 0; lamp < 5; lamp++) {
    const angle = (((lamp + time / 40) % 5) / 5) * Math.PI;
    const nearness = Math.sin(angle);
    pen.oval(NAVY, -0.8 * reach * Math.cos(angle), 11 + nearness, 3.2 * nearness);
  }
}

/** Its neck is at the origin. */
export function paintAlien(pen: Pen, mood: Mood): void {
  mirrored(pen, () => {
    pen.line(AQUA, 2, 'M7-22l6-8');
    pen.oval(PINK, 14, -31, 3);
  });
  pen.fill(AQUA, 'M-10 4v-5C-34-34 34-34 10-1v5');
  for (const x of [-7, 7]) paintEye(pen, x, -14, 6, mood);
  pen.line(NAVY, 1.5, 'M-4-5q4 3 8 0');
}

/** Curious, and never takes its eyes off the ball. */
function paintScout(pen: Pen, mood: Mood): void {
  mirrored(pen, () => pen.line(CREAM, 2.5, 'M26 18l10 11h6'));
  pen.box(CREAM, -29, -32, 58, 42, [29, 29, 0, 0]);
  pen.box(NAVY, -26, -29, 52, 39, [26, 26, 0, 0]);
  pen.at({ x: 0, y: 3, scale: 0.9 }, () => paintAlien(pen, mood));
  pen.at({ x: 0, y: 2 }, () => paintSaucer(pen, MUSTARD, 50, mood.time));
}

/** The rustler without its load. It wears a ten-gallon hat. */
export function paintRustlersShip(pen: Pen, mood: Mood): void {
  pen.at({ x: 0, y: -21 }, () => paintAlien(pen, mood));
  pen.fill(ORANGE, 'M-15-44l3-16q5-5 12 0 7-5 12 0l3 16');
  pen.box(NAVY, -14, -50, 28, 5);
  pen.fill(MUSTARD, 'M-38-54q8 9 24 7h28q16 2 24-7-2 15-38 13-36 2-38-13');
  pen.at({ x: 0, y: -23 }, () => paintSaucer(pen, PINK, 56, mood.time));
}

function paintRustler(pen: Pen, mood: Mood): void {
  pen.fill(GREEN, 'M-26-4h52l28 57q-54 10-108 0');
  pen.at({ x: -2, y: 32, scale: 0.42, angle: 0.2 * Math.sin(mood.time / 35) }, () =>
    paintCow(pen, mood.time),
  );
  paintRustlersShip(pen, mood);
}

/** No ship at all, but a creature with one great eye. */
function paintJelly(pen: Pen, mood: Mood): void {
  for (const x of [-26, -13, 0, 13, 26]) {
    const sway = 8 * Math.sin(mood.time / 9 + x);
    pen.line(x % 2 ? MUSTARD : CREAM, 5, `M${x} 8q${sway} 6 0 12t0 12`);
  }
  pen.fill(PINK, `M-35 8C-38-48 38-48 35 8${'a7 6 0 0 1-14 0'.repeat(5)}`);
  pen.line(ORANGE, 5, 'M21-16v.1M26-4v.1M-25-2v.1M-20-18v.1');
  paintEye(pen, 0, -13, 13, mood);
  pen.line(NAVY, 2, 'M-5 4q5 4 10 0');
}

/** A hot rod. */
function paintDart(pen: Pen, mood: Mood): void {
  pen.at({ x: 10, y: -2, scale: 0.85, angle: -0.25 }, () => paintAlien(pen, mood));
  pen.at({ x: 8, y: 7, scale: 0.21 }, () => paintRocket(pen, MUSTARD, CREAM, 3 * mood.time));
}

/** The queen, with an open eye for each hit that her ship can still take. */
function paintMothership(pen: Pen, mood: Mood, hitsLeft: number): void {
  mirrored(pen, () => {
    pen.line(CREAM, 3, 'M66 8l14-30M56 22l16 11h12');
    pen.oval(MUSTARD, 80, -24, 7);
  });
  pen.fill(MUSTARD, 'M-13-26l-5-17 10 6 8-10 8 10 10-6-5 17');
  pen.fill(PINK, 'M-44 6C-44-42 44-42 44 6');
  for (const [eye, x] of [0, -21, 21].entries()) paintEye(pen, x, x ? -10 : -16, 9, mood, eye >= hitsLeft);
  pen.oval(NAVY, 0, -3, 6, 2.5);
  pen.at({ x: 0, y: 0, scale: 1.35 }, () => paintSaucer(pen, CREAM, 74, mood.time));
}

/** Each is drawn flying to the right, and fills the box that the ball bounces off. */
export const PAINT_UFO: Record<UfoKind, (pen: Pen, mood: Mood, hitsLeft: number) => void> = {
  scout: paintScout,
  rustler: paintRustler,
  jelly: paintJelly,
  dart: paintDart,
  mothership: paintMothership,
};

/** Nobody is hurt. The origin is where the cords meet. */
export function paintParachute(pen: Pen): void {
  pen.line(CREAM, 1, 'M-30-34L0 0l30-34M-10-34L0 0l10-34');
  pen.fill(CREAM, `M-30-34a30 26 0 0 1 60 0${'q-10-7-20 0'.repeat(3)}`);
  pen.fill(ORANGE, 'M-10-34q0-20 10-26 10 6 10 26-10-7-20 0');
}
