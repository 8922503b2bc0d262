// A marker's properties, as the fields of an entity.
import { COLOURS, STORY_LIMITS, entityKinds, type EntityKind, type Field } from '@pocket-arcade/core';
import { within } from '../files/refusal.ts';
import { parseJson } from '../files/text.ts';
import { traitsOf } from './names.ts';
import type { PlacedMarker } from './plane.ts';
import type { Properties } from './survey.ts';

export type Fields = Record<string, unknown>;

/** Values that Tiled has no type of property for travel as JSON. */
const AS_JSON = new Set(['asWritten', 'when', 'branches', 'ending', 'endings', 'tokens', 'works', 'art']);

export function decoded(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      AS_JSON.has(name) && typeof value === 'string'
        ? within(`property ${name}`, () => parseJson(value))
        : value,
    ]),
  );
}

export function pick(properties: Properties, ...names: string[]): Fields {
  return Object.fromEntries([...properties].filter(([name]) => names.includes(name)));
}

/** In our own maps, properties have the names of fields. A name is the object's own, which Tiled shows. */
export function ownFields({ name, type, properties }: PlacedMarker): Fields {
  const follow = { speed: properties.get('followSpeed'), range: properties.get('followRange') };
  return {
    ...(type !== '' && { name }),
    ...Object.fromEntries(properties),
    follow: properties.has('followSpeed') ? follow : null,
  };
}

const OTHER_NAMES = new Map([
  ['color', 'colour'],
  ['hp', 'health'],
  ['text', 'message'],
  ['dialog', 'message'],
  ['dialogue', 'message'],
  ['amount', 'count'],
]);

export interface ForeignFields {
  of(marker: PlacedMarker, kind: EntityKind): Fields;
  /** The colour that was given to each sort of lock. */
  locks: ReadonlyMap<string, string>;
}

/** Makes a reader of other people's markers, whose fields are found by likeness and whose names say much. */
export function createForeignFields(): ForeignFields {
  const kinds: Record<EntityKind, Record<string, Field>> = entityKinds();
  const locks = new Map<string, string>();

  /** The first colour is for keys and doors that say nothing, so the sorts begin at the second. */
  function colourOf(lock: string): string | undefined {
    if (!locks.has(lock)) locks.set(lock, COLOURS[(locks.size + 1) % COLOURS.length] ?? COLOURS[0]);
    return locks.get(lock);
  }

  function of(marker: PlacedMarker, kind: EntityKind): Fields {
    const table = kinds[kind];
    const [label] = marker.labels;
    const { colour, species } = traitsOf(marker);
    const fields: Fields = {
      species,
      colour: colour ?? ('colour' in table && label !== undefined ? colourOf(label) : undefined),
      token: (label ?? (marker.name || marker.type)).slice(0, STORY_LIMITS.name),
    };
    for (const [written, value] of Object.entries(ownFields(marker))) {
      const plain = written.toLowerCase();
      const name =
        Object.keys(table).find((each) => each.toLowerCase() === plain) ?? OTHER_NAMES.get(plain) ?? written;
      const isChoice = Object.hasOwn(table, name) && table[name]?.type === 'choice';
      fields[name] = isChoice && typeof value === 'string' ? value.toLowerCase() : value;
    }
    const pages = [fields['message'] ?? []].flat();
    const speaks = !('message' in table) && pages.length > 0;
    return { ...(speaks && { branches: [{ pages }] }), ...fields };
  }

  return { of, locks };
}
