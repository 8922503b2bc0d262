import { standardLegend, startRun } from '@pocket-arcade/core';
import { CELL, rules, worldOf } from '@pocket-arcade/core/mercy-quest';
import { expect, test } from 'vitest';
import { planOf } from './plan.ts';
import { SITE } from './sites.ts';

function ownerWith(works, skills = []) {
  return {
    name: 'Your Name',
    links: [],
    skills,
    works: Array.from({ length: works }, (_, place) => ({ title: `${place}` })),
  };
}

function levelOf(rows) {
  const level = rows && {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Yard',
    roomSize: [rows[0].length, rows.length],
    legend: standardLegend(),
    rooms: [{ at: [0, 0], rows }],
    entities: [{ id: 'hero', kind: 'player', room: [0, 0], at: [1, 1] }],
  };
  return startRun(rules, { seed: 1, options: level && { level } }).state.options.level;
}

const hangingsIn = (level, owner) => level.rooms.flatMap(planOf(level, owner));

test('the shipped world shows the owner once, a dozen works and every skill', () => {
  const hangings = hangingsIn(levelOf(), ownerWith(12, ['Go', 'C']));
  const count = (kind) =>
    new Set(hangings.filter((each) => each.kind === kind).map(({ work, skill }) => work ?? skill)).size;
  expect(['owner', 'work', 'skill'].map(count)).toEqual([1, 12, 2]);
});

test('nothing hangs over a way or an entity', () => {
  const level = levelOf();
  const { atlas } = worldOf(level);
  const covered = hangingsIn(level, ownerWith(60)).flatMap(({ x, y }) =>
    Array.from({ length: SITE.width * SITE.height }, (_, at) => [
      x / CELL + (at % SITE.width),
      y / CELL + Math.floor(at / SITE.width),
    ]),
  );
  const taken = new Set(level.entities.map((entity) => atlas.cellOf(entity).join()));
  const isWay = (cell) =>
    atlas.tilesAt(...cell).some(({ look }) => ['path', 'bridge', 'carpet'].includes(look));
  expect(covered.filter((cell) => taken.has(cell.join()) || isWay(cell))).toEqual([]);
});

test("a host's world of one room hangs works on its wall, lays them on open ground, or has no room for them", () => {
  const ground = Array(9).fill('.'.repeat(16));
  const flatsIn = (rows) => hangingsIn(levelOf(rows), ownerWith(2)).map(({ isFlat }) => isFlat);
  expect(flatsIn(['#'.repeat(16), ...ground]).slice(0, 2)).toEqual([false, false]);
  expect(flatsIn(ground)).toEqual([true, true, true]);
  expect(flatsIn(['...', '...'])).toEqual([]);
});
