import { createRandom } from '@pocket-arcade/core';
import { PAGE, WALL, layWall, type Brick, type State } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { paintApple } from '../art/apple.ts';
import { paintPicture, paintSmoke } from '../art/house.ts';
import { coverMood, paintCoverWolf, paintEnding } from '../art/tableaux.ts';
import { PERCHES, paintPigRow } from './cast.ts';
import { middleOf, type Scenery } from './scenery.ts';

const MIDDLE = PAGE.width / 2;
/** The last page looks closely at the room. */
export const CLOSE_UP = { x: -180, y: -146, scale: 1.5 } as const;
/** How far from the middle the hole in the title page's wall reaches, row by row from the top. */
const HOLE = [120, 185, 185, 180, 165, 40];
/** What lies at each side of the last page's lawn, as a distance from the middle, a height and an angle. */
const HEAP = [
  [222, 342, 0.3],
  [226, 426, -0.5],
  [214, 450, 0.2],
  [168, 474, -0.15],
  [222, 474, 0],
] as const;

/** The title page's wall, with a hole through which the pigs show. */
export function brokenWall(): Brick[] {
  return layWall({ rows: HOLE.length, columns: 8, peepholes: true }, 'brick', createRandom(3))
    .filter((brick) => Math.abs(middleOf(brick).x - MIDDLE) > (HOLE[(brick.y - WALL.y) / brick.height] ?? 0))
    .map((brick) => ({ ...brick, strength: brick.id % 3 ? 3 : 2 }));
}

export function paintCover(pen: Pen, scenery: Scenery, wall: readonly Brick[], time: number): void {
  scenery.backdrop(pen);
  paintPigRow(pen, PERCHES.room, { x: 190, y: 400 }, time, () => coverMood(time));
  for (const brick of wall) pen.at(middleOf(brick), () => scenery.brick(pen, brick, 'brick'));
  paintSmoke(pen, time);
  scenery.roof(pen, 'brick');
  paintCoverWolf(pen, time);
}

/** The lawn is strewn with the wall that fell, or with the apples that the wolf dropped. */
export function paintLastPage(
  pen: Pen,
  scenery: Scenery,
  { winner, material }: State,
  image: HTMLImageElement | null,
  time: number,
): void {
  const won = winner === 'wolf';
  pen.at(CLOSE_UP, () => {
    scenery.backdrop(pen);
    if (image && won) paintPicture(pen, image);
    else paintEnding(pen, won, time);
    scenery.roof(pen, material);
    for (const stretch of [-1, 1]) {
      for (const [id, [out, y, angle]] of HEAP.entries()) {
        const piece = { id, x: 0, y: 0, width: 50, height: 26, strength: 1 };
        pen.at({ x: MIDDLE + stretch * out, y, angle: stretch * angle }, () =>
          won ? scenery.brick(pen, piece, material) : paintApple(pen),
        );
      }
    }
  });
}
