import { CATCH, CATCH_Y } from '@pocket-arcade/core/sleep-rest-study';
import { expect, test } from 'vitest';
import { LIFT, TALL, framingOf } from './framing.ts';
import { shownAside } from './tumble.ts';

const HALF_BASKET = 84;
/** As far as the rules let her go. */
const ENDS = [95, 745];

test.each([190, 270, 600, 840, 1620])(
  'Arti stays whole in a picture %i units wide, as in a tall backdrop',
  (width) => {
    const visible = { x: 420 - width / 2, y: -6, width, height: 540 };
    const framing = framingOf({ visible, tall: false });
    for (const x of ENDS) expect(Math.abs(framing.across(x) - 420) + HALF_BASKET).toBeLessThan(width / 2);
  },
);

test('in an upright frame a fall begins out of sight, and the edge of her reach is at its true distance', () => {
  const framing = framingOf({ visible: TALL, tall: true });
  expect(framing.down(-45) - LIFT + framing.sink).toBeLessThan(TALL.y - 50);
  expect(framing.down(CATCH_Y)).toBe(CATCH_Y);
  expect(shownAside(CATCH.reach, CATCH_Y, framing.spread)).toBe(CATCH.reach);
});
