import { TURN, type Size, type Work } from '@pocket-arcade/core';
import { createPen, initialsOf, seedOf, setLine, type Context, type Theme } from '@pocket-arcade/stage';
import { paintBlock } from '../art/block.ts';
import { ALPHABET } from '../art/letters.ts';
import { STAR } from '../art/pieces.ts';
import { CREAM, GLOW, GOLD, NAVY, PINK, SEA, SHADOW, WATER } from '../palette.ts';

/** Grounds, each with the strength of a block that stands out on it. */
const SCHEMES = [
  [NAVY, 50],
  [WATER, 100],
  [GOLD, 10],
  [SEA[3], 30],
  [PINK, 10],
  [GLOW, 50],
  [SEA[0], 80],
] as const;

/** The initials in the game's own capitals, if it has them. */
export function monogramOf(text: string): string {
  const initials = initialsOf(text);
  const joined = initials.replace('\u200C', '');
  return setLine(ALPHABET, joined) ? joined : (Array.from(joined)[0] ?? '');
}

/** A poster for one act: a block that wears the work's initials, in a burst of rays. */
export function paintCover(context: Context, { title }: Work, { width, height }: Size, theme: Theme): void {
  const pen = createPen(context, theme.font);
  const who = seedOf(title);
  const [ground, strength] = SCHEMES[who % SCHEMES.length] ?? SCHEMES[0];
  const rays = 10 + 2 * (who % 4);
  pen.box(ground, 0, 0, width, height);
  pen.within(`M0 0H${width}V${height}H0`, () =>
    pen.at({ x: width / 2, y: height / 2, scale: height / 72 }, () => {
      pen.faint(0.25, () => {
        for (let ray = 0; ray < rays; ray++)
          pen.at({ x: 0, y: 0, angle: (ray * TURN) / rays }, () => pen.fill(CREAM, 'M0 0L140-17v34'));
      });
      for (const side of [-1, 1])
        pen.at({ x: 41 * side, y: side * ((who % 31) - 15), scale: 0.75 }, () => pen.fill(CREAM, STAR));
      pen.oval(SHADOW, 0, 29, 28, 4);
      pen.at({ x: 0, y: 0, angle: ((who % 5) - 2) / 18 }, () =>
        paintBlock(pen, { strength, who, label: monogramOf(title), mood: 'awake', gaze: who }),
      );
    }),
  );
}
