import { createRandom, type Size, type Work } from '@pocket-arcade/core';
import { createPen, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { shaded } from '../art/ink.ts';
import { billow } from '../art/meadow.ts';
import { paintPig } from '../art/pig.ts';
import { PIGS } from '../art/tableaux.ts';
import { INK, PAINT } from '../palette.ts';

const CLOTHS = [PAINT.denim, PAINT.red, PAINT.green, PAINT.straw, PAINT.slate] as const;
const HEIGHT = 160;

/**
 * The front of a picture book: patterned cloth, the title on a label, and a pig who looks up at it.
 * No words are smaller than `least`.
 */
export function paintCover(
  context: Context,
  { title }: Work,
  size: Size,
  { font }: Theme,
  least: number = 0,
): void {
  const pen = createPen(context);
  const seed = seedOf(title);
  const random = createRandom(seed);
  const [cloth, pattern] = CLOTHS[seed % CLOTHS.length] ?? PAINT.denim;
  const side = random.sign();
  const scale = size.height / HEIGHT;
  const width = size.width / scale;
  const middle = width / 2;
  pen.at({ x: 0, y: 0, scale }, () =>
    pen.within(`M0 0H${width}V${HEIGHT}H0Z`, () => {
      pen.box(cloth, 0, 0, width, HEIGHT);
      const stripe = random.pick(['v160', 'l60 160', 'q10 10 0 20t0 20'.repeat(4)]);
      for (let x = -60; x < width; x += 22) pen.line(pattern, 7, `M${x} 0${stripe}`);
      shaded(pen, PAINT.leaves, billow(middle, 172, 0.6 * width, 34, 19));
      shaded(
        pen,
        PAINT.cream,
        `M24 10H${width - 24}q0 12 12 12V92q-12 0-12 12H24q0-12-12-12V22q12 0 12-12Z`,
        3,
      );
      pen.at({ x: middle + side * 0.3 * width, y: 188, scale: 0.62, angle: -0.1 * side }, () =>
        paintPig(pen, random.pick(PIGS), {
          mood: random.pick(['calm', 'merry'] as const),
          gaze: { x: -0.6 * side, y: -0.7 },
          blinking: false,
          hop: 0,
          sway: 0,
        }),
      );
      context.fillStyle = INK;
      paintWords(
        context,
        title,
        { x: 22, y: 14, width: width - 44, height: 84 },
        { font, size: 36, least: Math.max(22, least / scale) },
      );
    }),
  );
}
