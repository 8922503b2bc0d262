import type { Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT, type Paint } from '../palette.ts';
import { flat, limb, ovalPath, paintEye, paintSweat, shaded, shadow } from './ink.ts';

export const WOLF_MOODS = ['sly', 'huffing', 'puffing', 'glum', 'merry'] as const;
export type WolfMood = (typeof WOLF_MOODS)[number];

export interface WolfPose {
  mood: WolfMood;
  gaze: Point;
  blinking: boolean;
  /** How full of air he is, from 0 to 1. */
  swell: number;
  /** How far his nose is raised, in radians. */
  tilt: number;
  /** From -1 to 1: where his legs are in their run, and his tail in its wag. */
  stride: number;
  wag: number;
  /** Whether his paws are over his head, or on his hips. */
  carrying: boolean;
}

/** How high above his feet the wolf holds the plank. */
export const REACH = 146;

const SKULL =
  'M-31-17Q-24-31-9-33L-12-42-1-35 2-45 10-33Q31-30 35-8L34 16Q22 36-4 36Q-18 36-27 31L-41 32-35 23-52 18-39 10-50 0-36-3Z';
const SNOUT = 'M13-3Q36-3 60-12Q73-10 71 4Q67 20 38 22Q8 25-13 12';
const PURSED_SNOUT = 'M13-3Q36-3 58-13Q70-11 68 2L74 10 70 25Q56 21 44 24Q24 30 6 26';

function paintEars(pen: Pen, { mood, swell }: WolfPose): void {
  const droop = mood === 'glum' ? 1 : mood === 'puffing' ? 0.5 : -0.15 * swell;
  pen.at({ x: 20, y: -22, angle: mood === 'glum' ? 0.8 : -droop }, () =>
    flat(pen, PAINT.darkFur[0], 'M-13-2Q-8-26 8-39Q19-18 12 8Z'),
  );
  pen.at({ x: -19, y: -21, angle: -droop }, () => {
    flat(pen, PAINT.fur[0], 'M-14 10Q-21-4-20-17L-13-19-20-24-15-42Q8-30 15-4Z');
    pen.fill(PAINT.snout[0], 'M-8 2L-10-29Q3-20 6-4Z');
  });
}

function paintEyes(pen: Pen, { mood, gaze, blinking }: WolfPose): void {
  if (mood === 'puffing') return pen.line(INK, 3.4, 'M-11-19L5-12-10-6M30-21L18-14 29-10');
  if (mood === 'merry') return pen.line(INK, 3.4, 'M-10-8Q-2-22 7-9M16-11Q23-23 29-12');
  const wide = mood === 'huffing' ? 1.2 : 1;
  const eye = { white: COLOUR.butter, pupil: 4.8 / wide };
  if (blinking) {
    pen.line(INK, 3, 'M-11-11Q-2-4 7-11M15-13Q22-7 29-14');
  } else {
    paintEye(pen, { ...eye, x: 21, y: -14, across: 9 * wide, upright: 11 * wide }, gaze);
    paintEye(pen, { ...eye, x: -1, y: -12, across: 11 * wide, upright: 12 * wide }, gaze);
  }
  const brows = {
    sly: 'M-16-28Q-2-30 10-19Q-3-22-16-28ZM14-22Q20-34 33-31Q22-29 14-22Z',
    huffing: 'M-16-26Q-6-38 7-31Q-6-32-16-26ZM15-32Q26-38 34-28Q25-32 15-32Z',
    glum: 'M-16-17Q-2-20 6-30Q-2-15-16-17ZM16-31Q24-22 34-20Q22-19 16-31Z',
  };
  flat(pen, INK, brows[mood]);
}

function paintJaw(pen: Pen, mood: WolfMood): void {
  const drop = mood === 'merry' ? 10 : 0;
  flat(pen, PAINT.cream[0], `M-8 26Q8 ${48 + drop} 34 ${43 + drop}Q54 ${38 + drop} 56 17Z`);
  flat(pen, COLOUR.mouth, `M-13 12Q2 ${40 + drop} 30 ${36 + drop}Q48 ${33 + drop} 52 17Z`, 2.2);
  flat(pen, COLOUR.blush, `M10 ${31 + drop}q8-7 20-2q5 16-7 17q-11 0-13-15Z`, 2);
  pen.line(INK, 1.4, `M21 ${32 + drop}l2 7`);
  flat(pen, COLOUR.white, 'M-1 17l3 9 7-6M34 20l5 11 6-12M46 19l5 8 4-10', 1.8);
}

