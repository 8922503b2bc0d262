import type { Point } from '@pocket-arcade/core';
import type { UfoKind } from '@pocket-arcade/core/space-breakout';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { ALIEN, BEAM, COW, GLASS, HULLS, LAMP, METAL, NIGHT, WHITE, type Coat } from '../palette.ts';

/** Each UFO is drawn about the origin, flying to the right. */
export interface Mood {
  time: number;
  /** The direction of the ball, as a vector of length 1. */
  gaze: Point;
  hitsLeft: number;
}

function paintEye(pen: Pen, x: number, y: number, radius: number, { time, gaze }: Mood): void {
  if (isBlinking(time)) return pen.line(NIGHT, 1.2, `M${x - radius} ${y}h${2 * radius}`);
  pen.oval(WHITE, x, y, radius);
  pen.oval(NIGHT, x + gaze.x * radius * 0.4, y + gaze.y * radius * 0.4, radius * 0.55);
}

/** Lamps that go round a rim. */
function paintLamps(pen: Pen, count: number, reach: number, y: number, time: number): void {
  for (let lamp = 0; lamp < count; lamp++) {
    const angle = (((lamp + time / 30) % count) / count) * Math.PI;
    pen.oval(LAMP, -Math.cos(angle) * reach, y + 3 * Math.sin(angle), 2.2 * Math.sin(angle), 1.8);
  }
}

function paintSaucer(pen: Pen, { base, shade, light }: Coat, reach: number): void {
  pen.oval(shade, 0, 9, reach * 0.5, 7);
  pen.oval(shade, 0, 5, reach, 8);
  pen.fill(base, `M${-reach} 4Q${-reach / 2}-5 0-5T${reach} 4Q0 12 ${-reach} 4`);
  pen.line(light, 1.6, `M${6 - reach} 1.5q5-3 11-4`);
}

export function paintAlien(pen: Pen, mood: Mood): void {
  pen.line(ALIEN, 1.3, 'M-4-6l-3-5M4-6l3-5');
  for (const x of [-7, 7]) pen.oval(ALIEN, x, -11, 1.7);
  pen.fill(ALIEN, 'M-9-1a9 7 0 0 1 18 0q0 5-5 7l1 6h-10l1-6q-5-2-5-7');
  for (const x of [-3.8, 3.8]) paintEye(pen, x, -1, 3.1, mood);
}

export function paintCow(pen: Pen, time: number): void {
  const kick = 2.5 * Math.sin(time / 5);
  pen.line(COW.hide, 2.8, `M-8 4l${kick} 8M-4 4l${-kick} 8M4 4l${kick} 8M8 4l${-kick} 8`);
  pen.line(COW.hide, 1.2, 'M-11-4q-6-1-5 6M10-10l-1-4M16-10l1-4');
  pen.box(COW.hide, -12, -7, 23, 14, 5);
  pen.fill(COW.patch, 'M-7-7h8q1 6-4 6t-4-6M0 7q-1-6 4-5t3 5');
  pen.oval(COW.patch, 13, -8, 8.5, 1.8);
  pen.box(COW.hide, 8, -11, 10, 11, 4);
  pen.oval(COW.nose, 14, -1, 5.5, 3.4);
  pen.line(COW.patch, 1.8, 'M11.5-6.5v.1M15.5-6.5v.1');
}

/** Curious, and never takes its eyes off the ball. */
function paintScout(pen: Pen, mood: Mood): void {
  const dome = 'M-16-2v-6a16 17 0 0 1 32 0v6q-16 5-32 0';
  paintSaucer(pen, HULLS.scout, 32);
  pen.fill(GLASS.dark, dome);
  pen.within(dome, () => pen.at({ x: 0, y: -9 }, () => paintAlien(pen, mood)));
  pen.faint(0.6, () => pen.fill(GLASS.pane, dome));
  pen.line(WHITE, 1.4, 'M-13-12q1-7 7-10');
  paintLamps(pen, 5, 27, 7, mood.time);
}

/** Wears a ten-gallon hat, and is making off with a cow. */
function paintRustler(pen: Pen, mood: Mood): void {
  const { time } = mood;
  const { base, shade, light } = HULLS.rustler;
  pen.fill(pen.ramp(10, 92, BEAM), 'M-11 10h22l25 82h-72');
  pen.at({ x: 0, y: 48 + 4 * Math.sin(time / 22), angle: 0.35 * Math.sin(time / 35) }, () =>
    paintCow(pen, time),
  );
  paintSaucer(pen, HULLS.rustler, 39);
  pen.fill(ALIEN, 'M-13-2v-13h26v13q-13 4-26 0');
  for (const x of [-4, 6]) paintEye(pen, x, -7, 3.6, mood);
  pen.fill(base, 'M-12-15l2-13q4-4 10 0 6-4 10 0l2 13');
  pen.fill(shade, 'M-26-21q4 5 14 3h24q10 2 14-3-1 11-26 10t-26-10');
  pen.line(light, 1.4, 'M-8-21l1-6');
  paintLamps(pen, 6, 33, 7, time / 2);
}

