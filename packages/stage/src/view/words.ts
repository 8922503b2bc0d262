// Sets a host's own words on a canvas: any length, and any script.
import { hashOf, type Rectangle } from '@pocket-arcade/core';
import type { Context } from './canvas.ts';

const LINE_HEIGHT = 1.15;
/** No box on a canvas holds more. */
const MOST_CHARACTERS = 160;
/** A letter with the marks, and the joined pictures, that belong to it. */
const LETTER = /\P{M}(?:\p{M}|\u200D\P{M})*/gu;
/** What stays together on a line: one character of a script without spaces, or a word with its space. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][ー、。]*\s*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+\s*/gu;

function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** The first letters of the first and last words, for where a portrait or a picture is missing. */
export function initialsOf(text: string): string {
  const words = text.match(/[\p{L}\p{N}]\S*/gu) ?? [text];
  const ends = words.length > 1 ? [words[0], words.at(-1)] : words;
  return ends
    .map((word = '') => lettersOf(word)[0] ?? '')
    .join('\u200C')
    .toUpperCase();
}

/** A whole number that some words always give, to choose the look of a work's cover by its title. */
export function seedOf(text: string): number {
  return Number.parseInt(hashOf(text), 36) >>> 1;
}

export interface Setting {
  /** A CSS font family. */
  font: string;
  weight?: number;
  /** The words shrink from `size` to `least` before they are cut short with an ellipsis. */
  size: number;
  least?: number;
  align?: 'left' | 'center' | 'right';
  /** Also strokes them first, with the context's line, for an outline. */
  outlined?: boolean;
}

/** Breaks text into lines that fit. A word is split only if it may be, and is wider than a line. */
function wrap(text: string, fits: (line: string) => boolean, splitsWords: boolean): string[] {
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    fits(piece) || !splitsWords ? [piece] : lettersOf(piece),
  );
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The lines of some text in a box, and their size. It leaves the context in that font. */
export function fitWords(
  context: Context,
  text: string,
  box: Pick<Rectangle, 'width' | 'height'>,
  setting: Setting,
): { lines: string[]; size: number } {
  const { font, weight = 700, least = setting.size } = setting;
  const words = text.slice(0, MOST_CHARACTERS).replaceAll(/\s+/g, ' ').trim();
  const fits = (line: string): boolean => context.measureText(line.trim()).width <= box.width;
  for (let size = Math.max(setting.size, least); ; size = Math.max(least, 0.88 * size)) {
    context.font = `${weight} ${size}px ${font}`;
    const room = Math.max(1, Math.floor(box.height / (LINE_HEIGHT * size)));
    const lines = wrap(words, fits, size === least);
    if (lines.length <= room && lines.every(fits)) return { lines, size };
    if (size > least) continue;
    const last = lettersOf(lines[Math.min(room, lines.length) - 1] ?? '');
    while (last.length > 0 && !fits(`${last.join('')}…`)) last.pop();
    return { lines: [...lines.slice(0, Math.min(room, lines.length) - 1), `${last.join('').trim()}…`], size };
  }
}

/** Fills a box with words, in the context's fill, centred from top to bottom. It measures a lot, so bake it. */
export function paintWords(context: Context, text: string, box: Rectangle, setting: Setting): void {
  const { align = 'center', outlined } = setting;
  context.save();
  const { lines, size } = fitWords(context, text, box, setting);
  context.textAlign = align;
  context.textBaseline = 'middle';
  const x = box.x + { left: 0, center: 0.5, right: 1 }[align] * box.width;
  for (const [place, line] of lines.entries()) {
    const y = box.y + box.height / 2 + (place - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    // Isolated, so that each line runs in the direction of its own script.
    const isolated = `\u2068${line}\u2069`;
    if (outlined) context.strokeText(isolated, x, y);
    context.fillText(isolated, x, y);
  }
  context.restore();
}
