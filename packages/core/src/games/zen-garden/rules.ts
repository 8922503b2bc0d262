import * as v from 'valibot';
import { checkOrNull, flag, oneOf, optionsOf, wholeNumber, type Rules, type Schema } from '../../index.ts';
import { ABOUT } from './about.ts';
import { hatchButterflies, moveButterflies } from './butterflies.ts';
import { emptyHand, followPointer, moveHand, obey } from './hand.ts';
import { showsKeepsake } from './keepsake.ts';
import { OPTIONS } from './options.ts';
import { BLOOM_DROPS, stageOf } from './plants.ts';
import { targets } from './targets.ts';
import { BUTTERFLY_NAMES, FIRST_BLOOMS, PLANTERS, SPECIES, TOOLS } from './tuning.ts';
import type { Command, Garden, Options, Plant, Save } from './types.ts';
import { moveDrops, pour, pourOwed } from './water.ts';

const SAVE: Schema<Save> = v.object({
  plants: v.array(v.nullable(v.object({ species: oneOf(SPECIES), drops: wholeNumber(0, BLOOM_DROPS) }))),
  friends: v.array(oneOf(BUTTERFLY_NAMES)),
});

const TAKE = v.object({ type: oneOf(['take']), tool: oneOf(TOOLS) });
const AT_PLANTER = v.object({
  type: oneOf(['tend', 'reach']),
  planter: wholeNumber(0, PLANTERS.length - 1),
  promise: v.optional(flag()),
});
const ANY_COMMAND = v.object({ type: oneOf(['take', 'tend', 'reach', 'putDown', 'rest', 'admire']) });

/** A command's type decides what else it needs, and so what a wrong one is told. */
const COMMAND = v.lazy((command) => {
  const type = checkOrNull(ANY_COMMAND, command)?.type;
  if (type === 'take') return TAKE;
  return type === 'tend' || type === 'reach' ? AT_PLANTER : ANY_COMMAND;
}) as Schema<Command>;

function firstPlants({ garden }: Options): (Plant | null)[] {
  return FIRST_BLOOMS[garden].map((species) => species && { species, drops: BLOOM_DROPS });
}

export const rules: Rules<Garden> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: { buttons: [], pointer: ['x', 'y', 'down', 'pressed', 'released'], hover: true },
  endless: true,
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
      owed: [],
      tipped: false,
      drops: [],
      butterflies: hatchButterflies(plants, random),
      friends: BUTTERFLY_NAMES.filter((name) => save?.friends.includes(name)),
      keepsake: null,
    };
  },

  step(state, tick) {
    state.ticks += 1;
    followPointer(state, tick);
    for (const command of tick.commands) obey(state, command, tick);
    moveHand(state);
    pour(state, tick);
    pourOwed(state, tick);
    moveDrops(state, tick);
    moveButterflies(state, tick);
  },

  snapshot(state) {
    const { plants, hand, friends, butterflies } = state;
    return {
      plants: plants.map((plant) => plant && { species: plant.species, stage: stageOf(plant) }),
      tool: hand.tool,
      friends: [...friends],
      guest: butterflies.find(({ errand, settled }) => errand === 'hand' && settled)?.name ?? null,
      resting: hand.resting,
      keepsake: showsKeepsake(state),
    };
  },

  result: () => null,
  targets,

  save: {
    version: 1,
    slot: ({ garden }) => garden,
    write: ({ plants, friends }) => ({ plants, friends }),
    read: (stored) => checkOrNull(SAVE, stored),
  },
};
