import { TURN, type Point } from '@pocket-arcade/core';
import { BALL, FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { CAT, DANGER, FLAME, GLASS, HULLS, LAMP, METAL, MINT, NIGHT, WHITE } from '../palette.ts';

export interface Craft {
  width: number;
  time: number;
  /** The length of the flames. */
  thrust: number;
  /** From -1 to 1, as it moves left or right. */
  lean: number;
  /** From -1 to 1: where the pilot looks. */
  gaze: number;
  /** From 1 at a return to 0. */
  flash: number;
  wincing: boolean;
}

function paintEngine(pen: Pen, { time, thrust, lean }: Craft, x: number): void {
  pen.at({ x, y: 6, angle: lean * 0.4 }, () => {
    const flame = thrust * (1 + 0.14 * Math.sin(time * 0.9 + x));
    pen.glow(FLAME.outer, 0, 20, 24, thrust / 50);
    pen.fill(FLAME.outer, `M-5 14q-2 ${flame / 3} 5 ${flame}q7 ${-flame / 1.5} 5 ${-flame}`);
    pen.fill(FLAME.inner, `M-3 14q0 ${flame / 4} 3 ${flame / 1.7}q3 ${-flame / 3} 3 ${-flame / 1.7}`);
    pen.fill(METAL.shade, 'M-4 8h8l2.5 7h-13');
    pen.box(METAL.base, -7, -4, 14, 14, [2, 2, 6, 6]);
    pen.box(HULLS.scout.shade, -7, 2, 14, 3);
  });
}

/** The paddle, about its centre: a flying deck, with the pilot's bubble slung beneath it. */
export function paintCraft(pen: Pen, craft: Craft): void {
  const { width, gaze, flash, time, wincing } = craft;
  const half = width / 2;
  for (const side of [-1, 1]) paintEngine(pen, craft, side * Math.max(half * 0.62, 15));
  pen.fill(METAL.shade, `M${-half}-4H${half}l2 16-9-7Q0 17 ${7 - half} 5l-9 7`);
  pen.fill(METAL.light, `M${-half}-4H${half}q-1 7-9 7Q0 11 ${9 - half} 3q-8 0-9-7`);
  pen.oval(METAL.base, 0, 10, 16, 14.5);
  pen.oval(GLASS.dark, 0, 10, 13, 11.5);
  pen.at({ x: gaze * 2, y: 11 }, () => {
    pen.fill(CAT.fur, 'M-8-1l0-7 5 3h6l5-3v7c3 11-19 11-16 0');
    pen.oval(CAT.muzzle, gaze, 4, 4, 2.6);
    if (wincing) pen.line(NIGHT, 1.1, 'M-5.5-2l3 1.5-3 1.5M5.5-2l-3 1.5 3 1.5');
    else for (const x of [-3.5, 3.5]) pen.oval(NIGHT, x + gaze, 0, 1.4, time % 200 < 7 ? 0.3 : 1.8);
    pen.oval(NIGHT, gaze, 3, 1, 0.7);
  });
  pen.faint(0.25 + 0.4 * flash, () => pen.box(MINT, -half - 2, -9 - 3 * flash, width + 4, 9 + 3 * flash, 5));
  pen.box(MINT, -half, -7, width, 5, 2.5);
  pen.faint(flash, () => pen.box(WHITE, -half, -7, width, 5, 2.5));
}

/** `path` runs from the ball back through where it has been. */
export function paintTrail(pen: Pen, path: readonly Point[], colour: string): void {
  // Strokes that are ever shorter and wider pile up into a taper that can turn corners.
  for (let count = path.length; count > 1; count -= 2) {
    const points = path.slice(0, count).map(({ x, y }) => `${x} ${y}`);
    pen.line(`${colour}22`, 2 * BALL.radius * (1.1 - count / path.length), `M${points.join(' ')}`);
  }
}

export function paintBall(pen: Pen, colour: string): void {
  pen.glow(colour, 0, 0, 3.4 * BALL.radius, 0.7);
  pen.oval(`${NIGHT}88`, 0, 0, BALL.radius + 1.4);
  pen.oval(colour, 0, 0, BALL.radius);
  pen.oval(WHITE, 0, 0, BALL.radius * 0.62);
}

const WALLS = `M4 ${FIELD.height}V12q0-8 8-8H${FIELD.width - 12}q8 0 8 8V${FIELD.height}`;

/** The three walls; the bottom is open. `alarm`, from 0 to 1, turns them red. */
export function paintBorder(pen: Pen, colour: string, alarm: number): void {
  pen.faint(0.12, () => pen.line(colour, 8, WALLS));
  pen.faint(0.8, () => pen.line(colour, 2, WALLS));
  pen.faint(alarm, () => pen.line(DANGER.base, 12, WALLS));
}

/** The flash of a hit, with a radius of 1. */
export function paintStarburst(pen: Pen, colour: string): void {
  const points = Array.from({ length: 20 }, (_, point) => {
    const reach = point % 2 ? 0.4 : 0.8 + 0.2 * Math.sin(point * 2.3);
    return `${reach * Math.cos((point * TURN) / 20)} ${reach * Math.sin((point * TURN) / 20)}`;
  });
  pen.fill(colour, `M${points.join(' ')}`);
}

const BLADE = 'M-4-5v-9l-4-2L0-31l8 15-4 2v9z';

/** An X: four barbed blades about a scowl. */
export function paintSpike(pen: Pen, time: number): void {
  pen.glow(DANGER.base, 0, 0, 38, 0.42 + 0.12 * Math.sin(time / 10));
  for (let blade = 0; blade < 4; blade++) {
    pen.at({ x: 0, y: 0, angle: ((blade + 0.5) * TURN) / 4, scale: 1 + 0.05 * Math.sin(time / 5) }, () => {
      pen.line(NIGHT, 2.5, BLADE);
      pen.fill(DANGER.base, BLADE);
      pen.fill(DANGER.shade, 'M0-31l8 15-4 2v9h-4');
      pen.line(DANGER.light, 0.8, 'M-1-27l-5 10');
    });
  }
  pen.oval(DANGER.base, 0, 0, 9.5);
  pen.oval(NIGHT, 0, 0, 8);
  pen.fill(LAMP, 'M-6.5-3.5l5.5 3q-5 3.5-5.5-3M6.5-3.5l-5.5 3q5 3.5 5.5-3');
  pen.line(DANGER.base, 1, 'M-3 5l1.5-1.5L0 5l1.5-1.5L3 5');
}
