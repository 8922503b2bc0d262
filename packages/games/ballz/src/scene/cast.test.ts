import { expect, test } from 'vitest';
import { moodOf } from './cast.ts';

function moodIn(row, { dropsLeft = 1, isHit = false, isThreatened = false } = {}) {
  return moodOf({ row }, dropsLeft, isHit, isThreatened);
}

test('the newest row dozes, and blocks within two drops of the rope are afraid', () => {
  const moods = [1, 2, 5, 6, 7].map((row) => moodIn(row));
  expect(moods).toEqual(['asleep', 'awake', 'awake', 'scared', 'scared']);
});

test('a block wakes when it is aimed at, flinches when it is hit, and grins when it has won', () => {
  const changes = [{ isThreatened: true }, { isHit: true }, { dropsLeft: 0 }];
  expect(changes.map((change) => moodIn(1, change))).toEqual(['awake', 'hurt', 'glad']);
});
