// What two runs must have in common to be compared, and the figure by which they are.
import { boardOf, checkOrNull, hashOf, skippingOption, type Types } from '@pocket-arcade/core';
import type { Measure, Title } from '../title.ts';

/** Undefined for a title that has nothing to compare. Its `raced` part must have loaded. */
export function measureOf<T extends Types>({ raced, scoring }: Title<T>): Measure<T> | undefined {
  return raced?.get()?.measure ?? scoring;
}

/** Of some options, those that a visitor may choose. One that is missing was added later, and is as it begins. */
export function choicesIn<T extends Types>({ rules }: Title<T>, options: unknown): Partial<T['options']> {
  const open = Object.entries(rules.options.fields ?? {}).filter(([, { visitor }]) => visitor);
  const choices = open.map(([name, { initial }]) => [name, Reflect.get(Object(options), name) ?? initial]);
  return Object.fromEntries(choices) as Partial<T['options']>;
}

/** It goes by the board, whose name lasts from one release to the next. */
export function termsOf<T extends Types>({ rules }: Title<T>, options: T['options']): string {
  return hashOf([rules.version, boardOf(rules, rules.scoring ?? { of: () => null }, options)]);
}

/** The host's options with a stranger's choices, or null if those make no game that can be compared. */
export function optionsWith<T extends Types>(
  title: Title<T>,
  hosts: T['options'],
  chosen: unknown,
): T['options'] | null {
  const options = checkOrNull(title.rules.options, { ...hosts, ...choicesIn(title, chosen) });
  return options && !skippingOption(title.rules.options.fields, options) ? options : null;
}
