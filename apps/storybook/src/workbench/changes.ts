// A page opens with some props, and a visitor changes them, but only ever to what the game accepts.
import { check, isSame, readReplay } from '@pocket-arcade/core';
import type { Bench, Props } from './bench.ts';

/** By prop. Null takes away a prop that the page opened with. */
export type Changes = Props;

export interface Page extends Pick<Bench, 'kinds' | 'defaults'> {
  rules: Bench['title']['rules'];
  /** The props that it opens with. */
  preset: Props;
}

/** The props to give the game and to write in its code: those that are not at their defaults. */
export function propsWith({ preset, defaults }: Page, changes: Changes): Props {
  const given = Object.entries({ ...preset, ...changes });
  return Object.fromEntries(
    given.filter(([name, value]) => value !== null && !isSame(value, defaults[name])),
  );
}

function refusalOf(page: Page, changes: Changes): Error | null {
  const props = propsWith(page, changes);
  try {
    check(page.rules.options, props);
    if ('replay' in props) readReplay(page.rules, props['replay']);
    return null;
  } catch (thrown) {
    return thrown as Error;
  }
}

export function accepts(page: Page, changes: Changes): boolean {
  return refusalOf(page, changes) === null;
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

/** Null if a text may be anything. One that may not is the name of a room, and these are the ones that will do. */
export function namesFor(page: Page, changes: Changes, name: string): string[] | null {
  const without = { ...changes, [name]: null };
  if (!accepts(page, without) || accepts(page, { ...changes, [name]: '?' })) return null;
  const options = check(page.rules.options, propsWith(page, without));
  const rooms = Object.values(options).flatMap((option): { name: string }[] => Object(option).rooms ?? []);
  return [...new Set(rooms.map((room) => room.name))].filter(
    (room) => room && accepts(page, { ...changes, [name]: room }),
  );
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
