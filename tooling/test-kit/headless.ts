import {
  playBack,
  record,
  startRun,
  stepRun,
  toInput,
  type Driver,
  type Run,
  type Types,
} from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import { expect } from 'vitest';
import { play, randomDriver } from './bots.ts';

const TWO_MINUTES = 7200;
const RANDOM_TICKS = 100_000;

function viaJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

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

function drivers(title: Title<Types>): (() => Driver<Types>)[] {
  return [() => title.autopilot, () => randomDriver(title, 7)];
}

/** What every title's rules are held to, without a browser. */
export const HEADLESS_CHECKS: Record<string, (title: Title<Types>) => void> = {
  'plays a replay back to the state that was recorded'(title) {
    for (const createDriver of drivers(title)) {
      const settings = { seed: 5, ticks: TWO_MINUTES };
      const live = play(title.rules, createDriver(), settings);
      const played = playBack(title.rules, viaJson(record(title.rules, createDriver(), settings)));
      expect(viaJson(played)).toEqual(viaJson({ state: live.state, result: live.result }));
      expect(played.state).not.toEqual(startRun(title.rules, settings).state);
    }
  },

  'resumes a run that was serialised halfway exactly as the original goes on'(title) {
    const { rules } = title;
    for (const createDriver of drivers(title)) {
      const half = Math.floor(play(rules, createDriver(), { seed: 9, ticks: TWO_MINUTES }).ticks / 2);
      const driver = createDriver();
      const original = startRun(rules, { seed: 9 });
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

  'takes 100,000 ticks of random input with no throw and no NaN'(title) {
    const { rules } = title;
    const driver = randomDriver(title, 3);
    let run = startRun(rules, { seed: 0 });
    for (let tick = 1; tick <= RANDOM_TICKS; tick++) {
      const events = stepRun(rules, run, toInput(driver(run.state)));
      const result = rules.result(run.state);
      if (tick % 25 === 0 || result !== null) {
        const all = { state: run.state, snapshot: rules.snapshot(run.state), result, events };
        expect(findUnplain(all, `tick ${tick}`)).toBeUndefined();
      }
      if (result !== null) run = startRun(rules, { seed: tick });
    }
  },

  'has a text for every target and reads back what it saves'(title) {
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
  },
};
