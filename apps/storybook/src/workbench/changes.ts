// A page opens with some props, and a visitor changes them, but only ever to what the game accepts.
import { check, isSame, readReplay, type Quest } from '@pocket-arcade/core';
import type { Bench, Props } from './bench.ts';

/** By prop. Null takes away a prop that the page opened with. */
export type Changes = Props;

export interface Page extends Pick<Bench, 'kinds' | 'defaults'> {
  rules: Bench['title']['rules'];
  /** The props that it opens with. */
  preset: Props;
  /** The options that the title makes of the profile, where no prop gives them. */
  derived?: object | undefined;
}

/** The props to give the game and to write in its code: those that are not at their defaults. */
export function propsWith({ preset, defaults }: Page, changes: Changes): Props {
  const given = Object.entries({ ...preset, ...changes });
  return Object.fromEntries(
    given.filter(([name, value]) => value !== null && !isSame(value, defaults[name])),
  );
}

function optionsWith(page: Page, props: Props): object {
  return check(page.rules.options, { ...page.derived, ...props });
}

function refusalOf(page: Page, changes: Changes): Error | null {
  const props = propsWith(page, changes);
  try {
    optionsWith(page, props);
    if ('replay' in props) readReplay(page.rules, props['replay']);
    return null;
  } catch (thrown) {
    return thrown as Error;
  }
}

export function accepts(page: Page, changes: Changes): boolean {
  return refusalOf(page, changes) === null;
}

/** Leaves out a prop that the page opens with, if it names what the visitor's own profile does not have. */
export function fitted(page: Page): Page {
  if (accepts(page, {})) return page;
  const unfit = Object.keys(page.preset).find((name) => accepts(page, { [name]: null }));
  return {
    ...page,
    preset: Object.fromEntries(Object.entries(page.preset).filter(([name]) => name !== unfit)),
  };
}

/**
 * Sets a prop, or with null leaves it out. Another prop gives way if it has to, as a room of the old level
 * does to a new level. It throws the game's own sentence if the value is wrong.
 */
export function withChange(page: Page, changes: Changes, name: string, value: unknown): Changes {
  const next = { ...changes, [name]: value };
  const refusal = refusalOf(page, next);
  const others = Object.keys(propsWith(page, next)).filter((other) => other !== name);
  const settled = refusal
    ? others.map((other) => ({ ...next, [other]: null })).find((each) => accepts(page, each))
    : next;
  if (!settled) throw refusal;
  const isChange = ([prop, own]: [string, unknown]): boolean => {
    const usual = page.defaults[prop] ?? null;
    return !isSame(own ?? usual, page.preset[prop] ?? usual);
  };
  return Object.fromEntries(Object.entries(settled).filter(isChange));
}

/** Those of some stored changes that this release of the game still takes. */
export function usableOf(page: Page, stored: Changes): Changes {
  const names = Object.keys(page.kinds).filter((name) => name in stored);
  const known = Object.fromEntries(names.map((name) => [name, stored[name]]));
  if (accepts(page, known)) return known;
  return names.reduce((usable: Changes, name) => {
    const next = { ...usable, [name]: stored[name] };
    return accepts(page, next) ? next : usable;
  }, {});
}

function placesIn({ rooms = [], works = [], entities = [] }: Partial<Quest>): string[] {
  const landmarks = entities.filter(({ kind }) => kind === 'landmark');
  return [...rooms.map(({ name }) => name), ...[...works, ...landmarks].map(({ id }) => id)];
}

/** Null if a text may be anything. One that may not names a place in a world, and these are the ones that will do. */
export function namesFor(page: Page, changes: Changes, name: string): string[] | null {
  const without = { ...changes, [name]: null };
  if (!accepts(page, without) || accepts(page, { ...changes, [name]: '?' })) return null;
  const options = Object.values(optionsWith(page, propsWith(page, without)));
  const places = new Set(options.flatMap((option) => placesIn(Object(option))));
  return [...places].filter((place) => place && accepts(page, { ...changes, [name]: place }));
}

function keysIn(data: unknown): string[] {
  if (typeof data !== 'object' || data === null) return [];
  return [...(Array.isArray(data) ? [] : Object.keys(data)), ...Object.values(data).flatMap(keysIn)];
}

/** A game passes over a field that it does not know, but the code for it would not compile. */
export function checkFields({ rules }: Page, name: string, value: unknown): void {
  const known = new Set(keysIn(Reflect.get(check(rules.options, { [name]: value }), name)));
  const stray = keysIn(value).find((key) => !known.has(key));
  if (stray !== undefined) throw new Error(`${name} has no field ${JSON.stringify(stray)}.`);
}
