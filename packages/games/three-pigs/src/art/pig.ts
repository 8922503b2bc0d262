import type { Point } from '@pocket-arcade/core';
import type { Material } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT } from '../palette.ts';
import { flat, limb, ovalPath, paintEye, paintSweat, shaded, shadow } from './ink.ts';

export const PIG_MOODS = ['calm', 'worried', 'scared', 'merry'] as const;
export type PigMood = (typeof PIG_MOODS)[number];

export interface PigPose {
  mood: PigMood;
  gaze: Point;
  blinking: boolean;
  /** How far off the floor it is. */
  hop: number;
  /** From -1 to 1. It swings the head and ears. */
  sway: number;
}

/** What sets one pig apart. Each is named for what it builds with. */
interface Costume {
  girth: number;
  cheeks: number;
  skirt?: string;
  clothes: (pen: Pen) => void;
  hat: (pen: Pen) => void;
  /** Drawn at the right trotter. */
  prop: (pen: Pen) => void;
}

const COSTUMES: Record<Material, Costume> = {
  straw: {
    girth: 28,
    cheeks: 41,
    clothes(pen) {
      pen.box(PAINT.cream[0], -40, -70, 80, 50);
      pen.line(PAINT.green[0], 4.5, 'M-40-47Q0-40 40-47M-40-38Q0-31 40-38M-40-29Q0-22 40-29');
      flat(pen, PAINT.green[1], 'M-40-24Q0-17 40-24V0H-40Z', 2);
      flat(pen, PAINT.red[0], 'M-28-60H28Q20-44 2-36Q-18-44-28-60Z', 2);
      for (const x of [-10, 1, 11]) pen.oval(COLOUR.white, x, x === 1 ? -42 : -47, 1.7);
    },
    hat(pen) {
      pen.at({ x: 3, y: -33, angle: 0.14 }, () => {
        shaded(pen, PAINT.straw, 'M-39 4Q-34-9 0-9T39 4L33 4 34 9Q0 1-30 9L-31 4Z', 2);
        shaded(pen, PAINT.straw, 'M-19-3Q-20-25 0-25T19-3Q0 1-19-3Z', 3, () =>
          pen.line(PAINT.red[0], 6, 'M-20-6Q0-2 20-6'),
        );
        pen.line(PAINT.bark[0], 1.3, 'M-9-18l3 3M0-20l3 3M-3-13l3 2');
      });
      for (const x of [-31, -26, -29, 26, 31, 28]) pen.oval(PAINT.brick[0], x, 8 + (x % 3) * 2, 1);
    },
    prop(pen) {
      pen.line(INK, 2, 'M-1 8Q2-8 7-22');
      flat(pen, PAINT.straw[0], 'M6-19Q-3-30 13-44Q20-26 6-19Z', 1.8);
      pen.line(INK, 1.2, 'M5-29l3 4 6-2M7-35l3 4 5-2');
    },
  },
  sticks: {
    girth: 30,
    skirt: 'M-29-33Q0-27 29-33L39-17q-6 8-15 3q-7 7-16 2q-8 6-16 0q-9 5-16-2q-9 5-15-3Z',
    cheeks: 42,
    clothes(pen) {
      pen.box(PAINT.straw[0], -40, -70, 80, 70);
      flat(pen, COLOUR.white, 'M-24-58Q-16-36 0-50Q16-36 24-58Z', 2);
    },
    hat(pen) {
      pen.at({ x: 6, y: -38, angle: 0.2 }, () => {
        shaded(
          pen,
          PAINT.denim,
          'M0 0Q-12-19-22-12Q-27 0-20 9Q-10 10 0 0Q12-19 22-12Q27 0 20 9Q10 10 0 0Z',
          3,
        );
        flat(pen, PAINT.denim[0], ovalPath(0, -1, 5.5), 2);
      });
      pen.line(INK, 1.8, 'M-26-11l-5-3M-27-7l-5-1M26-11l5-3M27-7l5-1');
    },
    prop(pen) {
      limb(pen, PAINT.wood[0], 2, 'M-1 8L6-30M3-14L13-22');
      flat(pen, PAINT.leaves[0], 'M6-30Q0-43 14-47Q18-34 6-30Z', 1.8);
    },
  },
  brick: {
    girth: 36,
    cheeks: 46,
    clothes(pen) {
      pen.box(PAINT.cream[0], -40, -70, 80, 40);
      flat(
        pen,
        PAINT.denim[0],
        'M-42-30Q-22-30-21-42L-25-62H-15L-13-46H13L15-62H25L21-42Q22-30 42-30V0H-42Z',
        2,
      );
      flat(pen, PAINT.denim[1], 'M-9-34H9Q10-21 0-21T-9-34Z', 1.6);
      for (const x of [-16, 16]) pen.oval(PAINT.straw[0], x, -41, 2.8);
    },
    hat(pen) {
      for (const x of [-17, 17]) pen.ring(INK, 2.4, x, -7, 13.5);
      pen.line(INK, 2.4, 'M-4-9Q0-12 4-9M-30-9L-40-13M30-9L40-13');
      shaded(pen, PAINT.green, 'M-25-31Q-31-52 0-53Q30-52 25-31Z', 3);
      flat(pen, PAINT.green[1], 'M-28-30Q0-43 28-30Q0-25-28-30Z');
      flat(pen, PAINT.green[1], ovalPath(0, -54, 4, 2.5), 2);
    },
    prop(pen) {
      limb(pen, PAINT.wood[0], 3, 'M0 7L2-14');
      flat(pen, PAINT.stone[0], 'M-8-17L6-42 13-15Q2-11-8-17Z', 2);
    },
  },
};

