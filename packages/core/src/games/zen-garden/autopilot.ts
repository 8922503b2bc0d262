import type { Driver } from '../../index.ts';
import { isBlooming, isSeed } from './plants.ts';
import { PLANTERS, SPECIES } from './tuning.ts';
import type { Command, Garden, State } from './types.ts';

const TICKS_A_MOVE = 40;
/** In a full garden it spends this long on each of three pastimes: the can, the butterflies, the trowel. */
const PASTIME_TICKS = 1200;

function passTime({ ticks, hand, plants }: State): Command {
  const round = Math.floor(ticks / PASTIME_TICKS);
  if (round % 3 === 0)
    return { type: 'tend', planter: Math.floor((ticks % PASTIME_TICKS) / (PASTIME_TICKS / plants.length)) };
  if (round % 3 === 1) return { type: 'rest' };
  return hand.tool === 'trowel'
    ? { type: 'tend', planter: Math.floor(round / 3) % PLANTERS.length }
    : { type: 'take', tool: 'trowel' };
}

function nextMove(state: State): Command {
  const { plants, hand } = state;
  const thirsty = plants.findIndex((plant) => plant !== null && !isBlooming(plant));
  if (thirsty >= 0)
    return hand.tool === 'can' ? { type: 'tend', planter: thirsty } : { type: 'take', tool: 'can' };
  const empty = plants.indexOf(null);
  if (empty < 0) return passTime(state);
  if (isSeed(hand.tool)) return { type: 'tend', planter: empty };
  const missing = SPECIES.find((species) => !plants.some((plant) => plant?.species === species));
  return { type: 'take', tool: missing ?? 'iris' };
}

/** Fills the garden, waters each plant to full bloom, and then potters about. */
export const autopilot: Driver<Garden> = (state) => ({
  commands: state.ticks % TICKS_A_MOVE === 0 && state.measures.length === 0 ? [nextMove(state)] : [],
});
