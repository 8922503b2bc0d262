// What shows a newcomer the way. The grids are in the figures' inks.
import { inked, remembered, shaded } from '@pocket-arcade/adventure';
import type { Direction } from '@pocket-arcade/core';
import { inkAt, type Sprite } from '@pocket-arcade/stage';

export const HAND = `
  ..ww......
  ..ww......
  ..ww......
  ..wwWwWw..
  ..wwwwwwWw
  w.wwwwwwww
  wwwwwwwwww
  .wwwwwwwwW
  ..wwwwwwW.
  ...WWWWW..`;

const ARROW = `
  ...w...
  ..wwl..
  .wwlll.
  wwlllyy
  ..lly..
  ..lly..
  ..lyy..`;

export const arrow: (way: Direction) => Sprite = remembered((way) => {
  const up = inked(ARROW);
  const { width, height } = up;
  if (way === 'up' || way === 'down')
    return shaded(width, height, (x, y) => inkAt(up, x, way === 'up' ? y : height - 1 - y));
  return shaded(height, width, (x, y) => inkAt(up, y, way === 'left' ? x : height - 1 - x));
});
