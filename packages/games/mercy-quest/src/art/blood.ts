// The grid is in the figures' inks.
import { RED, layered, oval, remembered, type Layer } from '@pocket-arcade/adventure';
import type { Sprite } from '@pocket-arcade/stage';

export const POOL_SIZES = 5;
const GLINT = RED.light.repeat(2);

const SPATTER = `
  R.....................
  ......................
  .....................R
  ..RR..................`;

export const pool: (size: number, variant: number) => Sprite = remembered((size, variant) => {
  const [width, height, side] = [6 + 2 * size, 4 + size, variant === 1 ? -1 : 1];
  const blot = (across: number, up: number, x: number, y: number): Layer => [
    layered(across, up, [oval(across, up, RED.dark), 0, 0], [oval(across - 2, up - 2, RED.mid), 1, 1]),
    13 + x - across / 2,
    8 + y - up / 2,
  ];
  return layered(
    26,
    16,
    size > 1 && blot(4 + size, 2 + size, side * 1.6 * size, 2 - variant),
    size > 2 && blot(2 + size, 4, -side * 1.7 * size, 1 + variant),
    blot(width, height, 0, 0),
    size > 2 && [GLINT, 10, 6],
    [SPATTER, 2, 3 + 3 * variant],
  );
});
