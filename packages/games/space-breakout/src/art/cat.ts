import type { Point } from '@pocket-arcade/core';
import { PADDLE } from '@pocket-arcade/core/space-breakout';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { AQUA, CREAM, MUSTARD, NAVY, ORANGE, PINK, RED, TEAL } from '../palette.ts';
import { mirrored } from './paper.ts';

export interface Mood {
  time: number;
  /** Where the eyes are turned, as a vector no longer than 1. */
  gaze: Point;
}

const HEAD =
  // The right ear and cheek
  'M0-46q14 0 24 4Q40-66 58-72q12 26 6 58 8 20 20 30l-12 4 6 12' +
  // The chin
  'Q52 74 0 74T-78 32' +
  // The left cheek and ear
  'l6-12-12-4q12-10 20-30-6-32 6-58 18 6 34 30 10-4 24-4';

/** The pilot's head, in a helmet with a radius of 100. */
export function paintCat(pen: Pen, { time, gaze }: Mood, wincing = false): void {
  pen.oval(CREAM, 0, 0, 102);
  pen.oval(AQUA, 0, 0, 93);
  pen.at({ x: 5 * gaze.x, y: 8 }, () => {
    pen.fill(NAVY, HEAD);
    pen.fill(CREAM, 'M0-4Q6 26 28 34q14 36-28 40-42-4-28-40Q-6 26 0-4');
    mirrored(pen, (side) => {
      pen.fill(PINK, 'M53-57q6 14 3 30L36-38');
      pen.line(CREAM, 2, 'M40 42l34 0M40 50l26 10');
      if (wincing || isBlinking(time)) return pen.line(MUSTARD, 7, 'M50-6L18 6l32 8');
      pen.fill(MUSTARD, 'M13 16C8-22 46-26 58-8 62 22 34 32 13 16');
      pen.oval(NAVY, 34 + 7 * side * gaze.x, 3 + 5 * gaze.y, 11, 16);
      pen.oval(CREAM, 34 + side * (7 * gaze.x + 5), 5 * gaze.y - 4, 4.5);
    });
    pen.fill(RED, 'M-12 50Q0 80 12 50L0 45');
    pen.line(NAVY, 3, 'M-20 45q10 12 20-3 10 15 20 3');
    pen.fill(PINK, 'M-10 29q10-5 20 0L0 41');
  });
  pen.line(CREAM, 6, 'M-22-78q18-6 34-3');
}

/** Points down from the origin, 20 wide. */
function paintFlame(pen: Pen, length: number): void {
  for (const [layer, ink] of [ORANGE, MUSTARD, CREAM].entries()) {
    pen.at({ x: 0, y: 0, scale: 1 - 0.24 * layer }, () =>
      pen.fill(ink, `M-8 0Q-15 ${length / 3} 0 ${length}Q15 ${length / 3} 8 0`),
    );
  }
}

export interface Craft extends Mood {
  width: number;
  /** The length of the flame. */
  thrust: number;
  /** From -1 to 1, as it moves left or right. */
  lean: number;
  /** Which way its nose points: 1 for right, -1 for left. */
  heading: number;
  wincing: boolean;
}

/** The paddle, about its centre: a bar, which the pilot balances on the helmet. */
export function paintCraft(pen: Pen, craft: Craft): void {
  const { width, time, thrust, lean, heading, wincing } = craft;
  pen.at({ x: 0, y: 54, scale: 0.38, stretch: heading }, () => paintRocket(pen, CREAM, ORANGE, time, thrust));
  pen.oval(NAVY, 0, 37, 31);
  pen.at({ x: 0, y: 37, scale: 0.28, angle: -0.2 * lean }, () => paintCat(pen, craft, wincing));
  pen.box(NAVY, -width / 2 - 3, -12, width + 6, PADDLE.height + 10, 12);
  pen.box(MUSTARD, -width / 2, -9, width, PADDLE.height + 4, 9);
  pen.line(CREAM, 4, `M${9 - width / 2}-4h${width - 18}`);
}

const HULL = 'M-170-34Q20-112 215 0 20 112-170 34';

/** About 400 long, flying to the right. */
export function paintRocket(pen: Pen, hull: string, trim: string, time: number, thrust = 50): void {
  pen.at({ x: -176, y: 0, scale: 2.8, angle: Math.PI / 2 }, () =>
    paintFlame(pen, thrust * (1 + 0.08 * Math.sin(time / 3))),
  );
  pen.fill(trim, 'M-70-50Q-120-98-205-92q36 24 40 62v60q-4 38-40 62Q-120 98-70 50');
  pen.box(NAVY, -184, -29, 20, 58, 5);
  pen.fill(hull, HULL);
  pen.within(HULL, () => {
    pen.fill(trim, 'M130-70q-26 70 0 140h90V-70');
    pen.line(TEAL, 9, 'M114-70q-26 70 0 140');
    pen.faint(0.3, () => pen.fill(ORANGE, 'M-170 20Q20 78 215 0v80h-385'));
  });
  pen.fill(trim, 'M-70 0l-100-8v16');
  for (const x of [-30, 14, 58]) {
    pen.oval(NAVY, x, 4, 15);
    pen.oval(MUSTARD, x, 4, 9);
  }
}

/** The pilot in a rocket, waving. */
export function paintHero(pen: Pen, mood: Mood): void {
  const wave = 6 * Math.sin(mood.time / 14);
  pen.line(NAVY, 17, `M-40-56q-70 4-76-44t${-wave - 34}-44`);
  pen.oval(CREAM, -wave - 150, -144, 10);
  pen.line(RED, 26, `M50-50Q110-56 ${128 + wave}-112`);
  pen.at({ x: 130 + wave, y: -120 }, () => {
    pen.oval(CREAM, 0, 0, 20);
    pen.oval(PINK, 0, 5, 8, 7);
    pen.line(PINK, 7, 'M-11-5v.1M0-10v.1M11-5v.1');
  });
  pen.box(NAVY, -40, -90, 104, 60, 24);
  paintRocket(pen, CREAM, RED, mood.time);
  pen.box(RED, -40, -80, 104, 22, 11);
  pen.at({ x: 10, y: -152, scale: 0.88, angle: 0.1 }, () => paintCat(pen, mood));
  pen.box(RED, -36, -62, 30, 26, 13);
  pen.box(CREAM, -37, -48, 32, 22, 11);
  pen.line(NAVY, 2, 'M-26-27v-7M-16-27v-7');
}
