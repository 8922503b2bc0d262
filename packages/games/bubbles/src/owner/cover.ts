import { createRandom, type Size, type Work } from '@pocket-arcade/core';
import { createPen, initialsOf, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { anemone, brain, kelp, seaFan, sponges, staghorn } from '../art/corals.ts';
import { paintPool } from '../art/fish.ts';
import { paintScales } from '../art/sea.ts';
import { BLOCKS, DAWN, INKS, NIGHT } from '../palette.ts';

const SHEET = { width: 120, height: 80 };
const SPECIES = [anemone, brain, kelp, seaFan, sponges, staghorn];
const WATERS = [
  [NIGHT.bands[2], NIGHT.bands[0]],
  [DAWN.bands[1], DAWN.bands[0]],
  [INKS.coral, INKS.gold],
  [INKS.indigo, INKS.teal],
  [INKS.foam, INKS.cream],
];

/** A small print: the work's initials in a lantern's light, over a patch of reef that its title chooses. */
export function paintCover(context: Context, { title }: Work, size: Size, { font }: Theme): void {
  const pen = createPen(context);
  const seed = seedOf(title);
  const random = createRandom(seed);
  const [ground = INKS.teal, pattern = INKS.foam] = WATERS[seed % WATERS.length] ?? [];
  const pick = <Each>(all: Each[]): Each | undefined => all[Math.floor(random.next() * all.length)];
  context.save();
  context.scale(size.width / SHEET.width, size.height / SHEET.height);
  pen.box(ground, 0, 0, SHEET.width, SHEET.height);
  paintScales(pen, ground, pattern, { x: 0, y: 0 }, 9, 8, 10);
  paintPool(pen, { x: 60, y: 35 }, 23);
  for (const [x, scale] of [
    [14, 1.05],
    [106, 1.05],
    [36, 0.55],
    [86, 0.55],
  ] as const) {
    const blocks = pick(Object.values(BLOCKS)) ?? BLOCKS.red;
    pen.at({ x, y: SHEET.height + 1, scale }, () => pick(SPECIES)?.(pen, blocks, random, true));
  }
  context.fillStyle = INKS.indigo;
  paintWords(
    context,
    initialsOf(title),
    { x: 40, y: 20, width: 40, height: 31 },
    { font, size: 25, least: 16 },
  );
  context.restore();
}
