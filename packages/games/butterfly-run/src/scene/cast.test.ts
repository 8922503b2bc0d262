import { CLEAR, inkAt } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { FEET } from '../art/girl.ts';
import { PAINT } from '../palette.ts';
import { butterflyOf } from './cast.ts';
import { KIT } from './kit.ts';

function isTouching(girl, height, startle) {
  const [wings] = KIT.rider();
  const { x, y } = butterflyOf({ height, startle }, 0);
  const left = Math.round(x - (wings.width >> 1) - GIRL_X + FEET.x);
  const top = Math.round(y - (wings.height >> 1) - GROUND_Y + height / UNITS_A_PIXEL + FEET.y);
  const back = Array.from({ length: 8 }, (_, row) => [FEET.x - 4, FEET.y - 19 + row]);
  return back.some(
    ([column, row]) => inkAt(girl, column, row) !== CLEAR && inkAt(wings, column - left, row - top) !== CLEAR,
  );
}

test('no pose is cut off by the top or the sides of its sprite', () => {
  const clipped = Object.entries(KIT.girl()).filter(([, frames]) =>
    [frames]
      .flat()
      .some(({ width, inks }) =>
        inks.some((ink, at) => (at < width || (at + 1) % width < 2) && ink !== CLEAR && ink !== PAINT.edge),
      ),
  );
  expect(clipped.map(([name]) => name)).toEqual([]);
});

test('the butterfly rides on her back, running or jumping, and leaves it when startled', () => {
  const { run, rise } = KIT.girl();
  expect(run.filter((pose) => !isTouching(pose, 0, 0))).toEqual([]);
  expect([isTouching(rise, 210, 0), isTouching(run[0], 0, 1)]).toEqual([true, false]);
});
