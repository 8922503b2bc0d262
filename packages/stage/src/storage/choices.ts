import { anything, checkOrNull, flag, oneOf, type Rules, type Types } from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from './shelf.ts';

const VERSION = 1;
const NAME = 'choices';

/** What a visitor chose on their last visit. */
interface Choices {
  options?: unknown;
  muted?: boolean;
}

export function storedChoices(shelf: Shelf): Choices {
  const schema = v.object({
    version: oneOf([VERSION]),
    options: v.optional(anything()),
    muted: v.optional(flag()),
  });
  return checkOrNull(schema, parseRecord(shelf.read(NAME))) ?? {};
}

/** Adds to what is stored, since another copy of the game may offer other choices. */
export function storeChoices(shelf: Shelf, { options, muted }: { options?: object; muted?: boolean }): void {
  const { version }: { version?: unknown } = Object(parseRecord(shelf.read(NAME)));
  // A later release's record is left as it is.
  if (Number(version) > VERSION) return;
  const before = storedChoices(shelf);
  const record = {
    version: VERSION,
    options: { ...Object(before.options), ...options },
    muted: muted ?? before.muted,
  };
  shelf.jot(NAME, JSON.stringify(record));
}

/** The stored options that a visitor may still choose, and that the host's props leave open. */
export function rememberedOptions<T extends Types>(
  rules: Rules<T>,
  shelf: Shelf,
  props: object,
): Partial<T['options']> {
  const open = Object.entries(Object(storedChoices(shelf).options)).filter(
    ([name, value]) =>
      rules.options.fields?.[name]?.visitor &&
      Reflect.get(props, name) === undefined &&
      checkOrNull(rules.options, { ...props, [name]: value }),
  );
  return Object.fromEntries(open) as Partial<T['options']>;
}
