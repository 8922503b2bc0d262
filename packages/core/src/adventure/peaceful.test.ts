// A title with no fighting is made of the same parts, and loads none of it.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { optionsOf, playBack, record } from '../index.ts';
import { draw } from '../quest/testbed/draw.ts';
import { gate, person, say, tokens } from '../quest/testbed/story.ts';
import {
  PEACEFUL_SYSTEMS,
  arrive,
  centreOf,
  createPilot,
  homeOf,
  newState,
  open,
  outcomeOf,
  playWith,
  worldOf,
  worldOr,
} from './index.ts';

const things = {
  a: person(say('lacks gem', 'give gem')),
  x: gate('lacks gem'),
  w: { kind: 'thing', work: 'loom' },
  m: { kind: 'landmark', id: 'square' },
};
const town = {
  ...draw(['w..a#...', 'Pkm.x.DG', '..c.#.##'], things),
  peaceful: true,
  tokens: tokens({ gem: 1 }),
};
const OPTIONS = {
  level: { type: 'data', shape: 'world', initial: null },
  startAt: { type: 'text', initial: null },
};

const rules = {
  ...playWith(PEACEFUL_SYSTEMS),
  id: 'stroll',
  version: 1,
  options: optionsOf(OPTIONS, { world: worldOr(town) }),
  init({ options, save }) {
    const state = newState(options);
    const id = worldOf(options.level).ids.get(options.startAt);
    arrive(state, id === undefined ? open(state, save) : centreOf(homeOf(state, id)));
    return state;
  },
  result: outcomeOf,
};

test('a peaceful title has its own options and starting place, and its autopilot sees everything', () => {
  const replay = record(rules, createPilot(), { seed: 1, ticks: 2000, options: { startAt: 'square' } });
  expect(playBack(rules, { ...replay, ticks: 0, changes: [] }).state.player.transform).toMatchObject(
    centreOf([2, 1]),
  );
  expect(replay.result).toMatchObject({ ending: 'mercy', peaceful: { met: 2, of: 2 } });
});

test('nothing that it is made of imports the fighting', () => {
  const parts = ['rules.ts', 'systems/peaceful.ts', 'autopilot.ts', 'save.ts', 'outcome.ts', 'level.ts'];
  const files = new Set(parts.map((part) => join(import.meta.dirname, part)));
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g))
      if (join(dirname(file), name).startsWith(import.meta.dirname)) files.add(join(dirname(file), name));
  }
  const names = [...files].map((file) => relative(import.meta.dirname, file));
  expect(names).toContain('talk.ts');
  expect(names.filter((name) => name.startsWith('fighting'))).toEqual([]);
});
