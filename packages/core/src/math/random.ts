import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's whole state, as plain JSON. */
export type RandomState = readonly number[];

export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `lowest` up to, but not including, `highest`. */
  between(lowest: number, highest: number): number;
  /** A whole number; both bounds are included. */
  integer(lowest: number, highest: number): number;
  chance(probability: number): boolean;
  sign(): 1 | -1;
  pick<Item>(items: readonly Item[]): Item;
  state(): RandomState;
}

/** Carries on from where `random.state()` was taken. */
export function resumeRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  const next = (): number => uniformFloat32(generator);
  return {
    next,
    between: (lowest, highest) => lowest + next() * (highest - lowest),
    integer: (lowest, highest) => lowest + Math.floor(next() * (highest - lowest + 1)),
    chance: (probability) => next() < probability,
    sign: () => (next() < 0.5 ? -1 : 1),
    pick(items) {
      const item = items[Math.floor(next() * items.length)];
      if (item === undefined) throw new RangeError('There is nothing to pick from.');
      return item;
    },
    state: () => generator.getState(),
  };
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, small seeds all begin with nearly the same numbers.
  generator.jump();
  return resumeRandom(generator.getState());
}
