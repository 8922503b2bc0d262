import { afterEach, expect, test, vi } from 'vitest';
import { rehearse } from '../view/slices.ts';
import { mapInSteps, once, onceInSteps } from './kept.ts';

afterEach(() => void vi.restoreAllMocks());

test('a thing is made at the first call, and never again', () => {
  const make = vi.fn<() => object>(() => ({}));
  const kept = once(make);
  expect(make).not.toHaveBeenCalled();
  expect(kept()).toBe(kept());
  expect(make).toHaveBeenCalledOnce();
});

test('steps that a rehearsal puts down are carried on, and none is done twice', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const done: number[] = [];
  const kept = onceInSteps(() =>
    mapInSteps([1, 2, 3], (item) => {
      now += 100;
      done.push(item);
      return 2 * item;
    }),
  );
  expect([rehearse(kept), done]).toEqual([false, [1]]);
  expect([kept(), done]).toEqual([
    [2, 4, 6],
    [1, 2, 3],
  ]);
  expect(rehearse(kept)).toBe(true);
});

test('steps that have thrown begin again', () => {
  let isBroken = true;
  const kept = onceInSteps(() =>
    mapInSteps([1, 2], (item) => {
      if (isBroken && item === 2) throw new Error('No room.');
      return item;
    }),
  );
  expect(kept).toThrow('No room.');
  isBroken = false;
  expect(kept()).toEqual([1, 2]);
});
