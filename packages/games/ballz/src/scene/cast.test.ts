import { expect, test } from 'vitest';
import { moodOf } from './cast.ts';

const calm = { dropsLeft: 1, isHit: false, isThreatened: false };

test('the newest row dozes, and blocks within two drops of the rope are afraid', () => {
  const moods = [1, 2, 5, 6, 7].map((row) => moodOf({ row }, calm));
  expect(moods).toEqual(['asleep', 'awake', 'awake', 'scared', 'scared']);
});

test('a block wakes when it is aimed at, flinches when it is hit, and grins when it has won', () => {
  const changes = [{ isThreatened: true }, { isHit: true }, { dropsLeft: 0 }];
  expect(changes.map((change) => moodOf({ row: 1 }, { ...calm, ...change }))).toEqual([
    'awake',
    'hurt',
    'glad',
  ]);
});
