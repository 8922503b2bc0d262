import { GARDEN, PLANK, WALL } from '@pocket-arcade/core/three-pigs';
import { expect, test } from 'vitest';
import { CAMERAS } from './camera.ts';

test.each(Object.entries(CAMERAS))(
  'the %s camera draws the apple where it meets the wall and the plank',
  (_, { zoom, ground, place }) => {
    for (const [by, x, y] of [
      [zoom, WALL.x, WALL.y],
      [zoom, WALL.x + WALL.width, WALL.y + WALL.height],
      [ground, GARDEN.left, PLANK.y],
      [ground, 500, PLANK.y],
    ])
      expect(place({ x, y })).toEqual({
        x: expect.closeTo(by.x + by.scale * x),
        y: expect.closeTo(by.y + by.scale * y),
      });
  },
);
