import type { Fields } from './field.ts';
import { hashOf } from './json.ts';
import { departures } from './options.ts';
import type { Rules, Scoring, Types } from './rules.ts';

/**
 * Names a board after the options that are not at their initial values, so that a new option gets
 * boards of its own unasked. One that skips ahead needs none. `stem` stands for any that a title names in its own way.
 */
export function boardName(fields: Fields, options: object, stem: string = ''): string {
  const parts = departures(fields, options)
    .filter(([name]) => !fields[name]?.skips)
    .map(
      ([name, value]) =>
        `${name}-${/^(number|boolean|string)$/.test(typeof value) ? String(value) : hashOf(value)}`,
    );
  return [stem, ...parts].filter(Boolean).join('-') || 'all';
}

/** The top ten that a run with these options belongs in. */
export function boardOf<T extends Types>(
  { options: { fields } }: Rules<T>,
  scoring: Scoring<T>,
  options: T['options'],
): string {
  return scoring.board?.(options) ?? (fields ? boardName(fields, options) : 'all');
}

/** The name of an option that opens the game part of the way through, if one does. */
export function skippingOption(fields: Fields = {}, options: object): string | undefined {
  return departures(fields, options).find(([name]) => fields[name]?.skips)?.[0];
}
