import { CATCH, CATCH_Y } from '@pocket-arcade/core/sleep-rest-study';
import { expect, test } from 'vitest';
import { shownAside } from './tumble.ts';

test('a thing passes beside her face, and looks within reach only when it is', () => {
  const faceY = CATCH_Y - 80;
  for (let aside = 10; aside < 200; aside++) {
    expect(shownAside(aside, 0)).toBe(aside);
    expect(shownAside(-aside, faceY)).toBeLessThan(-80);
    expect(shownAside(aside, faceY) <= CATCH.reach).toBe(aside <= CATCH.reach);
  }
});
