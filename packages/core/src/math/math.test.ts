import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, createRandom, fold, quantise, resumeRandom, sin, wrap } from '../index.ts';

const number = fc.integer({ min: -1e8, max: 1e8 }).map((whole) => whole / 1e5);

test("our sine and cosine agree with the engine's to 12 places", async () => {
  await fc.assert(
    fc.property(number, (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("our atan2 agrees with the engine's, on the axes too", async () => {
  const part = fc.oneof(number, fc.constant(0));
  await fc.assert(
    fc.property(part, part, (y, x) => {
      expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 13);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('wrap, fold and quantise stay in their ranges', () => {
  expect([wrap(-1, 4), wrap(9, 4), fold(13, 0, 10), fold(-3, 0, 10), fold(24, 0, 10)]).toEqual([
    3, 1, 7, 3, 4,
  ]);
  expect([quantise(0.3, 4), quantise(-0.01, 4)]).toEqual([0.25, 0]);
});

test('small seeds begin all over the range', () => {
  const tenths = new Set(
    Array.from({ length: 100 }, (_, seed) => Math.floor(createRandom(seed).next() * 10)),
  );
  expect(tenths.size).toBe(10);
});

test('a generator carries on the same from its state in JSON', () => {
  const original = createRandom(42);
  original.next();
  const copy = resumeRandom(JSON.parse(JSON.stringify(original.state())));
  expect([copy.next(), copy.integer(0, 1e6)]).toEqual([original.next(), original.integer(0, 1e6)]);
});

test('integer includes both bounds and nothing else', () => {
  const random = createRandom(3);
  expect(new Set(Array.from({ length: 200 }, () => random.integer(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});
