// The one table of what a world can hold. The reader, the JSON Schema and the exporters follow it.
import type { Field } from '../run/field.ts';
import type { EntityKind, EntityOf } from './quest.ts';

export const AREAS = ['meadow', 'marsh', 'keep', 'house'] as const;
export type Area = (typeof AREAS)[number];

export const COLOURS = ['blue', 'red', 'green', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

export const SPECIES = ['slime', 'hopper', 'nighthopper', 'knight', 'spitter', 'moth'] as const;
export type Species = (typeof SPECIES)[number];

/** A thing bars its cell, leaves it as it is, or makes it walkable whatever its tiles. */
export const FOOTINGS = ['solid', 'open', 'bridge'] as const;
export type Footing = (typeof FOOTINGS)[number];

export const LONGEST_MESSAGE = 500;
export const TOP_SPEED = 64;

export const STORY_LIMITS = {
  tokens: 500,
  /** Of one token. */
  count: 99,
  /** Characters of the name of a token or a drawing. */
  name: 60,
  /** Characters of a link's address. */
  address: 4000,
  branches: 50,
  choices: 8,
  pages: 50,
  conditions: 20,
  effects: 20,
  /** Points of a person's patrol. */
  stops: 100,
  drawings: 500,
  frames: 8,
} as const;

/** `added` marks a field that a world leaves out while it has its initial value. It needs version 2. */
export type EntityField = Field & { added?: true };

/** The kinds that need version 2. */
export const ADDED_KINDS: readonly EntityKind[] = ['person', 'thing', 'item', 'warp', 'landmark'];

type FieldName<Kind extends EntityKind> = Exclude<
  keyof EntityOf<Kind>,
  'id' | 'kind' | 'room' | 'at' | 'asWritten' | (Kind extends 'player' ? 'when' : never)
>;

function whole(initial: number, lowest: number, highest: number): Field {
  return { type: 'whole', initial, lowest, highest };
}

function data(shape: string, initial: unknown): Field {
  return { type: 'data', shape, initial };
}

const MESSAGE: Field = { type: 'text', initial: '', longest: LONGEST_MESSAGE };
const COLOUR: Field = { type: 'choice', initial: 'blue', choices: COLOURS };

/** Each kind's fields, with their ranges and the values that they have when left out. */
export function entityKinds(): { [Kind in EntityKind]: Record<FieldName<Kind>, EntityField> } {
  const added = (shape: string, initial: unknown): EntityField => ({ ...data(shape, initial), added: true });
  const when = added('conditions', []);
  const [branches, look] = [added('branches', []), added('look', '')];
  return {
    player: {
      speed: { type: 'number', initial: 5, lowest: 0, highest: TOP_SPEED },
      health: whole(6, 1, 999),
      look: added('figure', ''),
    },
    creature: {
      species: { type: 'choice', initial: 'slime', choices: SPECIES },
      health: whole(2, 0, 999),
      damage: whole(1, 0, 999),
      solid: { type: 'flag', initial: false },
      patrol: data('patrol', null),
      follow: data('follow', null),
      message: MESSAGE,
      when,
    },
    boss: { health: whole(12, 1, 999), damage: whole(2, 0, 999), message: MESSAGE, when },
    key: { colour: COLOUR, when },
    door: { colour: COLOUR, when },
    heart: { when },
    sign: { message: MESSAGE, branches, look, when },
    trigger: {
      number: whole(0, -1e9, 1e9),
      message: MESSAGE,
      goal: { type: 'flag', initial: false },
      fewestKills: whole(0, 0, 9999),
      branches,
      repeats: { type: 'flag', initial: false, added: true },
      look,
      when,
    },
    checkpoint: { when },
    goal: { ending: added('ending', null), look, when },
    person: {
      name: MESSAGE,
      look: data('figure', 'villager'),
      patrol: data('patrol', null),
      branches: data('branches', []),
      when,
    },
    thing: {
      name: MESSAGE,
      look: data('look', 'chest'),
      footing: { type: 'choice', initial: 'solid', choices: FOOTINGS },
      work: data('work', ''),
      branches: data('branches', []),
      when,
    },
    item: { token: data('token', ''), count: whole(1, 1, STORY_LIMITS.count), when },
    warp: { to: data('entity', ''), look: data('look', 'doorway'), when },
    landmark: { name: MESSAGE, when },
  };
}
