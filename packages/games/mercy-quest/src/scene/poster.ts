// The start screen's picture.
import type { Species } from '@pocket-arcade/core';
import { drawSprite, fillSprite, grain, isBlinking, stampSprite, type Context } from '@pocket-arcade/stage';
import { creature } from '../art/creatures.ts';
import { hero } from '../art/hero.ts';
import { boundsOf, landscape, type Bounds } from '../art/landscape.ts';
import { logo } from '../art/logo.ts';
import { flowers } from '../art/props.ts';
import { inked, plain, remembered } from '../art/sprites.ts';
import { heart } from '../art/things.ts';
import { stand } from './cast.ts';
import type { Lens } from './lens.ts';
import type { Gallery } from '../owner/gallery.ts';
import { DUSK, FIGURES, SAND } from '../palette.ts';

const HERO_X = 58;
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

type Companion = readonly [Species, x: number, feet: number, lift: number];

const WIDE = {
  logo: { x: 5, y: 2 },
  heroFeet: 72,
  company: [
    ['moth', 20, 62, 9],
    ['knight', 94, 68, 0],
    ['nighthopper', 112, 72, 0],
    ['hopper', 31, 69, 0],
    ['spitter', 13, 76, 0],
    ['slime', 76, 72, 0],
  ] as readonly Companion[],
};
const TALL: typeof WIDE = {
  logo: { x: 32, y: -26 },
  heroFeet: 80,
  company: [
    ['moth', 92, 62, 7],
    ['hopper', 34, 72, 0],
    ['knight', 99, 77, 0],
    ['slime', 76, 80, 0],
    ['spitter', 27, 90, 0],
    ['nighthopper', 91, 92, 0],
  ],
};

const meadow = remembered((isTall: boolean, ...bounds: Bounds) => {
  const [left, top, width, height] = bounds;
  const vista = { horizon: HORIZON, keepX: isTall ? 90 : 102, isNight: false, glade: isTall ? 50 : 62 };
  const scene = landscape(bounds, vista);
  fillSprite(scene, [0, HORIZON + 1 - top, width, height], (x, y) => {
    const down = y + top - HORIZON;
    const middle = 63 + (vista.keepX - 80) * Math.exp(-down / 5);
    const out = Math.abs(x + left - middle) - 2 - 30 * Math.tanh(down / 50) + 1.5 * grain(x, y);
    return out < 0 && (out > -1.5 || grain(y, x) < 0.03 ? SAND.dark : SAND.mid);
  });
  if (isTall) return scene;
  stampSprite(scene, flowers(2), 22 - left, 79 - top);
  stampSprite(scene, flowers(0), 92 - left, 78 - top);
  return scene;
});

export function paintPoster(
  context: Context,
  { visible, tall }: Lens,
  ticks: number,
  showsLogo: boolean,
  gallery?: Gallery,
): void {
  const { company, heroFeet: y, logo: masthead } = tall ? TALL : WIDE;
  const bounds = boundsOf(visible);
  drawSprite(context, meadow(tall, ...bounds), DUSK, bounds[0], bounds[1]);
  if (showsLogo) drawSprite(context, logo(), FIGURES, masthead.x, masthead.y);
  for (const [place, [species, x, feet, lift]] of company.entries()) {
    const isStirring = Math.floor(ticks / (lift ? 10 : 28) + place / 3) % 2 === 1;
    const feeling = species === 'slime' ? 'glad' : isBlinking(ticks, place + 1) ? 'asleep' : 'calm';
    const sprite = creature(species, feeling, isStirring, x < HERO_X ? 1 : -1, 0);
    stand(context, sprite, FIGURES, { x, y: feet }, lift);
  }
  stand(context, inked(PLANTED_SWORD), FIGURES, { x: 46, y: y - 1 });
  stand(context, hero('right', 0, isBlinking(ticks, 0) ? 'blink' : 'walk'), FIGURES, { x: HERO_X, y });
  drawSprite(context, plain(SOD), DUSK, 42, y - 4);
  drawSprite(context, heart(2), FIGURES, 66, y - 25 + Math.sin(ticks / 20));
  gallery?.raiseSignpost(context);
}
