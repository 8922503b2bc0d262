import type { Rectangle } from '@pocket-arcade/core';
import { paintWords, setLine, type Pen } from '@pocket-arcade/stage';
import { ALPHABET } from '../art/letters.ts';

/** From one line of cut letters to the next, for their height. */
const LEADING = 1.25;
/** Capitals of this height read like type of size 1. */
const CAPITAL_HEIGHT = 0.78;

type Line = NonNullable<ReturnType<typeof setLine>>;

/** The text in one line, and in two at each of its spaces. There are none if a letter has not been cut. */
function settingsOf(text: string): Line[][] {
  // Initials are kept from joining by a character that has no shape.
  const words = text.replaceAll('\u200C', '').trim().split(/\s+/);
  if (!setLine(ALPHABET, words.join(''))) return [];
  return words.map((_, place) =>
    [words.slice(0, place), words.slice(place)]
      .filter((line) => line.length > 0)
      .flatMap((line) => setLine(ALPHABET, line.join(' ')) ?? []),
  );
}

/** Fills a box with a host's words: in cut letters where they fit and can spell them, and otherwise in type. */
export function paintSign(
  pen: Pen,
  ink: string,
  text: string,
  box: Rectangle,
  { font, size, least }: { font: string; size: number; least: number },
): void {
  const heightOf = (lines: Line[]): number =>
    Math.min(
      Math.max(size, least),
      box.height / (LEADING * lines.length),
      ...lines.map(({ width }) => (ALPHABET.height * box.width) / width),
    );
  const [lines] = settingsOf(text).toSorted((a, b) => heightOf(b) - heightOf(a));
  if (!lines || heightOf(lines) < CAPITAL_HEIGHT * least) {
    pen.context.fillStyle = ink;
    return paintWords(pen.context, text, box, { font, size: Math.min(size, box.height / 1.2), least });
  }
  const height = heightOf(lines);
  const scale = height / ALPHABET.height;
  for (const [row, { width, letters }] of lines.entries()) {
    const left = box.x + (box.width - scale * (width - 1)) / 2;
    const y = box.y + (box.height - height) / 2 + (row - (lines.length - 1) / 2) * LEADING * height;
    for (const { x, path } of letters) pen.at({ x: left + scale * x, y, scale }, () => pen.fill(ink, path));
  }
}
