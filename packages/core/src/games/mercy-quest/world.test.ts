import { describe, expect, test } from 'vitest';
import {
  ENDINGS,
  SPECIES,
  checkQuest,
  entitiesOf,
  readQuest,
  startRun,
  stepRun,
  toInput,
} from '../../index.ts';
import { autopilot, createAutopilot, rules } from './index.ts';
import { fingerprintOf } from './level.ts';
import file from './levels/supper-bell.json' with { type: 'json' };
import sample from './samples/save-v1.json' with { type: 'json' };

const world = readQuest(file);
const creatures = entitiesOf(world, 'creature');

function finish(driver, options = {}) {
  const run = startRun(rules, { seed: 1, options });
  let killsAtBoss = null;
  while (!rules.result(run.state) && run.ticks < 40_000) {
    stepRun(rules, run, toInput(driver(run.state)));
    if (run.state.actors.some(({ kind }) => kind === 'boss')) killsAtBoss ??= run.state.kills.length;
  }
  return { ...rules.result(run.state), killsAtBoss };
}

describe('the shipped world', () => {
  test('has no problem at all, a way with no kill and a way with all', () => {
    expect(checkQuest(world)).toEqual({
      playable: true,
      problems: [],
      ending: 'yes',
      solution: expect.any(Array),
      noKillRoute: 'yes',
      allKillRoute: 'yes',
    });
  });

  test('has at least 16 named rooms in three areas, every species, and words for every creature and ending', () => {
    expect(new Set(world.rooms.map(({ name }) => name).filter(Boolean)).size).toBeGreaterThanOrEqual(16);
    expect(new Set(world.rooms.map(({ area }) => area))).toEqual(new Set(['meadow', 'marsh', 'keep']));
    expect(new Set(creatures.map(({ species }) => species))).toEqual(new Set(SPECIES));
    expect(creatures.filter(({ message }) => !message)).toEqual([]);
    expect(Object.keys(world.endings)).toEqual(ENDINGS);
  });

  test('keeps its last warnings for when every creature is dead', () => {
    const thresholds = entitiesOf(world, 'trigger').map(({ fewestKills }) => fewestKills);
    expect(Math.max(...thresholds)).toBe(creatures.length);
  });

  test.each([
    ['mercy', autopilot, 0, null],
    ['regret', createAutopilot(creatures.length - 1), creatures.length - 1, null],
    ['reckoning', createAutopilot(Infinity), creatures.length, creatures.length],
  ])(
    'is played to the ending %s by an autopilot, and has a boss only once all are dead',
    (ending, driver, kills, killsAtBoss) => {
      const result = finish(driver);
      expect(result).toMatchObject({ ending, kills, killsAtBoss, words: world.endings[ending] });
      expect(result.score).toBeGreaterThan(0);
    },
  );

  test('carries on from a save of version 1', () => {
    const { state } = startRun(rules, { seed: 1, save: rules.save.read(sample.data, sample.version) });
    expect(rules.snapshot(state)).toMatchObject({
      room: 'Four Ways',
      kills: 1,
      keys: { blue: 1 },
      resumed: true,
    });
    expect(rules.save.write(state)).toEqual(sample.data);
    expect(rules.save.read({ ...sample.data, kills: 3 }, 1)).toBeNull();
  });

  test('keeps the name that saves and scores are stored under, and all that a save can name', () => {
    const { options } = startRun(rules, { seed: 1 });
    expect([rules.save.slot(options), fingerprintOf(structuredClone(file))]).toEqual(['gps66w', 'gps66w']);
    const numbered = Object.entries({ key: 4, door: 8, heart: 10, trigger: 20, checkpoint: 6 }).flatMap(
      ([kind, count]) => Array.from({ length: count }, (_, index) => `${kind}-${index + 1}`),
    );
    expect(world.entities.map(({ id }) => id)).toEqual(expect.arrayContaining([...numbered, 'the-mourner']));
    // One more, and a save in which all are dead would lose its boss.
    expect(creatures).toHaveLength(36);
  });
});

describe('a run opened part of the way through', () => {
  test('can begin in any room', () => {
    for (const { name } of world.rooms)
      expect(rules.snapshot(startRun(rules, { seed: 1, options: { startRoom: name } }).state).room).toBe(
        name,
      );
  });

  test('holds the keys that it needs to be finished', () => {
    expect(finish(createAutopilot(1), { startRoom: 'The Long Table' }).ending).toBe('regret');
  });

  test.each(ENDINGS)('is seconds from the ending %s, and has no score', (ending) => {
    expect(finish(autopilot, { startEnding: ending })).toMatchObject({ ending, seconds: 0, score: null });
  });

  test("has its ghosts, and neither reads nor writes a visitor's save", () => {
    const { state, options } = startRun(rules, { seed: 1, options: { startKills: 5 }, save: sample.data });
    expect([state.ghosts.length, state.resumed, rules.save.write(state)]).toEqual([5, false, null]);
    expect(rules.save.slot(options)).not.toBe(rules.save.slot(startRun(rules, { seed: 1 }).options));
  });
});
