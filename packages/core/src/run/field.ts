// A named value, described as data: a title's option, or a property of an entity in a world.
import * as v from 'valibot';
import { either, flag, numberBetween, oneOf, such, text, wholeNumber, type Schema } from './schema.ts';

/** What a value may be. */
export type FieldKind =
  /** `or` lists words that may stand in place of a number. */
  | { type: 'number' | 'whole'; lowest: number; highest: number; or?: readonly string[] }
  | { type: 'choice'; choices: readonly (string | number)[] }
  | { type: 'text'; longest?: number }
  | { type: 'flag' }
  | { type: 'list'; of: FieldKind; fewest: number; most: number }
  /** Something with a reader of its own. `shape` names it, and `most` limits it if it is a list. */
  | { type: 'data'; shape: string; most?: number };

export type Field = FieldKind & {
  /** The value when it is left out. A field that begins as null may be given null. */
  initial: unknown;
  /** Whether a visitor may choose it on the start screen. */
  visitor?: boolean;
  /** Whether any value but the initial one opens the game part of the way through, unranked. */
  skips?: boolean;
  /**
   * Whether it changes only what is shown or heard, so that it enters no replay and restarts nothing.
   * A list of names says so of those parts of each item.
   */
  presentation?: boolean | readonly string[];
};

/** In a title's table, the one-line comment above each row is its sentence in the manual and the catalog. */
export type Fields = Record<string, Field>;

type ValueOf<Of> = Of extends { type: 'number' | 'whole' }
  ? number | (Of extends { or: readonly (infer Word)[] } ? Word : never)
  : Of extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Of extends { type: 'text' }
      ? string
      : Of extends { type: 'flag' }
        ? boolean
        : Of extends { of: infer Item }
          ? readonly ValueOf<Item>[]
          : unknown;

/** The values of a table of fields. `Data` has the types of those of the kind `data`. */
export type ValuesOf<Table, Data = object> = {
  -readonly [Name in keyof Table]: Name extends keyof Data
    ? Data[Name]
    : ValueOf<Table[Name]> | (Table[Name] extends { initial: null } ? null : never);
};

/** The schema of each shape of data. */
export type Readers = Record<string, Schema<unknown>>;

function kindSchema(kind: FieldKind, readers: Readers): Schema<unknown> {
  switch (kind.type) {
    case 'number':
    case 'whole': {
      const number = (kind.type === 'whole' ? wholeNumber : numberBetween)(kind.lowest, kind.highest);
      return kind.or ? either(number, oneOf(kind.or)) : number;
    }
    case 'choice':
      return oneOf(kind.choices);
    case 'text':
      return text(kind.longest);
    case 'flag':
      return flag();
    case 'list':
      return listOf(kindSchema(kind.of, readers), kind.fewest, kind.most);
    case 'data':
      return readers[kind.shape] ?? such(`a ${kind.shape}, for which there is no reader`, () => false);
  }
}

/** A list whose length is checked before any of its items is read. */
export function listOf<Item>(item: Schema<Item>, fewest: number, most: number): Schema<Item[]> {
  const range = fewest === most ? most : fewest === 0 ? `at most ${most}` : `from ${fewest} to ${most}`;
  const misfit = such<never>(`a list whose length is ${range}`, () => false);
  const fits = ({ length }: unknown[]): boolean => length >= fewest && length <= most;
  return v.lazy((value) => (Array.isArray(value) && !fits(value) ? misfit : v.array(item)));
}

/** The entries of an object's schema, which check each field and fill in those that are left out. */
export function entriesOf(fields: Fields, readers: Readers): v.ObjectEntries {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => {
      const schema = kindSchema(field, readers);
      const takesNull = field.initial === null && field.type !== 'data';
      return [name, v.optional(takesNull ? v.nullable(schema) : schema, () => field.initial)];
    }),
  );
}
