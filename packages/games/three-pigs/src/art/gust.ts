import type { Pen } from '@pocket-arcade/stage';
import { COLOUR } from '../palette.ts';
import { flat } from './ink.ts';

const GUST =
  // Up the left side
  'M-24 112Q-24 74-40 54' +
  // The billows at the front
  'C-66 50-62 14-38 14C-36-8-10-12 0-2C14-16 42-6 40 14C66 16 64 52 40 54' +
  // The three tails
  'Q24 74 24 108Q16 88 13 72Q4 98 1 128Q-3 96-12 72Q-18 90-24 112Z';
const CURLS =
  // Left
  'M-22 60Q-26 46-38 42C-50 36-42 22-33 27q5 5-1 8' +
  // Middle
  'M0 66V30C0 6 26 8 24 22q-3 10-11 4' +
  // Right
  'M20 62Q24 46 38 43C50 40 46 27 38 30' +
  // A streak
  'M-12 44Q-12 20-22 12';

/** A gust that blows upwards, with its front at the origin. */
export function paintGust(pen: Pen): void {
  pen.faint(0.88, () => flat(pen, COLOUR.white, GUST, 2));
  pen.line(COLOUR.wind, 2.6, CURLS);
}
