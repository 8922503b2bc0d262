// The garden's landmarks, in the maze's own pixels. Each comes out of the dark with its cell.
import { clamp, distance, wrap, type Point, type Rectangle } from '@pocket-arcade/core';
import { CELL_PIXELS, placeOf } from '@pocket-arcade/core/granny-maze';
import {
  drawSprite,
  grain,
  mixColours,
  once,
  type Context,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import { LANDMARKS } from '../art/landmarks.ts';
import type { Lantern, ShadeAt } from '../art/lantern.ts';
import { COVER, INK, MOONLIGHT } from '../palette.ts';
import { middleOf } from './guides.ts';

const KINDS = Object.values(LANDMARKS);
/** They come into view over this many pixels at the edge of a lantern's reach. */
const FADE_PIXELS = 20;
/** The share of the hedges' ends and corners that have one. */
const ADORNED = 0.25;

/** They are duller than the figures, who must stand out. */
const moonlit = once((): Palette => ({
  ...COVER,
  ...Object.fromEntries(
    Object.entries(COVER)
      .filter(([ink]) => ink !== INK.outline)
      .map(([ink, colour]) => [ink, mixColours(colour, MOONLIGHT, 0.55)]),
  ),
}));

/** What is in a cell, and where its foot is from the middle of the cell. */
function landmarkAt(x: number, y: number, shadeAt: ShadeAt): [Sprite, Point] | null {
  const isHedge = (across: number, down: number): boolean => shadeAt(x + across, y + down) === 'hedge';
  const chance = grain(x + 3, y + 7);
  if (!isHedge(0, 0)) return null;
  const [across, down] = [+isHedge(-1, 0) + +isHedge(1, 0), +isHedge(0, -1) + +isHedge(0, 1)];
  const isEndOrCorner = across < 2 && down < 2;
  const kind = KINDS[wrap(Math.floor(x / 2) + 2 * Math.floor(y / 2), KINDS.length)];
  // It stands at the foot of a hedge's front, in its shadow.
  return kind && isEndOrCorner && !isHedge(0, 1) && chance < ADORNED ? [kind(), { x: 0, y: 10 }] : null;
}

export function paintLandmarks(
  context: Context,
  view: Rectangle,
  shadeAt: ShadeAt,
  lanterns: readonly Lantern[],
): void {
  for (let y = Math.floor(view.y / CELL_PIXELS); y <= (view.y + view.height) / CELL_PIXELS + 1; y++) {
    for (let x = Math.floor(view.x / CELL_PIXELS); x < (view.x + view.width) / CELL_PIXELS; x++) {
      const landmark = landmarkAt(x, y, shadeAt);
      if (!landmark) continue;
      const [sprite, foot] = landmark;
      const middle = middleOf(placeOf([x, y]));
      const within = Math.max(...lanterns.map((lantern) => lantern.reachPixels - distance(lantern, middle)));
      context.globalAlpha = clamp(within / FADE_PIXELS, 0, 1);
      drawSprite(
        context,
        sprite,
        moonlit(),
        middle.x + foot.x - sprite.width / 2,
        middle.y + foot.y - sprite.height,
      );
    }
  }
  context.globalAlpha = 1;
}
