// The start screen's picture.
import {
  DIRT,
  DUSK,
  FIGURES,
  doubled,
  flowers,
  hero,
  inked,
  paintLight,
  plain,
  remembered,
  stand,
  type Lens,
} from '@pocket-arcade/adventure';
import type { Species } from '@pocket-arcade/core';
import { drawSprite, fillSprite, grain, isBlinking, stampSprite, type Context } from '@pocket-arcade/stage';
import { creature } from '../art/creatures.ts';
import { boundsOf, landscape, type Bounds } from '../art/landscape.ts';
import { logo } from '../art/logo.ts';
import type { Gallery } from '../owner/gallery.ts';
import { paintTrust } from './trust.ts';

const MIDDLE_X = 64;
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
  heroFeet: 80,
  company: [
    ['moth', 14, 62, 6],
    ['knight', 106, 66, 0],
    ['nighthopper', 115, 79, 0],
    ['hopper', 27, 69, 0],
    ['spitter', 13, 77, 0],
  ] as readonly Companion[],
};
const TALL: typeof WIDE = {
  logo: { x: 32, y: -26 },
  heroFeet: 91,
  company: [
    ['moth', 98, 56, 10],
    ['hopper', 28, 66, 0],
    ['knight', 100, 68, 0],
    ['spitter', 45, 61, 0],
    ['nighthopper', 83, 63, 0],
  ],
};

const bigHero = remembered((blinks: boolean) => doubled(hero('right', 1, blinks ? 'blink' : 'walk')));
const bigFriend = remembered((isStirring: boolean) => doubled(creature('slime', 'glad', isStirring, -1, 0)));

const meadow = remembered((isTall: boolean, ...bounds: Bounds) => {
  const [left, top, width, height] = bounds;
  const vista = { horizon: HORIZON, keepX: isTall ? 90 : 102, isNight: false, glade: isTall ? 50 : 62 };
  const scene = landscape(bounds, vista);
  fillSprite(scene, [0, HORIZON + 1 - top, width, height], (x, y) => {
    const down = y + top - HORIZON;
    const middle = 63 + (vista.keepX - 80) * Math.exp(-down / 5);
    const out = Math.abs(x + left - middle) - 2 - 30 * Math.tanh(down / 50) + 1.5 * grain(x, y);
    return out < 0 && (out > -1.5 || grain(y, x) < 0.03 ? DIRT.dark : DIRT.light);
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
  paintLight(context, { x: MIDDLE_X, y: y - 16 }, [84, 66, 50]);
  if (showsLogo) drawSprite(context, logo(), FIGURES, masthead.x, masthead.y);
  if (tall) gallery?.raiseSignpost(context);
  for (const [place, [species, x, feet, lift]] of company.entries()) {
    const isStirring = Math.floor(ticks / (lift ? 10 : 28) + place / 3) % 2 === 1;
    const feeling = isBlinking(ticks, place + 1) ? 'asleep' : 'calm';
    const sprite = creature(species, feeling, isStirring, x < MIDDLE_X ? 1 : -1, 0);
    stand(context, sprite, FIGURES, { x, y: feet }, lift);
  }
  stand(context, inked(PLANTED_SWORD), FIGURES, { x: 28, y: y + 3 });
  drawSprite(context, plain(SOD), DUSK, 24, y);
  stand(context, bigHero(isBlinking(ticks, 0)), FIGURES, { x: 46, y });
  stand(context, bigFriend(ticks % 56 > 27), FIGURES, { x: 83, y });
  paintTrust(context, { x: MIDDLE_X + 2, y: y - 28 + Math.round(Math.sin(ticks / 20)) }, 1, ticks);
  if (!tall) gallery?.raiseSignpost(context);
}
