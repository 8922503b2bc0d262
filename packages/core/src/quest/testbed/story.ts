// A short way to write stories in tests: `say('has gem, lacks 2 coin', 'take gem, give 2 coin, warp cave')`.
import type { Condition, Effect } from '../story.ts';

function wordsOf(list: string): string[][] {
  return list.split(',').flatMap((each) => (each.trim() ? [each.trim().split(' ')] : []));
}

function amountOf(words: readonly string[]): { token: string; count: number } {
  const count = Number(words[0]);
  return count ? { token: words.slice(1).join(' '), count } : { token: words.join(' '), count: 1 };
}

export function when(conditions: string): Condition[] {
  return wordsOf(conditions).map(([type, ...rest]) => ({
    type: type === 'has' ? 'has' : 'lacks',
    ...amountOf(rest),
  }));
}

function effectOf([type, ...rest]: readonly string[]): Effect {
  if (type === 'end') return { type, title: rest.join(' '), text: '' };
  if (type === 'warp') return { type, to: rest.join(' ') };
  return { type: type === 'give' ? 'give' : 'take', ...amountOf(rest) };
}

/** A branch, or a choice. It has one page, unless `more` says otherwise. */
export function say(conditions: string = '', effects: string = '', more: object = {}): object {
  return { when: when(conditions), effects: wordsOf(effects).map(effectOf), pages: ['Well now.'], ...more };
}

export function person(...branches: object[]): object {
  return { kind: 'person', branches };
}

/** Open while the conditions fail. */
export function gate(conditions: string): object {
  return { kind: 'thing', look: 'gate', when: when(conditions) };
}

export function lever(flag: string): object {
  const branches = [
    say(`has ${flag}`, `take ${flag}`, { pages: [] }),
    say('', `give ${flag}`, { pages: [] }),
  ];
  return { kind: 'thing', look: 'lever', branches };
}

/** From `{ gem: 1, coin: 9 }`, which gives the most of each. */
export function tokens(mosts: Record<string, number>): object[] {
  return Object.entries(mosts).map(([name, most]) => ({ name, most }));
}
