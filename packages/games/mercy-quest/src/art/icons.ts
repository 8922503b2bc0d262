// The touch buttons' pictures, in pixels like the rest.
import { CLEAR, readSprite } from '@pocket-arcade/stage';

/** A grid of 10 × 10 as a path that fills an icon. */
function traced(grid: string): string {
  const { width, inks } = readSprite(grid);
  const squareAt = (index: number): string =>
    `M${2 * (index % width)} ${2 * Math.floor(index / width)}h2v2h-2z`;
  return inks.map((ink, index) => (ink === CLEAR ? '' : squareAt(index))).join('');
}

export const SWORD_ICON: string = traced(
  `
    .......www
    ......wwww
    .....wwwww
    .w..wwwww.
    .ww.wwww..
    ..ww.ww...
    ...ww.....
    ..w.ww....
    ww...ww...
    ww........`,
);
/** A boot at speed. */
export const DASH_ICON: string = traced(
  `
    ...wwwww..
    ..........
    ww.wwww...
    ...wwww...
    ww.wwww...
    ...wwwww..
    ww.wwwwwww
    ...wwwwwww
    ..........
    ...ww.wwww`,
);
