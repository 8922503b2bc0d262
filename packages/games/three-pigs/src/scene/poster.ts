import { createRandom } from '@pocket-arcade/core';
import { PAGE, WALL, layWall, type Brick } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { paintApple } from '../art/apple.ts';
import { paintSmoke } from '../art/house.ts';
import { coverMood, paintCoverWolf } from '../art/tableaux.ts';
import { PERCHES, paintPigRow } from './cast.ts';
import { middleOf, type Scenery } from './scenery.ts';

const MIDDLE = PAGE.width / 2;
/** How far from the middle the hole in the title page's wall reaches, row by row from the top. */
const HOLE = [120, 185, 185, 180, 165, 40];
/** Where the wolf stands. */
const WOLF = { wide: { x: 158, y: 556, scale: 1.5 }, tall: { x: 220, y: 716, scale: 2.35 } } as const;

/** The title page's wall, with a hole through which the pigs show. */
export function brokenWall(): Brick[] {
  return layWall({ rows: HOLE.length, columns: 8, peepholes: true }, 'brick', createRandom(3))
    .filter((brick) => Math.abs(middleOf(brick).x - MIDDLE) > (HOLE[(brick.y - WALL.y) / brick.height] ?? 0))
    .map((brick) => ({ ...brick, strength: brick.id % 3 ? 3 : 2 }));
}

export function paintTitlePage(
  pen: Pen,
  scenery: Scenery,
  wall: readonly Brick[],
  tall: boolean,
  time: number,
): void {
  const wolf = WOLF[tall ? 'tall' : 'wide'];
  scenery.backdrop(pen);
  scenery.room(pen);
  paintPigRow(pen, PERCHES.room, { x: 190, y: 400 }, time, () => coverMood(time));
  for (const brick of wall) pen.at(middleOf(brick), () => scenery.brick(pen, brick, 'brick'));
  paintSmoke(pen, time);
  scenery.roof(pen, 'brick');
  paintCoverWolf(pen, wolf, time);
  // An upright page has room for the apple, which bounces beside him.
  const hop = Math.abs(Math.cos(time / 22));
  if (tall) pen.at({ x: 520, y: 560 - 110 * hop, scale: 3.4, angle: 0.3 * hop }, () => paintApple(pen));
}
