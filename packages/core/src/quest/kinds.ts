// The one table of what a world can hold. The reader, the JSON Schema and the exporters follow it.
import type { Field } from '../run/field.ts';
import type { EntityKind, EntityOf } from './quest.ts';

export const AREAS = ['meadow', 'marsh', 'keep'] as const;
export type Area = (typeof AREAS)[number];

export const COLOURS = ['blue', 'red', 'green', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

export const SPECIES = ['slime', 'hopper', 'nighthopper', 'knight', 'spitter', 'moth'] as const;
export type Species = (typeof SPECIES)[number];

export const LONGEST_MESSAGE = 500;
export const TOP_SPEED = 64;

type FieldName<Kind extends EntityKind> = Exclude<
  keyof EntityOf<Kind>,
  'id' | 'kind' | 'room' | 'at' | 'asWritten'
>;

function whole(initial: number, lowest: number, highest: number): Field {
  return { type: 'whole', initial, lowest, highest };
}

const MESSAGE: Field = { type: 'text', initial: '', longest: LONGEST_MESSAGE };
const COLOUR: Field = { type: 'choice', initial: 'blue', choices: COLOURS };

/** Each kind's fields, with their ranges and the values that they have when left out. */
export function entityKinds(): { [Kind in EntityKind]: Record<FieldName<Kind>, Field> } {
  return {
    player: {
      speed: { type: 'number', initial: 5, lowest: 0, highest: TOP_SPEED },
      health: whole(6, 1, 999),
    },
    creature: {
      species: { type: 'choice', initial: 'slime', choices: SPECIES },
      health: whole(2, 0, 999),
      damage: whole(1, 0, 999),
      solid: { type: 'flag', initial: false },
      patrol: { type: 'data', shape: 'patrol', initial: null },
      follow: { type: 'data', shape: 'follow', initial: null },
      message: MESSAGE,
    },
    boss: { health: whole(12, 1, 999), damage: whole(2, 0, 999), message: MESSAGE },
    key: { colour: COLOUR },
    door: { colour: COLOUR },
    heart: {},
    sign: { message: MESSAGE },
    trigger: {
      number: whole(0, -1e9, 1e9),
      message: MESSAGE,
      goal: { type: 'flag', initial: false },
      fewestKills: whole(0, 0, 9999),
    },
    checkpoint: {},
    goal: {},
  };
}
