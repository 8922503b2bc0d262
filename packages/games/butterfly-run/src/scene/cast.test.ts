import { CLEAR, inkAt } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { FEET } from '../art/girl.ts';
import { PAINT } from '../palette.ts';
import { butterflyOf, placeOf } from './cast.ts';
import { KIT } from './kit.ts';

function isTouching(girl, height) {
  const [wings] = KIT.companion();
  const { x, y } = butterflyOf({ height, startle: 0 }, 0);
  const left = Math.round(x - (wings.width >> 1) - GIRL_X + FEET.x);
  const top = Math.round(y - (wings.height >> 1) - GROUND_Y + height / UNITS_A_PIXEL + FEET.y);
  return girl.inks.some(
    (ink, at) =>
      ink !== CLEAR && inkAt(wings, (at % girl.width) - left, Math.floor(at / girl.width) - top) !== CLEAR,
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

test('the butterfly floats clear of her, running or jumping', () => {
  const { run, rise } = KIT.girl();
  expect(run.filter((pose) => isTouching(pose, 0))).toEqual([]);
  expect(isTouching(rise, 210)).toBe(false);
});

test('as she runs, her head is drawn below a low flyer', () => {
  const flyer = placeOf({ kind: 'drone', x: 0, y: 104, spent: false }, 0);
  const underside = flyer.y + KIT.things().drone[0].height / 2;
  for (const { inks, width } of KIT.girl().run) {
    const crown = inks.findIndex((ink, at) => at % width >= FEET.x && ink !== CLEAR);
    expect(GROUND_Y - FEET.y + 1 + Math.floor(crown / width)).toBeGreaterThan(underside);
  }
});
