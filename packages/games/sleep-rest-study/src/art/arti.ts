import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { paintHead, type Face } from './face.ts';
import { SLANT, backing, cut, star } from './paper.ts';
import { ZED } from './things.ts';

export interface Posture extends Face {
  /** What she is doing: at work with her basket, passing, or sitting it out in the basket. */
  act: 'catching' | 'cheering' | 'sitting';
  /** How fast she is going, from -1 to 1. */
  run: number;
  /** How far through her steps she is, in radians. */
  stride: number;
  /** How far a catch has pressed the basket down, from 0 to 1. */
  dip: number;
  /** In ticks. It stands still under reduced motion. */
  time: number;
}

const BASKET = 'M-84-50H84L68 4Q66 10 58 10H-58Q-66 10-68 4z';
const SIDES = [-1, 1];

function paintLegs(pen: Pen, { run, stride, slump }: Posture): void {
  for (const side of SIDES) {
    const lift = 20 * Math.abs(run) * Math.max(0, side * Math.sin(stride));
    const x = 23 * side + 22 * run * side * Math.cos(stride);
    const y = -12 - lift;
    pen.line(PAPER.night, 25, `M${17 * side} -78Q${side * (21 - 12 * slump) + 10 * run} -44 ${x} ${y - 10}`);
    pen.at({ x, y, stretch: Math.abs(run) > 0.2 ? Math.sign(run) : side }, () => {
      pen.box(PAPER.white, -12, -13, 24, 12, 3);
      pen.fill(PAPER.coral, 'M-15 11V0Q-4-3 2-6Q26-7 27 11z');
      pen.oval(PAPER.blush, 16, -4, 6);
    });
  }
}

function paintJumper(pen: Pen): void {
  pen.fill(PAPER.gold, 'M-16-4Q-44 0-45 34L-42 88Q0 96 42 88L45 34Q44 0 16-4z');
  pen.fill(PAPER.amber, 'M-42 80Q0 88 42 80V90Q0 98-42 90z');
  pen.line(PAPER.coral, 5, 'M-39 32l10-8 10 8 9-8 10 8 10-8 9 8 10-8 10 8');
  pen.line(PAPER.cream, 3.5, 'M-39 42l10-8 10 8 9-8 10 8 10-8 9 8 10-8 10 8');
  cut(pen, PAPER.amber, 'M-23-6H23Q25 14 0 15Q-25 14-23-6z', 2);
}

function paintBasket(pen: Pen): void {
  pen.fill(PAPER.teal, BASKET);
  pen.within(BASKET, () => {
    for (let slot = -3; slot <= 3; slot++) pen.line(PAPER.pine, 8, `M${20 * slot} -26L${17 * slot} -4`);
  });
  cut(pen, PAPER.mint, 'M-86-58H86Q94-50 86-41H-86Q-94-50-86-58z', 3);
  cut(pen, PAPER.blush, 'M34-59H52V-30Q62-28 61-20Q58-14 44-17Q34-19 34-28z', 2);
  pen.line(PAPER.coral, 3, 'M36-48H50M36-41H50');
}

function paintCatching(pen: Pen, posture: Posture): void {
  const { slump, run, stride, dip, time } = posture;
  const bob = 1.5 * Math.sin(time / 22) - 5 * Math.abs(run * Math.sin(stride));
  const shoulders = -172 + 20 * slump + 4 * dip;
  const basket = -66 + 10 * dip + 6 * slump;
  paintLegs(pen, posture);
  pen.at({ x: 0, y: bob, angle: 0.07 * run }, () => {
    for (const side of SIDES)
      pen.line(
        PAPER.amber,
        23,
        `M${32 * side} ${shoulders + 15}Q${72 * side} ${shoulders + 20} ${80 * side} ${basket - 48}`,
      );
    pen.at({ x: 0, y: shoulders }, () => paintJumper(pen));
    const head = { x: 9 * slump, y: shoulders - 42 + 15 * slump + 3 * dip, angle: 0.24 * slump - 0.1 * run };
    pen.at(head, () => paintHead(pen, posture));
    pen.at({ x: 0, y: basket, angle: 0.05 * slump - 0.05 * run, stretch: 1 + 0.05 * dip }, () => {
      paintBasket(pen);
      for (const side of SIDES) pen.oval(PAPER.skin, 84 * side, -46, 11, 13);
    });
  });
}

function paintCheering(pen: Pen, posture: Posture): void {
  const wave = 6 * Math.sin(posture.time / 9);
  paintLegs(pen, posture);
  for (const side of SIDES) {
    const hand = { x: (92 + wave) * side, y: -226 };
    pen.line(PAPER.amber, 23, `M${32 * side} -148Q${84 * side} -160 ${hand.x} ${hand.y + 16}`);
    pen.at({ ...hand, angle: 0.5 }, () => {
      if (side < 0) pen.box(PAPER.oat, -8, -40, 16, 66, 3);
      if (side < 0) pen.box(PAPER.coral, -9, -25, 18, 8);
      pen.oval(PAPER.skin, 0, 0, 13);
    });
  }
  pen.at({ x: 0, y: -162 }, () => paintJumper(pen));
  pen.at({ x: 0, y: -204, angle: wave / 90 }, () => {
    paintHead(pen, posture);
    pen.fill(PAPER.night, 'M-40-66H40V-42Q0-54-40-42z');
    cut(pen, PAPER.indigo, 'M-74-72L0-102L74-72L0-52z', 3);
    pen.line(PAPER.gold, 3.5, 'M0-77L58-66V-44');
    pen.fill(PAPER.gold, 'M58-50L65-26H51z');
  });
}

function paintSitting(pen: Pen, posture: Posture): void {
  const breath = 2 * Math.sin(posture.time / 30);
  pen.at({ x: 0, y: -108 + breath }, () => paintJumper(pen));
  pen.at({ x: 0, y: -10 }, () => paintBasket(pen));
  pen.line(PAPER.amber, 23, 'M-36-92Q-74-80-66-40M36-92Q74-70 10-72');
  pen.oval(PAPER.skin, -65, -24, 12);
  pen.oval(PAPER.skin, -2, -72, 12);
  pen.at({ x: 16, y: -130 + breath, angle: 0.34 }, () => paintHead(pen, posture));
}

const ACTS = { catching: paintCatching, cheering: paintCheering, sitting: paintSitting };

/** Snores when she is worn out, a cloud when she is low, and sparkles when all is well. */
function paintAura(pen: Pen, { slump, gloom, time, act, expression }: Posture): void {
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
    pen.line(PAPER.indigo, 3, 'M-44-66H-14M0-66H26');
  });
  if (expression !== 'glad' || act !== 'catching') return;
  cut(pen, PAPER.gold, star(-80, -4, 14, 4, 0.4) + star(78, -26, 10, 4, 0.4), 2);
}

/** Draws her with her feet at the origin, as a figure cut out with a white edge. */
export function paintArti(pen: Pen, posture: Posture): void {
  const paint = ACTS[posture.act];
  pen.oval(PAPER.shadow, 6, 2, 78, 10);
  pen.at({ x: 7 * SLANT, y: 6 }, () => paint(backing(pen, PAPER.deepShadow, 3), posture));
  paint(backing(pen, PAPER.cream, 3.5), posture);
  paint(pen, posture);
  const headY = posture.act === 'sitting' ? -185 : -245 + 30 * posture.slump;
  pen.at({ x: 0, y: headY }, () => paintAura(pen, posture));
}
