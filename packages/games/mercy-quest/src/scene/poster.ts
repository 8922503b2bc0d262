// The start screen's picture.
import type { Species } from '@pocket-arcade/core';
import { drawSprite, fillSprite, grain, isBlinking, type Context } from '@pocket-arcade/stage';
import { backdrop } from '../art/backdrop.ts';
import { creature } from '../art/creatures.ts';
import { hero } from '../art/hero.ts';
import { logo } from '../art/logo.ts';
import { bush, flowers, mushrooms, tree } from '../art/props.ts';
import { inked, layered, plain, remembered } from '../art/sprites.ts';
import { heart } from '../art/things.ts';
import { stand } from './cast.ts';
import { BLEED_PIXELS, PORTRAIT } from './lens.ts';
import { DUSK, FIGURES, SAND } from '../palette.ts';

const [WIDTH, HEIGHT] = [PORTRAIT.width + 2 * BLEED_PIXELS, PORTRAIT.height];
const HORIZON = 56;
const PLANTED_SWORD = `
  ..y..
  ..n..
  ..n..
  yylyy
  .uwt.
  .uwt.
  .uwt.
  .uwt.
  .uwt.
  .uwt.
  .uwt.`;
/** In the land's inks. */
const SOD = `
  .4...4.4.
  141.141.1
  .1111111.`;

const COMPANY: readonly (readonly [Species, x: number, feet: number, lift: number])[] = [
  ['moth', 20, 62, 9],
  ['knight', 94, 68, 0],
  ['nighthopper', 112, 72, 0],
  ['hopper', 31, 69, 0],
  ['spitter', 13, 76, 0],
  ['slime', 76, 72, 0],
];

const meadow = remembered(() => {
  const scene = layered(WIDTH, HEIGHT, [backdrop(WIDTH, HEIGHT, HORIZON, false), 0, 0]);
  fillSprite(scene, [0, HORIZON + 1, WIDTH, HEIGHT], (x, y) => {
    const down = y - HORIZON;
    const out = Math.abs(x - 78 - 22 * Math.exp(-down / 5)) - 2 - 0.55 * down + 1.5 * grain(x, y);
    return out < 0 && (out > -1.5 || grain(y, x) < 0.03 ? SAND.dark : SAND.mid);
  });
  return layered(
    WIDTH,
    HEIGHT,
    [scene, 0, 0],
    [tree(2, 'meadow'), -10, 37],
    [tree(1, 'meadow'), 4, 34],
    [tree(0, 'meadow'), 129, 37],
    [flowers(2), 38, 79],
    [flowers(0), 108, 78],
    [bush(0), 10, 82],
    [bush(1), 129, 83],
    [mushrooms(0), 117, 80],
  );
});

export function paintPoster(context: Context, ticks: number, showsLogo: boolean): void {
  drawSprite(context, meadow(), DUSK, -BLEED_PIXELS, 0);
  if (showsLogo) drawSprite(context, logo(), FIGURES, 5, 2);
  for (const [place, [species, x, feet, lift]] of COMPANY.entries()) {
    const isStirring = Math.floor(ticks / (lift ? 10 : 28) + place / 3) % 2 === 1;
    const feeling = species === 'slime' ? 'glad' : isBlinking(ticks, place + 1) ? 'asleep' : 'calm';
    const sprite = creature(species, feeling, isStirring, x < PORTRAIT.width / 2 ? 1 : -1, 0);
    stand(context, sprite, FIGURES, { x, y: feet }, lift);
  }
  stand(context, inked(PLANTED_SWORD), FIGURES, { x: 46, y: 71 });
  stand(context, hero('right', 0, isBlinking(ticks, 0) ? 'blink' : 'walk'), FIGURES, { x: 58, y: 72 });
  drawSprite(context, plain(SOD), DUSK, 42, 68);
  drawSprite(context, heart(2), FIGURES, 66, 47 + Math.sin(ticks / 20));
}
