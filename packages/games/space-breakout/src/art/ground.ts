import type { Pen } from '@pocket-arcade/stage';
import { CREAM, DEEP, DUSK, MUSTARD, NAVY, PLUM, RED, SHADE, TEAL } from '../palette.ts';

// Each is drawn about the middle of the horizon, and reaches well past both sides of the field.

const MESAS =
  // The two on the left
  'M-900 200V-40l470-10 40-30 8-50h70l10 46 30 14 6-34h26l8 44 80 50 ' +
  // The plain, and the two on the right
  '250 6 70-36 8-40h22l6 30 24-8 10-62h84l10 56 60 34 470 20V200';

export function paintMesas(pen: Pen): void {
  pen.fill(DUSK, MESAS);
  pen.fill(PLUM, 'M-335-130h23l10 46 30 14 40 10 80 50h-150l-26-60M300-120h28l10 56 60 34v30h-70l-22-56');
}

function paintPoplar(pen: Pen): void {
  pen.fill(DEEP, 'M0-70Q26-16 2-10V9h-4v-19Q-26-16 0-70');
  pen.line(TEAL, 1.5, 'M0-12v-38m0 30l7-8m-7-2l-6-8');
}

function paintBarn(pen: Pen, walls: string, trim: string): void {
  pen.box(trim, 30, -66, 22, 76, [11, 11, 0, 0]);
  pen.box(SHADE, 30, -54, 10, 64);
  pen.fill(walls, 'M-32 10v-42l10-18 22-10 22 10 10 18v42');
  pen.line(trim, 3, 'M-35-28l13-22 22-10 22 10 13 22M-12 0v-24h24V0l-24-24m24 0L-12 0');
  pen.oval(MUSTARD, 0, -40, 5);
}

/** The farm that the cow came from. Behind the game its barn is in shadow. */
export function paintFarm(pen: Pen, walls: string = RED, trim: string = CREAM): void {
  pen.at({ x: 280, y: -27, scale: 0.9 }, () => paintBarn(pen, walls, trim));
  for (const [x, scale] of [
    [-420, 1.2],
    [-385, 0.9],
    [178, 0.6],
    [214, 0.9],
    [420, 1.3],
  ] as const) {
    pen.at({ x, y: -12, scale }, () => paintPoplar(pen));
  }
  pen.fill(DEEP, 'M-900 200V0q500-40 760-16T140-16 420-18 900 10V200');
  pen.fill(NAVY, 'M-900 300V50Q-300-10 0 12T900 0V300');
}

/** The farm's nearest field, which begins at the origin and runs down. */
export function paintFurrows(pen: Pen): void {
  for (let row = 0; row < 4; row++) {
    const y = 50 + 50 * row;
    pen.line(DEEP, 10 + 4 * row, `M-500 ${y + 30}q300-70 500-30t500-10`);
  }
  for (const [x, scale] of [
    [-300, 2.3],
    [-226, 1.7],
    [290, 2],
  ] as const)
    pen.at({ x, y: 170, scale }, () => paintPoplar(pen));
}
