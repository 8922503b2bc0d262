import type { Field, FieldKind, Fields } from '@pocket-arcade/core';

/** Every choice of a kind, or both ends of its range. */
function valuesOf(kind: FieldKind): unknown[] {
  switch (kind.type) {
    case 'number':
    case 'whole':
      return [kind.lowest, kind.highest];
    case 'choice':
      return [...kind.choices];
    case 'flag':
      return [false, true];
    case 'list': {
      const items = valuesOf(kind.of);
      const listOf = (length: number, first: number): unknown[] =>
        Array.from({ length }, (_, index) => items[(first + index) % items.length]);
      return items.length > 0 ? [listOf(kind.fewest, 0), listOf(kind.most, 1)] : [];
    }
    default:
      return [];
  }
}

export function otherValuesOf(field: Field): unknown[] {
  return valuesOf(field).filter((value) => value !== field.initial);
}

/**
 * A few sets of options that between them have every choice and both ends of every range, beside the
 * defaults. Those that skip ahead get sets of their own, as they would hide what the others do.
 */
export function optionSetsOf(fields: Fields = {}): object[] {
  const played = Object.entries(fields).filter(([, { presentation }]) => presentation !== true);
  const columns = played.flatMap(([name, field]) =>
    field.skips ? [] : [{ name, values: otherValuesOf(field) }],
  );
  const mixed = Array.from({ length: Math.max(0, ...columns.map(({ values }) => values.length)) }, (_, row) =>
    Object.fromEntries(
      columns.flatMap(({ name, values }) => (values.length > 0 ? [[name, values[row % values.length]]] : [])),
    ),
  );
  const skipping = played.flatMap(([name, field]) =>
    field.skips ? otherValuesOf(field).map((value) => ({ [name]: value })) : [],
  );
  return [...mixed, ...skipping];
}

/** The default options for all of some ticks, and each other set for a share of them. */
export function trialsOf(fields: Fields | undefined, ticks: number): { options: object; ticks: number }[] {
  const sets = optionSetsOf(fields);
  return [
    { options: {}, ticks },
    ...sets.map((options) => ({ options, ticks: Math.ceil(ticks / (2 * sets.length)) })),
  ];
}
