import type { Ending } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen } from '@pocket-arcade/stage';
import {
  paintArm,
  paintArti,
  paintBasket,
  paintJumper,
  paintLegs,
  type Act,
  type Posture,
} from '../art/arti.ts';
import { paintHead, type Face } from '../art/face.ts';
import { cut } from '../art/paper.ts';
import { PAPER } from '../palette.ts';

function paintCheering(pen: Pen, posture: Posture): void {
  const wave = 5 * Math.sin(posture.time / 9);
  paintLegs(pen, posture);
  pen.at({ x: -86 - wave, y: -222, angle: 1.1 }, () => {
    pen.box(PAPER.white, -8, -36, 16, 66, 3);
    pen.box(PAPER.coral, -9, -25, 18, 7);
  });
  for (const side of [-1, 1])
    pen.at({ x: 0, y: 0, stretch: side }, () =>
      paintArm(pen, { x: 26, y: -156 }, { x: 74, y: -172 }, { x: 84 + wave, y: -210 }),
    );
  pen.at({ x: 0, y: -170 }, () => paintJumper(pen));
  pen.at({ x: 0, y: -212, angle: wave / 90 }, () => {
    paintHead(pen, posture);
    pen.fill(PAPER.ink, 'M-40-66H40V-42Q0-54-40-42z');
    cut(pen, PAPER.indigo, 'M-74-72L0-102L74-72L0-52z', 3);
    pen.line(PAPER.gold, 3.5, 'M0-77L58-66V-44');
    pen.fill(PAPER.gold, 'M58-50L65-26H51z');
  });
}

function paintSitting(pen: Pen, posture: Posture): void {
  const breath = 2 * Math.sin(posture.time / 30);
  pen.at({ x: 0, y: -108 + breath }, () => paintJumper(pen));
  pen.at({ x: 0, y: -46 }, () => paintBasket(pen));
  paintArm(pen, { x: -32, y: -90 }, { x: -64, y: -62 }, { x: -62, y: -30 });
  pen.at({ x: 10, y: -138 + breath, angle: 0.3 }, () => paintHead(pen, posture));
  paintArm(pen, { x: 36, y: -72 }, { x: 66, y: -60 }, { x: 58, y: -96 });
}

const FAREWELLS: Record<Ending, [Act, Face]> = {
  passed: [
    { paint: paintCheering, headY: -262 },
    { slump: 0, gloom: 0, gaze: 0, expression: 'glad' },
  ],
  exhausted: [
    { paint: paintSitting, headY: -215 },
    { slump: 1, gloom: 0.4, gaze: 0, expression: 'shut' },
  ],
  miserable: [
    { paint: paintSitting, headY: -197 },
    { slump: 0.4, gloom: 1, gaze: 0, expression: null },
  ],
};

/** Arti on her last day, cheering in her cap or sitting it out in the basket. */
export function paintFarewell(pen: Pen, ending: Ending, time: number): void {
  const [act, face] = FAREWELLS[ending];
  paintArti(pen, { ...face, time, run: 0, stride: 0, dip: 0 }, act);
}
