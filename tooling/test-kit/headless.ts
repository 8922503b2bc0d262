import {
  boardOf,
  check,
  playBack,
  record,
  startRun,
  stepRun,
  toInput,
  viaJson,
  type Driver,
  type Run,
  type Types,
} from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import { expect } from 'vitest';
import { play, randomDriver } from './bots.ts';
import { otherValuesOf, trialsOf } from './option-sets.ts';

const TWO_MINUTES = 7200;
const RANDOM_TICKS = 100_000;
const DAMAGED_SAVES = [null, 7, 'text', [null, 7], {}, { ticks: -1 }];

/** The path of the first value that would not come back whole from JSON, if there is one. */
function findUnplain(value: unknown, path: string): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : path;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (
    typeof value !== 'object' ||
    !(Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)
  )
    return path;
  for (const [key, inner] of Object.entries(value)) {
    const found = findUnplain(inner, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** The autopilot and random input, with each set of options. */
function trialsFor(
  title: Title<Types>,
): { options: object; ticks: number; createDriver: () => Driver<Types> }[] {
  return trialsOf(title.rules.options.fields, TWO_MINUTES).flatMap((trial) =>
    [() => title.autopilot, () => randomDriver(title, 7)].map((createDriver) => ({ ...trial, createDriver })),
  );
}

/** What every title's rules are held to, without a browser. */
export const HEADLESS_CHECKS: Record<string, (title: Title<Types>) => void> = {
  // The live run has all of the input, and the replay only what the rules say that they read.
  'plays a replay back to the state that was recorded'(title) {
    for (const { createDriver, ...trial } of trialsFor(title)) {
      const settings = { seed: 5, ...trial };
      let live: unknown;
      const driver = createDriver();
      const replay = record(title.rules, (state) => driver((live = state)), settings);
      const played = playBack(title.rules, viaJson(replay));
      expect(viaJson(played)).toEqual(viaJson({ state: live, result: replay.result }));
      expect(played.state).not.toEqual(startRun(title.rules, settings).state);
    }
  },

  'resumes a run that was serialised halfway exactly as the original goes on'(title) {
    const { rules } = title;
    for (const { createDriver, options, ticks } of trialsFor(title)) {
      const half = Math.floor(play(rules, createDriver(), { seed: 9, options, ticks }).ticks / 2);
      const driver = createDriver();
      const original = startRun(rules, { seed: 9, options });
      let copy: Run<Types> | undefined;
      while (original.ticks < 2 * half) {
        if (original.ticks === half) copy = viaJson(original);
        const input = viaJson(toInput(driver(original.state)));
        stepRun(rules, original, input);
        if (copy) stepRun(rules, copy, input);
      }
      expect(viaJson(copy)).toEqual(viaJson(original));
    }
  },

  'takes 100,000 ticks of random input, and more with other options, with no throw and no NaN'(title) {
    const { rules } = title;
    const driver = randomDriver(title, 3);
    for (const { options, ticks } of trialsOf(rules.options.fields, RANDOM_TICKS)) {
      let run = startRun(rules, { seed: 0, options });
      for (let tick = 1; tick <= ticks; tick++) {
        const events = stepRun(rules, run, toInput(driver(run.state)));
        const result = rules.result(run.state);
        if (tick % 25 === 0 || result !== null) {
          const all = { state: run.state, snapshot: rules.snapshot(run.state), result, events };
          expect(findUnplain(all, `${JSON.stringify(options)} at tick ${tick}`)).toBeUndefined();
        }
        if (result !== null) run = startRun(rules, { seed: tick, options });
      }
    }
  },

  'has a text for every target, reads back what it saves, and refuses a damaged save'(title) {
    const { rules, text } = title;
    const driver = randomDriver(title, 11);
    const run = startRun(rules, { seed: 2 });
    while (run.ticks < 3000 && rules.result(run.state) === null) {
      stepRun(rules, run, toInput(driver(run.state)));
      if (run.ticks % 50 !== 0) continue;
      const targets = rules.targets?.(run.state) ?? [];
      expect(targets.filter(({ label }) => !(label in text))).toEqual([]);
      expect(new Set(targets.map(({ id }) => id)).size).toBe(targets.length);
      const save = viaJson(rules.save?.write(run.state) ?? null);
      if (save !== null) expect(rules.save?.read(save, rules.save.version)).toEqual(save);
    }
    expect(title.describe(rules.snapshot(run.state), String, run.options)).not.toBe('');
    for (const damaged of DAMAGED_SAVES)
      expect(rules.save?.read(damaged, rules.save.version) ?? null).toBeNull();
  },

  'lists the buttons of its controls, and ranks by the scoring of its rules'({ rules, controls, scoring }) {
    const buttons = Object.values(controls.bindings).flatMap(({ button }) => button ?? []);
    expect(new Set(rules.reads?.buttons)).toEqual(new Set(buttons));
    expect(scoring ?? {}).toMatchObject(rules.scoring ?? {});
    expect(scoring === undefined).toBe(rules.scoring === undefined);
  },

  'gives options that play differently boards of their own, and presentation none'({ rules }) {
    const { scoring, options } = rules;
    const boardFor = (given: object): string =>
      scoring ? boardOf(rules, scoring, check(options, given)) : '';
    const boards = [boardFor({})];
    for (const [name, field] of Object.entries(options.fields ?? {})) {
      const others = otherValuesOf(field).map((value) => boardFor({ [name]: value }));
      if (field.presentation === true) expect(others.filter((board) => board !== boards[0])).toEqual([]);
      else if (scoring && !field.skips) boards.push(...others);
    }
    expect([...new Set(boards)]).toEqual(boards);
  },
};
