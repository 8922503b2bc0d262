import { expect, test } from 'vitest';
import { cellUnder, worldOf } from '../../adventure/index.ts';
import { record, standardLegend, startRun } from '../../index.ts';
import { autopilot, makeTown, rules } from './index.ts';

function profileOf(works) {
  return {
    name: 'Your Name',
    skills: ['Drawing'],
    links: [{ label: 'Blog', url: '/blog' }],
    works: Array.from({ length: works }, (_, place) => ({ id: `w${place}`, title: `Work ${place}` })),
  };
}

test.each([
  [0, 1],
  [1, 2],
  [6, 3],
  [13, 4],
  [40, 5],
  [60, 6],
])('the autopilot stops at each of %i exhibits, and then takes the ferry', (count, seed) => {
  const profile = profileOf(count);
  const { result } = record(rules, autopilot, {
    seed,
    ticks: 60_000,
    options: { level: makeTown(profile, { seed }) },
  });
  expect(result.works).toEqual({ seen: profile.works.map(({ id }) => id), of: count });
  expect(result.words.title).toBe('Come back soon');
  expect(result.seconds).toBeLessThan(3 * 60 + 20 * count);
});

test('without a world it is a town to let', () => {
  expect(startRun(rules, { seed: 9 }).options.level.name).toBe('Nobody’s Town');
});

test('startAt opens where a press looks at that work, or at a landmark, and names an id that is neither', () => {
  const level = makeTown(profileOf(20), { seed: 1 });
  const opened = (startAt) => startRun(rules, { seed: 1, options: { level, startAt } }).state;
  for (const { id } of level.works) {
    const { listener } = rules.snapshot(opened(id));
    expect(level.entities.find((entity) => entity.id === listener).work).toBe(id);
  }
  const ferry = level.entities.find(({ id }) => id === 'ferry');
  expect(cellUnder(opened('ferry').player.transform)).toEqual(worldOf(level).atlas.cellOf(ferry));
  expect(() => opened('w20')).toThrow(
    'startAt must be the id of a work or a landmark of the town, not "w20".',
  );
});

test('nobody is hurt in a world that was made for fighting', () => {
  const level = {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Den',
    roomSize: [8, 3],
    legend: standardLegend(),
    rooms: [{ at: [0, 0], rows: Array(3).fill('........') }],
    entities: [
      { id: 'hero', kind: 'player', room: [0, 0], at: [0, 1], health: 1 },
      {
        id: 'foe',
        kind: 'creature',
        room: [0, 0],
        at: [3, 1],
        species: 'knight',
        damage: 9,
        follow: { speed: 4 },
      },
      { id: 'bell', kind: 'goal', room: [0, 0], at: [7, 1] },
    ],
  };
  const walk = () => ({ seat: { move: { x: 0.25, y: 0 }, pressed: ['sword'] } });
  expect(record(rules, walk, { seed: 1, ticks: 900, options: { level } }).result).toMatchObject({
    deaths: 0,
    kills: 0,
  });
});
