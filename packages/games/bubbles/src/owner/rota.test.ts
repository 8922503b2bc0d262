import { expect, test } from 'vitest';
import { createRota } from './rota.ts';

function showingAfter(rota, score) {
  for (let tick = 0; tick < 600; tick++) rota.tick(score);
  return rota.clams.map(({ showing, open }) => (open === 1 ? showing : null));
}

test('the clams stay shut until the first touch, open in turn, and then change their works', () => {
  const rota = createRota(3, 12, 30);
  expect([0, 1, 5, 7].map((score) => showingAfter(rota, score))).toEqual([
    [null, null, null],
    [0, null, null],
    [0, 1, 2],
    [3, 1, 2],
  ]);
});

test.each([
  [0, []],
  [1, [0]],
])('%i works have as many clams', (works, showing) => {
  expect(showingAfter(createRota(3, works, 30), 30)).toEqual(showing);
});
