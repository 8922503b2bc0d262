// The endings' picture: one long table, and whoever is left to sit at it. The words go in its sky.
import type { EndingName, Species } from '@pocket-arcade/core';
import { drawSprite, isBlinking, type Context, type Sprite } from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { creature, ghost } from '../art/creatures.ts';
import { BOWLS, CANDLE, CHAIR, LOAF, crown, garden, table } from './feast.ts';
import { gran, hero } from '../art/hero.ts';
import { FLAMES, LAMPLIGHT, glow } from '../art/props.ts';
import { inked, plain } from '../art/sprites.ts';
import { bell, heart } from '../art/things.ts';
import { DUSK, FIGURES, drained, ghostly } from '../palette.ts';
import { hover, stand } from '../scene/cast.ts';
import type { Lens } from '../scene/lens.ts';
import { boundsOf } from '../art/landscape.ts';
import type { Gallery } from '../owner/gallery.ts';

type Sitter = 'creature' | 'ghost' | 'hero' | 'gran' | null;

interface Supper {
  chairs: readonly Sitter[];
  drain: number;
  isNight: boolean;
}

const SUPPERS: Record<EndingName, Supper> = {
  mercy: {
    chairs: ['creature', 'creature', 'creature', 'hero', 'gran', 'creature', 'creature'],
    drain: 0,
    isNight: false,
  },
  regret: {
    chairs: ['creature', 'ghost', null, 'hero', null, 'ghost', 'creature'],
    drain: 0.4,
    isNight: false,
  },
  silence: { chairs: [null, null, null, 'hero', null, null, null], drain: 0.7, isNight: true },
  reckoning: {
    chairs: ['ghost', 'ghost', 'ghost', 'hero', 'ghost', 'ghost', 'ghost'],
    drain: 0.6,
    isNight: true,
  },
};

/** Whose each chair is, unless the hero or Gran has it. */
const GUESTS: readonly Species[] = ['spitter', 'hopper', 'knight', 'slime', 'moth', 'slime', 'nighthopper'];
const TABLE = { y: 58, width: 122 };
const MIDDLE = { x: 64, chair: 3 };
const HOSTS_CHAIR = 1;
const CHAIR_PIXELS = 17;

function chairX(place: number): number {
  return MIDDLE.x + (place - MIDDLE.chair) * CHAIR_PIXELS;
}

function sitterAt(sitter: Sitter, place: number, isMerry: boolean, ticks: number): Sprite {
  const species = GUESTS[place] ?? 'slime';
  const isStirring = (Math.floor(ticks / 20) + place) % 2 === 0;
  const glance = Math.sign(MIDDLE.chair - place);
  if (sitter === 'gran') return gran();
  if (sitter === 'hero') return hero('down', 0, !isMerry || isBlinking(ticks) ? 'blink' : 'walk');
  if (sitter === 'ghost') return ghost(species, isStirring, glance);
  return isMerry
    ? creature(species, 'glad', isStirring, glance, 0)
    : creature(species, 'sad', false, -glance, 0);
}

function bobAt(ticks: number, phase: number): number {
  return 1.5 * Math.sin(ticks / 18 + phase);
}

/** The moth over the table, and love all round. */
function paintMerriment(context: Context, ticks: number): void {
  hover(context, creature('moth', 'glad', ticks % 20 > 9, -1, 0), FIGURES, 104, 44 + bobAt(ticks, 0));
  for (const x of [39, 73]) hover(context, heart(2), FIGURES, x, 43 + bobAt(ticks, x));
}

function paintBabies(context: Context, ticks: number, y: number): void {
  for (const x of [105, 117])
    stand(context, creature('baby', 'glad', false, -1, 0), FIGURES, { x, y }, Math.abs(2 * bobAt(ticks, x)));
}

export function paintSupper(
  context: Context,
  { visible, tall }: Lens,
  ending: EndingName,
  ticks: number,
  gallery?: Gallery,
): void {
  const { chairs, drain, isNight } = SUPPERS[ending];
  const figures = drained(FIGURES, drain);
  const isMerry = ending === 'mercy';
  const beat = Math.floor(ticks / 20) % 2;
  const bounds = boundsOf(visible);
  drawSprite(context, garden(isNight, ...bounds), drained(DUSK, drain), bounds[0], bounds[1]);
  // The Mourner, whom the player never found, keeps to the end of the table.
  if (ending === 'silence') hover(context, mourner('weeping', beat), ghostly(), 106, TABLE.y + 6);
  for (const [place, sitter] of chairs.entries()) {
    const x = chairX(place);
    hover(context, inked(CHAIR), figures, x, TABLE.y + 1);
    if (!sitter || (gallery && place === HOSTS_CHAIR)) continue;
    const lift = sitter === 'ghost' ? 1.5 * Math.sin(ticks / 25 + place) - 1 : 0;
    const sunk = sitter === 'hero' ? 3 : 2;
    hover(
      context,
      sitterAt(sitter, place, isMerry, ticks),
      sitter === 'ghost' ? ghostly() : figures,
      x,
      TABLE.y + sunk - lift,
    );
  }
  gallery?.seat(context, figures, { x: chairX(HOSTS_CHAIR), y: TABLE.y });
  drawSprite(context, table(TABLE.width), figures, MIDDLE.x - TABLE.width / 2, TABLE.y);
  for (const [place, sitter] of chairs.entries()) {
    const isServed = sitter === 'creature' || sitter === 'gran';
    const dish = inked(sitter === 'hero' ? LOAF : BOWLS[isServed ? 'full' : 'empty']);
    hover(
      context,
      sitter === 'hero' && ending === 'reckoning' ? crown() : dish,
      figures,
      chairX(place),
      TABLE.y + 8,
    );
  }
  drawSprite(context, bell(isMerry ? beat * 2 - 1 : 0), figures, tall ? 6 : 1, tall ? 121 : 72);
  gallery?.hangSupper(context, figures, ticks);
  if (isMerry) paintMerriment(context, ticks);
  // An owner's work, or the way to their works, has the babies' corner.
  if (isMerry && !gallery) paintBabies(context, ticks, tall ? 139 : 93);
  if (!isNight) return;
  const x = MIDDLE.x + 11;
  for (const size of LAMPLIGHT) hover(context, glow(size), DUSK, x, TABLE.y - 2 + size / 2);
  hover(context, inked(CANDLE), figures, x, TABLE.y + 7);
  hover(context, plain(FLAMES[Math.floor(ticks / 9) % 3] ?? ''), FIGURES, x, TABLE.y + 2);
}