/** No ship at all, but a creature with one great eye. */
function paintJelly(pen: Pen, mood: Mood): void {
  const { base, shade, light } = HULLS.jelly;
  const pulse = Math.sin(mood.time / 9);
  for (const x of [-14, -5, 5, 14]) {
    const sway = 6 * Math.sin(mood.time / 9 + x);
    pen.line(x * x > 99 ? shade : base, 3, `M${x} 10q${sway} 8 0 14t-3 ${16 - Math.abs(x) / 2}`);
  }
  pen.at({ x: 0, y: 0, stretch: 1 + 0.07 * pulse }, () => {
    pen.fill(shade, `M-24 8h48v3${'a4.8 5 0 0 1-9.6 0'.repeat(5)}`);
    pen.fill(base, 'M-24 9C-25-29 25-29 24 9Q0 13-24 9');
    pen.line(light, 2.4, 'M-17-4q2-8 9-11');
    pen.line(shade, 3, 'M15-7v.1M18 2v.1M-17 4v.1');
    paintEye(pen, 1, -3, 8, mood);
  });
}

/** A hot rod, whose pilot has no time to look about. */
function paintDart(pen: Pen, { time }: Mood): void {
  const { base, shade, light } = HULLS.dart;
  pen.fill(HULLS.scout.base, `M-22-4l${-24 - 5 * Math.sin(time)} 5L-22 6`);
  pen.fill(WHITE, 'M-22-2l-12 3 12 3');
  pen.fill(shade, 'M-6-3l-20-15 5 19-5 15 24-9');
  pen.oval(ALIEN, 1, -8, 7.5);
  pen.line(ALIEN, 1.3, 'M-2-14q-3-5-9-4');
  pen.fill(NIGHT, 'M-6-11h16q0 6-6 5l-2-3h-8');
  pen.fill(base, 'M-23-4Q4-9 30 2 4 14-23 6z');
  pen.fill(shade, 'M-23 3Q4 8 30 2 4 14-23 6z');
  pen.line(light, 1.4, 'M-16-3q10-2 20-1');
  pen.fill(NIGHT, 'M2-2l6 3-6 3h3l6-3-6-3M10-1l4 2-4 2.5h3l4-2.5-4-2');
}

/** The queen, with an eye for each hit that her ship can still take. */
function paintMothership(pen: Pen, mood: Mood): void {
  const { base, shade, light } = HULLS.mothership;
  const dome = 'M-26-5a26 25 0 0 1 52 0q-26 6-52 0';
  pen.fill(shade, 'M-44 8l6 18 9-14 15 2 14 17 14-17 15-2 9 14 6-18');
  pen.line(METAL.shade, 2, 'M-46-2l-5-16M46-2l5-16');
  for (const x of [-51, 51]) pen.oval(LAMP, x, -19, 2.6);
  pen.oval(shade, 0, 6, 66, 12);
  pen.fill(base, 'M-68 4Q-40-11 0-11T68 4Q0 16-68 4');
  pen.line(light, 1.8, 'M-57 1q10-5 24-7');
  pen.fill(GLASS.dark, dome);
  pen.fill(ALIEN, 'M-18-3c-2-24 38-24 36 0q-18 3-36 0');
  pen.fill(LAMP, 'M-7-20l-2-8 5 3 4-5 4 5 5-3-2 8');
  for (const [eye, x] of [0, -10, 10].entries()) {
    if (eye < mood.hitsLeft) paintEye(pen, x, eye ? -9 : -12, 4.2, mood);
    else pen.line(NIGHT, 1.4, `M${x - 3}-9q3 3 6 0`);
  }
  pen.faint(0.6, () => pen.fill(GLASS.pane, dome));
  paintLamps(pen, 11, 59, 10, mood.time);
}

export const PAINT_UFO: Record<UfoKind, (pen: Pen, mood: Mood) => void> = {
  scout: paintScout,
  rustler: paintRustler,
  jelly: paintJelly,
  dart: paintDart,
  mothership: paintMothership,
};

/** Nobody is hurt. The origin is where the cords meet. */
export function paintParachute(pen: Pen, { base, light }: Coat): void {
  pen.line(METAL.base, 0.7, 'M-18-22L0 0l18-22M-6-22L0 0l6-22');
  pen.fill(base, `M-18-22a18 16 0 0 1 36 0${'q-6-4-12 0'.repeat(3)}`);
  pen.fill(light, 'M-6-22q0-12 6-16 6 4 6 16-6-4-12 0');
}