/** Where a trotter is held, counted outwards from the side of the belly. */
const TROTTERS: Record<PigMood, Point> = {
  calm: { x: 13, y: -33 },
  worried: { x: -17, y: -41 },
  scared: { x: 20, y: -68 },
  merry: { x: 23, y: -58 },
};
const EAR_DROOP: Record<PigMood, number> = { calm: 0, worried: 0.35, scared: -0.25, merry: -0.08 };

function paintMouth(pen: Pen, mood: PigMood): void {
  if (mood === 'calm') return pen.line(INK, 2.2, 'M-10 24Q0 32 10 24');
  if (mood === 'worried') return pen.line(INK, 2.2, 'M-9 28q3-4 6-1t6 0t6 1');
  const open = mood === 'merry' ? 'M-14 20Q0 24 14 20Q12 35 0 35T-14 20Z' : ovalPath(0, 28, 7, 7.5);
  flat(pen, COLOUR.mouth, open, 2);
  pen.oval(COLOUR.blush, 0, 31.5, 5, 2.6);
}

function paintFace(pen: Pen, { mood, gaze, blinking }: PigPose): void {
  const uneasy = mood === 'worried' || mood === 'scared';
  for (const stretch of [-1, 1]) {
    pen.faint(0.5, () => pen.oval(COLOUR.blush, 29 * stretch, 12, 8, 5.5));
    pen.at({ x: 0, y: mood === 'scared' ? -3 : 0, stretch }, () => {
      pen.line(INK, 2, uneasy ? 'M10-25Q17-21 25-20' : 'M12-22Q18-26 23-22');
      if (mood === 'merry') pen.line(INK, 3, 'M10-4Q17-15 24-4');
      else if (blinking) pen.line(INK, 2.6, 'M10-6Q17 0 24-6');
    });
    const eye = { x: 17 * stretch, y: -7, across: 9.5, upright: 10.5, white: COLOUR.white };
    if (mood !== 'merry' && !blinking) paintEye(pen, { ...eye, pupil: mood === 'scared' ? 3.8 : 6 }, gaze);
  }
  paintMouth(pen, mood);
  pen.at({ x: gaze.x * 2, y: 10 + gaze.y }, () => {
    shaded(pen, PAINT.snout, 'M-15 1Q-15-10 0-10T15 1Q15 10 0 10T-15 1Z', 2.5);
    for (const x of [-5.5, 5.5]) pen.oval(COLOUR.mouth, x, 0, 2.4, 3.8);
  });
}

function paintHead(pen: Pen, { cheeks, hat }: Costume, pose: PigPose): void {
  for (const stretch of [-1, 1]) {
    const angle = stretch * EAR_DROOP[pose.mood] + pose.sway * 0.1;
    pen.at({ x: 26 * stretch, y: -24, angle, stretch }, () => {
      flat(pen, PAINT.pig[0], 'M-10-4Q-4-24 21-25Q28-6 10 10Z');
      pen.fill(PAINT.snout[0], 'M-1-2Q3-16 16-18Q19-7 8 4Z');
    });
  }
  const skull = `M0-37C26-37 ${cheeks}-18 ${cheeks} 6S24 38 0 38S${-cheeks} 30 ${-cheeks} 6S-26-37 0-37Z`;
  shaded(pen, PAINT.pig, skull);
  pen.at({ x: pose.gaze.x * 3, y: pose.gaze.y * 1.5 }, () => {
    paintFace(pen, pose);
    hat(pen);
  });
  if (pose.mood === 'worried') paintSweat(pen, cheeks - 3, -20);
}

function paintArms(pen: Pen, { girth, prop }: Costume, { mood, sway }: PigPose): void {
  for (const stretch of [-1, 1]) {
    const x = girth + TROTTERS[mood].x;
    const y = TROTTERS[mood].y + sway * stretch * (mood === 'merry' ? 7 : 1.5);
    pen.at({ x: 0, y: 0, stretch }, () => {
      if (stretch > 0 && mood !== 'worried') pen.at({ x, y, angle: 0.25 }, () => prop(pen));
      limb(pen, PAINT.pig[0], 9, `M${girth - 3}-43Q${girth + 6}-38 ${x} ${y}`);
      flat(pen, PAINT.snout[1], ovalPath(x, y, 5.6), 2.2);
    });
  }
}

/** A pig about 145 tall, standing on the origin. */
export function paintPig(pen: Pen, who: Material, pose: PigPose): void {
  const costume = COSTUMES[who];
  const { girth, skirt } = costume;
  shadow(pen, 2, 0, girth + 8);
  pen.at({ x: 0, y: -pose.hop }, () => {
    pen.at({ x: 2 - girth, y: -20 }, () => limb(pen, PAINT.pig[0], 2, 'M0 0C-16 4-19-10-11-10S-10 4-22 0'));
    for (const x of [-13, 13]) {
      flat(pen, PAINT.pig[0], `M${x - 8}-18V-4H${x + 8}V-18Z`);
      flat(pen, PAINT.bark[1], `M${x - 8}-5V0h6l2-3 2 3h6V-5Z`, 2);
    }
    shaded(pen, PAINT.pig, ovalPath(0, -37, girth, 28), 4, () => costume.clothes(pen));
    if (skirt) {
      shaded(pen, PAINT.straw, skirt, 3);
      for (const x of [-25, -9, 9, 25]) pen.oval(COLOUR.white, x, -19 - Math.abs(x) / 8, 2.6);
    }
    pen.at({ x: 0, y: -87, angle: pose.sway * 0.06 + pose.gaze.x * 0.05 }, () =>
      paintHead(pen, costume, pose),
    );
    paintArms(pen, costume, pose);
  });
}
