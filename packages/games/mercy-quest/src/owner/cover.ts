// A coat of arms, for a work or an owner without a picture.
import {
  BLUE,
  FIGURES,
  GOLD,
  GREEN,
  INK,
  LETTERING,
  PAPER,
  PINK,
  RED,
  VIOLET,
  layered,
  remembered,
  shaded,
} from '@pocket-arcade/adventure';
import { SPECIES, type Size, type Work } from '@pocket-arcade/core';
import {
  imageOf,
  initialsOf,
  outlined,
  paintWords,
  seedOf,
  type Context,
  type Sprite,
  type Theme,
} from '@pocket-arcade/stage';
import { creature } from '../art/creatures.ts';

const [WIDTH, HEIGHT] = [48, 32];
const TINCTURES = [RED, BLUE, GREEN, VIOLET, PINK];
/** Checks, bends, chevrons and rays. */
const DIVISIONS: readonly ((x: number, y: number) => number)[] = [
  (x, y) => (x >> 3) + (y >> 3),
  (x, y) => (x + y) >> 3,
  (x, y) => (y + Math.abs(x - 24)) >> 3,
  (x, y) => Math.floor(3 * Math.atan2(HEIGHT - y, x - 24)),
];
const SHIELD = { x: 4, y: 5, width: 21, height: 22 };

export const arms: (tincture: number, division: number, supporter: number) => Sprite = remembered(
  (tincture, division, supporter) => {
    const { dark, mid } = TINCTURES[tincture] ?? RED;
    const field = shaded(WIDTH, HEIGHT, (x, y) => ((DIVISIONS[division]?.(x, y) ?? 0) % 2 ? dark : mid));
    const shield = shaded(SHIELD.width, SHIELD.height, (x, y) => {
      const inside = Math.min(10.5 - Math.abs(x - 10) - Math.max(y - 11, 0) ** 2 / 11, y + 0.5);
      return inside > 0 && (inside > 1.4 ? INK.white : x > 10 ? GOLD.dark : GOLD.mid);
    });
    const beast = creature(SPECIES[supporter] ?? 'slime', 'glad', false, -1, 0);
    return layered(
      WIDTH,
      HEIGHT,
      [field, 0, 0],
      [beast, 36 - beast.width / 2, 26 - beast.height],
      [outlined(shield), SHIELD.x - 1, SHIELD.y - 1],
    );
  },
);

export function paintCover(
  context: Context,
  { title }: Work,
  { width, height }: Size,
  { font }: Theme,
): void {
  const number = seedOf(title);
  const sprite = arms(
    number % TINCTURES.length,
    (number >> 3) % DIVISIONS.length,
    (number >> 5) % SPECIES.length,
  );
  context.save();
  context.scale(width / WIDTH, height / HEIGHT);
  context.imageSmoothingEnabled = false;
  context.drawImage(imageOf(sprite, FIGURES), 0, 0);
  context.fillStyle = PAPER.ink;
  paintWords(
    context,
    initialsOf(title),
    { ...SHIELD, height: 15 },
    { font, weight: 400, size: 11, least: 7 },
  );
  context.restore();
}

export function paintMonogram(context: Context, name: string, size: Size, { font }: Theme): void {
  context.fillStyle = PAPER.red;
  context.fillRect(0, 0, size.width, size.height);
  context.fillStyle = LETTERING.gold;
  const setting = { font, weight: 400, size: 0.55 * size.height, least: 0.3 * size.height };
  paintWords(context, initialsOf(name), { x: 0, y: 0, ...size }, setting);
}
