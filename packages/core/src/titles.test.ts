import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardOf, check, playBack, pointerAt, record, verify } from './index.ts';
import { titles } from './titles.ts';

const load = (slug) => titles.find((title) => title.slug === slug).load();
const sample = (slug, name) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/games/${slug}/samples/format-1/${name}.json`, 'utf8'));

test.each(titles)('$slug lists its options as plain data, which are those of its rules', async (title) => {
  const { rules, autopilot } = await title.load();
  expect([rules.id, rules.options.fields]).toEqual([title.slug, JSON.parse(JSON.stringify(title.options))]);
  expect(record(rules, autopilot, { seed: 1, ticks: 5 }).ticks).toBe(5);
});

test.each([
  ['blindspot-pong', 'default', 'all', 3220],
  ['blindspot-pong', 'two-players', 'opponent-human-target-2', 1000],
  ['space-breakout', 'default', 'all', 3605],
  ['space-breakout', 'mashing', 'ground-200', 170],
  ['three-pigs', 'default', '6-7-4-straw-sticks-brick', 6145],
  ['ballz', 'hard', 'hard-80', 84],
  ['mercy-quest', 'own-world', 'xqa59u', 4492],
  ['sleep-rest-study', 'default', '8-1', 101],
  ['butterfly-run', 'default', '3-2-24', 3170],
  ['bubbles', 'default', 'touch-10-3', 19_567],
])("%s's released replay %s verifies on the board %s", async (slug, name, board, score) => {
  const { replay } = sample(slug, `replay-${name}`);
  const lowerIsBetter = slug === 'bubbles';
  expect(verify((await load(slug)).rules, replay)).toEqual({
    board,
    score,
    lowerIsBetter,
    ticks: replay.ticks,
  });
});

test.each([
  ['space-breakout', 'aurora', 'startIn skips ahead'],
  ['sleep-rest-study', 'finals', 'startWeek skips ahead'],
  ['butterfly-run', 'forest', 'startAt skips ahead'],
  ['mercy-quest', 'rehearsal', 'startEnding skips ahead'],
  ['mercy-quest', 'from-a-save', 'a save that the replay does not earn'],
  ['ballz', 'from-a-save', 'a save that the replay does not earn'],
  ['granny-maze', 'default', 'granny-maze has no score to verify.'],
])("%s's released replay %s is not ranked", async (slug, name, reason) => {
  const { rules } = await load(slug);
  expect(() => verify(rules, sample(slug, `replay-${name}`).replay)).toThrow(reason);
});

describe('a forgery', () => {
  const edited = (slug, changes) => {
    const { replay } = sample(slug, 'replay-from-a-save');
    return { ...replay, save: { version: 1, data: { ...replay.save.data, ...changes } } };
  };

  test("of Ballz' save plays back as 100,000, and is refused", async () => {
    const { rules } = await load('ballz');
    const lost = {
      balls: 100_000,
      blocks: [{ column: 0, row: 8, strength: 1 }],
      rings: [],
      volley: null,
      waitTicks: 0,
    };
    const forged = edited('ballz', lost);
    expect(playBack(rules, forged).result.score).toBe(100_000);
    expect(() => verify(rules, forged)).toThrow('The run begins from a save that the replay does not earn.');
  });

  test("that pads Mercy Quest's rooms plays back as a fortune, and is refused", async () => {
    const { rules } = await load('mercy-quest');
    const { seen } = sample('mercy-quest', 'replay-from-a-save').replay.save.data;
    const forged = edited('mercy-quest', { seen: [...seen, ...Array(5000).fill('')] });
    expect(playBack(rules, forged).result.score).toBeGreaterThan(200_000);
    expect(() => verify(rules, forged)).toThrow('The run begins from a save that the replay does not earn.');
  });

  test('that asks for two hours of a thousand balls is refused', async () => {
    const { rules } = await load('ballz');
    const forged = {
      ...sample('ballz', 'replay-default').replay,
      ticks: 432_000,
      options: { startingBalls: 1000 },
    };
    expect(() => verify(rules, forged)).toThrow('The run is too long to check');
  });

  test('that asks for two hours in a crowded world is refused, where the shipped world gets them', async () => {
    const { rules } = await load('mercy-quest');
    const { replay } = sample('mercy-quest', 'replay-own-world');
    const { level } = replay.options;
    const creature = level.entities.find(({ kind }) => kind === 'creature');
    const crowd = Array.from({ length: 99 }, (_, index) => ({ ...creature, id: `crowd-${index}` }));
    const options = { level: { ...level, entities: [...level.entities, ...crowd] } };
    expect(() => verify(rules, { ...replay, ticks: 432_000, options })).toThrow(
      'The run is too long to check',
    );
    expect(rules.scoring.effort(check(rules.options, {}))).toBeLessThanOrEqual(1);
  });

  test("that makes a host's thing kinder lands on another board, and renaming it does not", async () => {
    const { rules } = await load('sleep-rest-study');
    const boardFor = (thing) =>
      boardOf(
        rules,
        rules.scoring,
        check(rules.options, { things: [{ id: 'flu', caught: { joy: -9 }, ...thing }] }),
      );
    expect(boardFor({ caught: { joy: 9 } })).not.toBe(boardFor({}));
    expect(boardFor({ name: 'Grippe', icon: 'M0 0h9' })).toBe(boardFor({}));
  });
});

test.each([
  ['blindspot-pong', { names: ['Secret'] }],
  ['three-pigs', { picture: '/Secret.png' }],
  ['cozy-cafe', { artworks: [{ src: '/Secret.png', title: 'Secret' }], quotes: 'Secret' }],
  ['sleep-rest-study', { things: [{ id: 'flu', name: 'Secret', caught: {} }] }],
])("%s's names and pictures enter no replay", async (slug, options) => {
  const { rules, autopilot } = await load(slug);
  expect(JSON.stringify(record(rules, autopilot, { seed: 1, ticks: 9, options }))).not.toContain('Secret');
});

test("Pong's replay holds only the half of the pointer that it reads", async () => {
  const { rules } = await load('blindspot-pong');
  let tick = 0;
  const dragging = () => ({
    seat: { pointer: pointerAt(++tick, 2 * tick, { dx: 1, dy: 2, down: tick > 1 }) },
  });
  expect(record(rules, dragging, { seed: 1, ticks: 3 }).changes).toEqual([
    { tick: 1, seats: [{ pointer: { y: 4, down: true } }] },
    { tick: 2, seats: [{ pointer: { y: 6 } }] },
  ]);
});

test('every title has a stored replay in each format that it was released with', () => {
  const countOf = (format) =>
    globSync(`games/*/samples/format-${format}`, { cwd: import.meta.dirname }).length;
  expect([countOf(1), countOf(2)]).toEqual([12, titles.length]);
});
