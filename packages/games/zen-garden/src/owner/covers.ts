import type { Size, Work } from '@pocket-arcade/core';
import { SPECIES } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  fillSprite,
  grain,
  imageOf,
  initialsOf,
  inkAt,
  mound,
  oval,
  paintWords,
  releaseContext,
  seedOf,
  stampSprite,
  type Context,
  type Sprite,
  type Theme,
} from '@pocket-arcade/stage';
import { daylight } from '../art/daylight.ts';
import { makeWaves } from '../art/house.ts';
import { ROOT, plantSprite } from '../art/plants.ts';
import { BLOSSOM, GOLD, INK, LEAF, RED, SAND, WATER } from '../palette.ts';

const CARD = { width: 78, height: 52 } as const;
/** The two inks of the waves, and the sun's. */
const SCHEMES = [
  INK.cloth + GOLD.light,
  INK.gilt.slice(1, 3) + SAND.bright,
  WATER.dark + WATER.mid + SAND.bright,
  RED.dark + RED.mid + SAND.light,
  BLOSSOM.mid + BLOSSOM.light + SAND.bright,
];

/** A flower card: a plant before the sun, on waves, with room for a seal. */
function makeCard(title: string): Sprite {
  const seed = seedOf(title);
  const scheme = SCHEMES[Math.floor(grain(seed, 1) * SCHEMES.length)] ?? '';
  const card = blankSprite(CARD.width, CARD.height);
  const waves = makeWaves(scheme);
  fillSprite(card, [0, 0, CARD.width, CARD.height], (x, y) =>
    inkAt(waves, x % waves.width, y % waves.height),
  );
  oval(card, [26, 25, 21.5, 21.5], () => scheme.charAt(2));
  mound(card, [26, 53, 28, 7], LEAF.deep + LEAF.dark + LEAF.mid);
  stampSprite(card, plantSprite(SPECIES[seed % SPECIES.length] ?? 'iris', 5), 26 - ROOT.x, 50 - ROOT.y);
  fillSprite(card, [51, 14, 24, 24], (x, y) =>
    x > 51 && x < 74 && y > 14 && y < 37 ? RED.mid : SAND.bright,
  );
  return card;
}

export function paintCover(
  context: Context,
  { title }: Work,
  { width, height }: Size,
  { font }: Theme,
): void {
  const image = imageOf(makeCard(title), daylight());
  context.save();
  context.scale(width / CARD.width, height / CARD.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0);
  context.fillStyle = daylight()[INK.white] ?? '';
  paintWords(
    context,
    initialsOf(title),
    { x: 52, y: 15, width: 22, height: 21 },
    { font, size: 14, least: 8 },
  );
  context.restore();
  const scrap = image.getContext('2d');
  if (scrap) releaseContext(scrap);
}
