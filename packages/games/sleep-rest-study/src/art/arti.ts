import { distance, type Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { paintHead, type Face } from './face.ts';
import { backing, cut } from './paper.ts';
import { ZED } from './things.ts';

export interface Posture extends Face {
  /** How fast she is going, from -1 to 1. */
  run: number;
  /** How far through her steps she is, in radians. */
  stride: number;
  /** How far a catch has pressed the basket down, from 0 to 1. */
  dip: number;
  /** In ticks. It stands still under reduced motion. */
  time: number;
}

const BASKET = 'M-76 0H76Q74 34 58 46H-58Q-74 34-76 0z';
const WICKER = [10, 21, 32, 43]
  .map((y, row) => `M-84 ${y}${(row % 2 ? 'm3 3l11-6m0 3' : 'm3-3l11 6m0-3').repeat(12)}`)
  .join('');
const SIDES = [-1, 1];

/** Draws along the x axis from one joint to the next, as a piece of a paper puppet is pinned. */
function hinge(pen: Pen, from: Point, to: Point, draw: (length: number) => void): void {
  pen.at({ ...from, angle: Math.atan2(to.y - from.y, to.x - from.x) }, () => draw(distance(from, to)));
}

function taper(length: number, start: number, end: number): string {
  return `M0 ${start}a1 1 0 0 1 0 ${-2 * start}L${length} ${-end}q${end} ${end} 0 ${2 * end}z`;
}

/** An arm from her shoulder, with a ribbed cuff and a hand. */
export function paintArm(pen: Pen, shoulder: Point, elbow: Point, wrist: Point): void {
  hinge(pen, shoulder, elbow, (length) => pen.fill(PAPER.teal, taper(length, 12, 10.5)));
  hinge(pen, elbow, wrist, (length) => {
    cut(pen, PAPER.teal, taper(length - 6, 11, 10), 1.5);
    pen.at({ x: length, y: 0 }, () => {
      cut(pen, PAPER.skin, 'M0-6Q8-11 18-9Q24 0 19 8H12Q13 16 7 15Q1 11 0 6z', 1.5);
      pen.line(PAPER.skinShade, 1.4, 'M14-3.5H20M14 2H20');
      pen.box(PAPER.mint, -6, -9, 8, 18, 3);
    });
  });
}

/** A rabbit, whose nose points along the x axis. */
function paintSlipper(pen: Pen): void {
  pen.line(PAPER.blush, 6, 'M12-6L7-18M18-5L18-18');
  pen.fill(PAPER.blush, 'M-13 11Q-16-2-6-2Q26-16 28 6Q28 11 22 11z');
  pen.oval(PAPER.white, -14, 2, 4.5);
  pen.oval(PAPER.ink, 17, 1, 1.9);
  pen.oval(PAPER.berry, 27, 4, 2.6);
}

/** She gallops sideways, so each foot keeps to its own side and the two never cross. */
export function paintLegs(pen: Pen, { run, stride, slump }: Posture): void {
  const effort = Math.abs(run);
  for (const side of SIDES) {
    const lift = 24 * effort * Math.max(0, Math.sin(stride + side));
    const ankle = { x: side * (27 + 7 * effort + 0.5 * lift), y: -14 - lift };
    const knee = { x: side * (21 - 8 * slump + 0.4 * lift) + run * (7 + 0.5 * lift), y: -50 - 0.5 * lift };
    hinge(pen, { x: 16 * side, y: -90 }, knee, (length) => pen.fill(PAPER.haze, taper(length, 17, 13)));
    hinge(pen, knee, ankle, (length) => {
      pen.line(PAPER.skin, 11, `M0 0H${length}`);
      pen.fill(PAPER.haze, taper(length - 18, 13, 12));
      pen.box(PAPER.cream, length - 18, -13, 7, 26, 2);
    });
    const facing = effort > 0.2 ? Math.sign(run) : side;
    pen.at({ x: ankle.x, y: ankle.y + 3, stretch: facing, angle: (-side * lift) / 45 }, () =>
      paintSlipper(pen),
    );
  }
}

export function paintJumper(pen: Pen): void {
  pen.fill(PAPER.teal, 'M-14-4Q-32 0-33 26L-38 84Q0 92 38 84L33 26Q32 0 14-4z');
  pen.box(PAPER.mint, -37, 82, 74, 11, 4);
  pen.line(PAPER.cream, 3.5, 'M-28 34l7-7 7 7 7-7 7 7 7-7 7 7 7-7 7 7');
  pen.line(PAPER.gold, 3, 'M-31 43H31');
  cut(pen, PAPER.mint, 'M-21-6H21Q23 14 0 15Q-23 14-21-6z', 2);
}

export function paintBasket(pen: Pen): void {
  cut(pen, PAPER.rust, BASKET);
  pen.within(BASKET, () => pen.line(PAPER.gold, 4.5, WICKER));
  cut(pen, PAPER.oat, 'M-78-7H78Q86 0 78 7H-78Q-86 0-78-7z', 3);
  cut(pen, PAPER.coral, 'M14-8H30V16Q40 18 39 26Q36 32 23 29Q14 27 14 18z', 2);
  pen.line(PAPER.cream, 3, 'M16 0H28M16 7H28');
}

function paintCatching(pen: Pen, posture: Posture): void {
  const { slump, run, stride, dip, time } = posture;
  const bob = 1.5 * Math.sin(time / 22) - 7 * Math.abs(run) * Math.max(0, Math.sin(stride));
  const neck = -186 + 16 * slump + 4 * dip;
  const rim = -120 + 10 * dip + 8 * slump;
  paintLegs(pen, posture);
  pen.at({ x: 0, y: bob, angle: 0.07 * run }, () => {
    pen.at({ x: 0, y: neck }, () => paintJumper(pen));
    pen.at({ x: 0, y: rim }, () => paintBasket(pen));
    for (const side of SIDES)
      pen.at({ x: 0, y: 0, stretch: side }, () =>
        paintArm(pen, { x: 26, y: neck + 15 }, { x: 60, y: rim - 24 }, { x: 52, y: rim - 4 }),
      );
    const head = { x: 9 * slump, y: neck - 40 + 15 * slump + 3 * dip, angle: 0.3 * slump - 0.1 * run - 0.06 };
    pen.at(head, () => paintHead(pen, posture));
  });
}

/** One thing that she can be doing, and the height of her head while she does it. */
export interface Act {
  paint: (pen: Pen, posture: Posture) => void;
  headY: number;
}

const CATCHING: Act = { paint: paintCatching, headY: -262 };

/** Snores when she is worn out, and a cloud when she is low. */
function paintAura(pen: Pen, { slump, gloom, time }: Posture): void {
  for (let step = 0; step < 3; step++) {
    const age = (time / 110 + step / 3 + 0.15) % 1;
    const place = { x: 92 + 30 * age, y: 10 - 80 * age, scale: 0.7 + age, angle: -0.2 };
    pen.faint(Math.min(4 * slump - 2, 1) * Math.min(1, 4 - 4 * age), () =>
      pen.at(place, () => pen.line(PAPER.cream, 3.5, ZED)),
    );
  }
  pen.faint(6 * gloom - 3.5, () => {
    for (let drip = 0; drip < 4; drip++)
      pen.line(PAPER.sky, 4, `M${-42 + 22 * drip} ${-62 + ((time + 17 * drip) % 30)}l-2 8`);
    cut(
      pen,
      PAPER.haze,
      'M-50-58C-68-60-66-84-46-83C-44-106-10-110-2-90C10-102 32-94 30-80C48-80 48-58 32-58z',
    );
  });
}

/** Draws her with her feet at the origin, as a figure cut out with a white edge. */
export function paintArti(pen: Pen, posture: Posture, { paint, headY }: Act = CATCHING): void {
  pen.oval(PAPER.shadow, 6, 2, 78, 10);
  paint(backing(pen, PAPER.cream, 2.5), posture);
  paint(pen, posture);
  pen.at({ x: 0, y: headY + 30 * posture.slump }, () => paintAura(pen, posture));
}
