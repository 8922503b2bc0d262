// The cover's picture: a fine morning, the owner out to meet the visitor, and the first works on easels.
import {
  BEAT_TICKS,
  coverOf,
  createEasels,
  fitted,
  pictureOf,
  stand,
  storyAhead,
  type Moment,
  type Shot,
} from '@pocket-arcade/adventure';
import { BARE, type Direction, type Types } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import { drawSprite, grain, type Context, type Layout, type Surface } from '@pocket-arcade/stage';
import { MORNING } from '../palette.ts';
import { townLens } from './lens.ts';
import { MIDDLE_X, createVista, paintLocal, visitorOf } from './vista.ts';

const FRAMING = {
  wide: { x: MIDDLE_X - 112, y: -102, width: 224, height: 186 },
  /** A phone on its side needs more of the square for its button. */
  low: { x: MIDDLE_X - 112, y: -108, width: 224, height: 208 },
  tall: { x: MIDDLE_X - 74, y: -124, width: 148, height: 228 },
};
const LOW_PIXELS = 420;
/** How far from the middle the easels stand, nearest first. */
const EASELS = [-56, 56, -168, 168];
/** The townspeople, by their ids or looks, with how far from the middle and how low they stand, and their facing. */
const LOCALS: readonly (readonly [name: string, across: number, feet: number, facing?: Direction])[] = [
  ['lamp', -33, 46],
  ['lamp', 33, 46],
  ['baker', -84, 46],
  ['villager', 137, 47, 'right'],
  ['elder', -141, 62, 'left'],
  ['child', 82, 60, 'left'],
  ['owner', 11, 56],
  ['cat', 28, 61],
  ['fountain', -108, 80],
  ['stall', 118, 80],
];

/** How many cells to each side of the middle are paved, from the street down. */
const PAVED = [24, 24, 10, 9, 7, 4];

function markAt(across: number, row: number): string {
  if (row < 2) return BARE;
  return across < (PAVED[row - 2] ?? 2) ? 'c' : grain(2 * across, row) < 0.4 ? '*' : BARE;
}

export function shootPoster<T extends Types>(
  surface: Surface<T>,
  layout: Layout,
  { options: { level } }: State,
): Shot {
  const lens = fitted(
    layout,
    FRAMING[layout.tall ? 'tall' : layout.height / layout.density < LOW_PIXELS ? 'low' : 'wide'],
  );
  const vista = createVista(level, markAt);
  const easels = createEasels(surface, lens);
  const { visible } = lens;

  function still(context: Context, state: State, moment: Moment): void {
    const { ticks } = moment;
    const beat = Math.floor(ticks / BEAT_TICKS);
    vista.paintTown(context, visible, moment);
    vista.paintSky(context, visible, MORNING, ticks);
    for (const [place, work] of (level.works ?? []).slice(0, EASELS.length).entries()) {
      const easel = pictureOf({}, 'easel', 'thing');
      const corner = coverOf({ x: MIDDLE_X + (EASELS[place] ?? 0), y: 58 }, easel.sprite);
      drawSprite(context, easel.sprite, easel.palette, corner.x, corner.y);
      easels.show(context, state, { ...easel, look: 'easel' }, corner, work);
    }
    for (const [name, across, y, facing] of LOCALS)
      paintLocal(
        context,
        state,
        name,
        { x: MIDDLE_X + across, y },
        { facing, frame: name === 'fountain' ? beat : 0 },
      );
    const { sprite, palette } = visitorOf(state, 'right', ticks);
    stand(context, sprite, palette, { x: MIDDLE_X - 11, y: 58 });
  }

  return {
    lens,
    still,
    layers: [
      {
        glaze: (context) => easels.glaze(context, false),
        release: () => easels.release(),
        ahead: storyAhead,
      },
    ],
    next: { lens: townLens(layout), layers: [] },
  };
}
