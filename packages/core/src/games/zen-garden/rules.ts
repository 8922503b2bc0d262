import * as v from 'valibot';
import { checkOrNull, oneOf, such, wholeNumber, type Rules, type Schema } from '../../index.ts';
import { hatchButterflies, moveButterflies } from './butterflies.ts';
import { emptyHand, followPointer, moveHand, obey } from './hand.ts';
import { BLOOM_DROPS, stageOf } from './plants.ts';
import { targets } from './targets.ts';
import { BUTTERFLY_NAMES, FIRST_BLOOMS, PLANTERS, SPECIES, TOOLS } from './tuning.ts';
import type { Command, Garden, Options, Plant, Save } from './types.ts';
import { moveDrops, pour } from './water.ts';

const SAVE: Schema<Save> = v.object({
  plants: v.array(v.nullable(v.object({ species: oneOf(SPECIES), drops: wholeNumber(0, BLOOM_DROPS) }))),
  friends: v.array(oneOf(BUTTERFLY_NAMES)),
});

const TAKE = v.object({ type: oneOf(['take']), tool: oneOf(TOOLS) });
const AT_PLANTER = v.object({ type: oneOf(['tend', 'reach']), planter: wholeNumber(0, PLANTERS.length - 1) });
const ANY_COMMAND = v.object({ type: oneOf(['take', 'tend', 'reach', 'putDown', 'rest']) });

/** A command's type decides what else it needs, and so what a wrong one is told. */
const COMMAND = v.lazy((command) => {
  const type = checkOrNull(ANY_COMMAND, command)?.type;
  if (type === 'take') return TAKE;
  return type === 'tend' || type === 'reach' ? AT_PLANTER : ANY_COMMAND;
}) as Schema<Command>;

const HOUR = such<Options['hour']>(
  'a number from 0 to 24, or "clock"',
  (value) => value === 'clock' || (typeof value === 'number' && value >= 0 && value <= 24),
);

function firstPlants({ garden }: Options): (Plant | null)[] {
  return FIRST_BLOOMS[garden].map((species) => species && { species, drops: BLOOM_DROPS });
}

/** The rules never read the hour: it changes only the light and the music. */
export const rules: Rules<Garden> = {
  id: 'zen-garden',
  version: 1,

  options: v.object({
    garden: v.optional(oneOf(['bare', 'begun', 'blooming']), 'begun'),
    hour: v.optional(HOUR, 'clock'),
  }),
  commands: COMMAND,

  init({ options, save, random }) {
    const found = save?.plants ?? firstPlants(options);
    const plants = PLANTERS.map((_, planter) => found[planter] ?? null);
    return {
      options,
      ticks: 0,
      plants,
      hand: emptyHand(),
      measures: [],
      tipped: false,
      drops: [],
      butterflies: hatchButterflies(plants, random),
      friends: BUTTERFLY_NAMES.filter((name) => save?.friends.includes(name)),
    };
  },

  step(state, tick) {
    state.ticks += 1;
    followPointer(state, tick);
    for (const command of tick.commands) obey(state, command, tick);
    moveHand(state);
    pour(state, tick);
    moveDrops(state, tick);
    moveButterflies(state, tick);
  },

  snapshot: ({ plants, hand, friends, butterflies }) => ({
    plants: plants.map((plant) => plant && { species: plant.species, stage: stageOf(plant) }),
    tool: hand.tool,
    friends: [...friends],
    guest: butterflies.find(({ errand, settled }) => errand === 'hand' && settled)?.name ?? null,
    resting: hand.resting,
  }),

  result: () => null,
  targets,

  save: {
    version: 1,
    slot: ({ garden }) => garden,
    write: ({ plants, friends }) => ({ plants, friends }),
    read: (stored) => checkOrNull(SAVE, stored),
  },
};
