import * as v from 'valibot';
import { entriesOf, type Fields, type Readers } from './field.ts';
import { isSame } from './json.ts';
import type { Schema } from './schema.ts';

/** Checks a title's options. One that `optionsOf` has made also describes them. */
export type OptionsSchema<Options> = Schema<Options> & { fields?: Fields };

/** The options that rules may act on: all but presentation. */
export type Played<Table, Options> = {
  [Name in keyof Options as Table extends Record<Name, { presentation: true }> ? never : Name]: Options[Name];
};

/** The schema of a table of options. */
export function optionsOf<Options>(fields: Fields, readers: Readers = {}): OptionsSchema<Options> {
  // `Options` is derived from the same table, which is more than the schema's own type can say.
  return { ...(v.object(entriesOf(fields, readers)) as unknown as Schema<Options>), fields };
}

function without(value: object, names: readonly string[]): object {
  return Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));
}

/** Leaves out the presentation: what remains decides a run, and is all that a replay holds. */
export function playedPart({ fields = {} }: { fields?: Fields }, options: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
      const { presentation = false } = fields[name] ?? {};
      if (typeof presentation === 'boolean') return presentation ? [] : [[name, value]];
      return [[name, (value as object[]).map((item) => without(item, presentation))]];
    }),
  );
}

/** The options that decide a run and are not at their initial values. */
export function departures(fields: Fields, options: object): [name: string, value: unknown][] {
  return Object.entries(playedPart({ fields }, options)).filter(
    ([name, value]) => !isSame(value, fields[name]?.initial),
  );
}