function paintMuzzle(pen: Pen, { mood, swell }: WolfPose): void {
  const blowing = mood === 'huffing' || mood === 'puffing';
  const snout = blowing ? PURSED_SNOUT : SNOUT;
  if (mood === 'sly' || mood === 'merry') paintJaw(pen, mood);
  if (mood === 'glum') flat(pen, PAINT.cream[0], 'M2 28Q22 40 48 18H8');
  pen.fill(PAINT.cream[0], snout);
  pen.within(snout, () => pen.fill(PAINT.fur[0], 'M-4 4L12-8 64-18V0Q34 10-4 4Z'));
  pen.line(INK, 2.6, mood === 'glum' ? 'M13-3Q36-3 60-12Q73-10 71 4Q67 20 38 22Q10 18-4 27' : snout);
  flat(pen, INK, 'M54-14Q64-22 75-15Q79-4 68 1Q55-2 54-14Z');
  pen.line(PAINT.fur[0], 3, 'M60-13Q64-16 68-14');
  for (const x of [42, 48, 53]) pen.oval(INK, x, x === 48 ? 13 : 9, 1);
  if (mood === 'glum') return;
  if (!blowing) return pen.line(INK, 2.4, 'M-17 16Q-16 9-9 7');
  const cheek = 13 + 15 * swell;
  const bulge = `M-4 3C${-1.7 * cheek} 0 ${-1.7 * cheek} ${2 * cheek} 4 ${2 * cheek}Q${14 + cheek} ${2 * cheek} 40 25L44 23`;
  pen.fill(PAINT.cream[0], `${bulge}L30 6Z`);
  pen.line(INK, 2.6, bulge);
  pen.glow(COLOUR.blush, -2, cheek, cheek, 0.5 + swell);
  pen.line(COLOUR.blush, 1.8, `M-10 ${cheek + 3}l3-7m4 8 3-7m4 8 3-7`);
  flat(pen, PAINT.cream[0], ovalPath(72, 17, 6, 9));
  pen.oval(COLOUR.mouth, 73, 17, 2.6, mood === 'puffing' ? 5.5 : 3);
}

function paintHead(pen: Pen, pose: WolfPose): void {
  paintEars(pen, pose);
  shaded(pen, PAINT.fur, SKULL, 3, () => pen.fill(PAINT.cream[0], 'M-54 26Q-26 0 0 4L40 0V40H-54Z'));
  paintEyes(pen, pose);
  paintMuzzle(pen, pose);
  if (pose.mood === 'glum') paintSweat(pen, -24, -14);
}

function paintTail(pen: Pen): void {
  const tail = 'M4-4Q-20 0-28-22L-30-15Q-38-30-56-38Q-54-28-60-24L-54-21Q-58-6-48 4L-54 7Q-26 26 4 8Z';
  shaded(pen, PAINT.fur, tail, 4, () =>
    pen.fill(PAINT.cream[0], 'M-30-40L-36-20-43-23-44-11-51-14-62-4V-40Z'),
  );
}

function paintLeg(pen: Pen, colour: string, hip: number, swing: number): void {
  pen.at({ x: hip, y: -32, angle: swing * 0.75 }, () => {
    limb(pen, colour, 8, 'M0 0V24');
    flat(pen, colour, 'M-6 22Q-9 32-3 32H18Q22 21 6 21');
    pen.line(INK, 1.6, 'M9 32v-4M14 32v-4');
  });
}

/** Thick at the shoulder, with a tuft at the elbow. */
const RAISED_ARM = 'M8-80Q28-90 44-91Q40-114 44-138H59Q72-116 69-94L79-88 69-84 74-75 61-75Q42-56 12-54Z';
const PAW = 'M39-143q-3-12 5-12q4-7 9-2q6-4 9 3q7 1 3 12q-3 11-13 11t-13-12Z';

function paintArm(pen: Pen, paint: Paint, side: number, { carrying, swell }: WolfPose): void {
  pen.at({ x: carrying ? 0 : 10 * side * swell, y: 0, stretch: side }, () => {
    if (!carrying)
      return shaded(
        pen,
        paint,
        'M4-78Q36-84 52-63l8 2-7 4 3 6h-8Q38-38 20-36V-49Q32-50 36-58Q24-64 4-58Z',
        3,
      );
    shaded(pen, paint, RAISED_ARM, 4);
    flat(pen, PAINT.cream[0], PAW);
    pen.line(INK, 1.6, 'M48-153v7M57-153v7');
  });
}

/** The wolf, facing right and standing on the origin. */
export function paintWolf(pen: Pen, pose: WolfPose): void {
  const { swell, stride, wag, tilt } = pose;
  const belly = 23 + 13 * swell;
  shadow(pen, 0, 0, 50);
  pen.at({ x: -16, y: -34, angle: wag * 0.2 - 0.1 }, () => paintTail(pen));
  paintArm(pen, PAINT.darkFur, 1, pose);
  paintLeg(pen, PAINT.darkFur[0], 11, -stride);
  paintLeg(pen, PAINT.fur[0], -11, stride);
  paintArm(pen, PAINT.fur, -1, pose);
  shaded(pen, PAINT.fur, ovalPath(0, -50, belly, 29 + 3 * swell), 4, () => {
    pen.oval(PAINT.cream[0], 5, -56, belly * 0.6, 24);
    flat(pen, PAINT.red[0], 'M-40-46Q0-36 40-46V0H-40Z', 2);
    limb(pen, PAINT.red[0], 2.5, `M${-belly / 2}-42L-11-80M${belly / 1.6}-42L14-80`);
    flat(pen, PAINT.straw[0], 'M-14-35l11 1-1 9-11-2Z', 1.5);
  });
  // Under the plank his head is smaller and drawn back, so that it fits between his arms.
  const head = pose.carrying ? { x: -6, y: -98, scale: 0.86 } : { x: -2, y: -104, scale: 1 };
  pen.at({ ...head, x: head.x - 6 * tilt, y: head.y - 4 * swell, angle: -tilt }, () => paintHead(pen, pose));
}
