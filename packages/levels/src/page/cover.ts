import { clamp } from '@pocket-arcade/core';
import { kindOf, type Kind, type Level } from '../files/level.ts';

/** More would not fit a cover. */
const LONGEST_NAME = 60;
/** At full size. */
const LETTERS_A_LINE: Record<Kind, number> = { maze: 12, quest: 7 };
/** A cover has two lines, and words seldom fill them. */
const FULL_LINES = 1.7;
const SMALLEST_SCALE = 0.45;

/** A level's name for its game's cover, and the `--name-scale` that keeps it off the art. Null if it has no name. */
export function coverOf(level: Level): { name: string; scale: number } | null {
  const letters = Array.from(level.name.trim());
  if (letters.length === 0) return null;
  const cut = letters.length > LONGEST_NAME ? [...letters.slice(0, LONGEST_NAME - 1), '…'] : letters;
  const name = cut.join('');
  const longestWord = Math.max(...name.split(/\s/).map(({ length }) => length));
  const line = LETTERS_A_LINE[kindOf(level)];
  const fit = Math.min(Math.sqrt((FULL_LINES * line) / cut.length), line / longestWord);
  return { name, scale: Math.floor(100 * clamp(fit, SMALLEST_SCALE, 1)) / 100 };
}
