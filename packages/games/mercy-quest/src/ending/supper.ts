// The endings' picture: one oval table, and whoever is left to sit at it. The words go in its sky.
import {
  DUSK,
  FIGURES,
  FLAMES,
  LAMPLIGHT,
  drained,
  hero,
  hover,
  inked,
  paintLight,
  plain,
  stand,
  type Lens,
  type SceneLayer,
} from '@pocket-arcade/adventure';
import type { EndingName, Species } from '@pocket-arcade/core';
import { drawSprite, isBlinking, type Context, type Layout, type Sprite } from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { creature, ghost } from '../art/creatures.ts';
import { boundsOf } from '../art/landscape.ts';
import type { Gallery } from '../owner/gallery.ts';
import { ghostly } from '../palette.ts';
import { SUPPER, stillLens } from '../scene/lens.ts';
import { BOWLS, CANDLE, CHAIR, LOAF, crown, garden, table } from './feast.ts';
import { gran } from './gran.ts';
import { paintFeasting, paintLanterns, paintRevels } from './merriment.ts';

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

interface Seat {
  /** Whose it is, unless the hero or Gran has it. */
  species: Species;
  x: number;
  y: number;
  /** Which way its neighbour is. */
  glance: number;
  dish: readonly [x: number, bottom: number];
}

const SEATS: readonly Seat[] = [
  { species: 'spitter', x: 25, y: 84, glance: 1, dish: [42, 71] },
  { species: 'hopper', x: 24, y: 60, glance: 1, dish: [32, 66] },
  { species: 'knight', x: 38, y: 55, glance: 1, dish: [45, 61] },
  { species: 'slime', x: 64, y: 54, glance: 0, dish: [64, 61] },
  { species: 'moth', x: 81, y: 55, glance: -1, dish: [81, 61] },
  { species: 'slime', x: 104, y: 59, glance: -1, dish: [96, 66] },
  { species: 'nighthopper', x: 102, y: 84, glance: -1, dish: [86, 71] },
];
const TABLE = { x: 64, bottom: 81 };
const HOSTS_SEAT = 1;
const SERVED_SEAT = 5;

function sitterAt(sitter: Sitter, { species, glance }: Seat, isMerry: boolean, ticks: number): Sprite {
  const isStirring = Math.floor(ticks / 20) % 2 === 1;
  if (sitter === 'gran') return gran();
  if (sitter === 'hero') return hero('down', 0, !isMerry || isBlinking(ticks) ? 'blink' : 'walk');
  if (sitter === 'ghost') return ghost(species, isStirring, glance);
  return isMerry
    ? creature(species, 'glad', isStirring, glance, 0)
    : creature(species, 'sad', false, -glance, 0);
}

export function paintSupper(
  context: Context,
  { visible }: Lens,
  ending: EndingName,
  ticks: number,
  gallery?: Gallery,
): void {
  const { chairs, drain, isNight } = SUPPERS[ending];
  const figures = drained(FIGURES, drain);
  const isMerry = ending === 'mercy';
  const beat = Math.floor(ticks / 20) % 2;
  const bounds = boundsOf(visible);

  function paintSeat(seat: Seat, place: number): void {
    const { x, y } = seat;
    const sitter = chairs[place];
    if (!isMerry) hover(context, inked(CHAIR), figures, x, y - 1);
    if (gallery && place === HOSTS_SEAT) gallery.seat(context, figures, { x, y });
    else if (sitter === 'ghost')
      hover(context, sitterAt(sitter, seat, false, ticks), ghostly(), x, y + 1.5 * Math.sin(ticks / 25 + x));
    else if (sitter) {
      const hop = isMerry && place === 0 ? 2 * beat : 0;
      stand(context, sitterAt(sitter, seat, isMerry, ticks), figures, seat, hop);
    }
  }

  drawSprite(context, garden(isNight, ...bounds), drained(DUSK, drain), bounds[0], bounds[1]);
  if (isMerry) {
    paintLight(context, { x: TABLE.x, y: 62 }, [104, 84]);
    paintLanterns(context, bounds[0], bounds[2]);
  }
  // The Mourner, whom the player never found, keeps to the end of the table.
  if (ending === 'silence') hover(context, mourner('weeping', beat), ghostly(), 100, 60);
  for (const [place, seat] of SEATS.entries()) if (seat.y < TABLE.bottom) paintSeat(seat, place);
  hover(context, table(), figures, TABLE.x, TABLE.bottom);
  for (const [place, { dish }] of SEATS.entries()) {
    const sitter = chairs[place];
    const bowl = inked(BOWLS[sitter === 'creature' ? 'full' : 'empty']);
    const heros = ending === 'reckoning' ? crown() : inked(LOAF);
    if (!isMerry || place === SERVED_SEAT) hover(context, sitter === 'hero' ? heros : bowl, figures, ...dish);
  }
  if (isMerry) paintFeasting(context, ticks, !gallery);
  for (const [place, seat] of SEATS.entries()) if (seat.y > TABLE.bottom) paintSeat(seat, place);
  if (isMerry) paintRevels(context, ticks);
  gallery?.hangSupper(context, figures, ticks);
  if (!isNight) return;
  paintLight(context, { x: TABLE.x, y: 62 }, LAMPLIGHT);
  hover(context, inked(CANDLE), figures, TABLE.x, 72);
  hover(context, plain(FLAMES[Math.floor(ticks / 9) % 3] ?? ''), FIGURES, TABLE.x, 67);
}

/** Makes the supper's sprites while the hero is still on the way. */
export function layTable(layout: Layout): SceneLayer {
  const lens = stillLens(layout, SUPPER);
  return {
    ahead: ({ kills }) => [
      (onto) => paintSupper(onto, lens, 'mercy', 0),
      (onto) => kills.length > 0 && paintSupper(onto, lens, 'silence', 0),
    ],
  };
}
