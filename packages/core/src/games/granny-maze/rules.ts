import * as v from 'valibot';
import { DIRECTIONS, oneOf, optionsOf, type Direction, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { placeOf, rivalOf } from './garden.ts';
import { bearStartOf } from './handicap.ts';
import { gardenAt, levelList } from './levels.ts';
import { OPTIONS } from './options.ts';
import { chase, newRound, wishesOf } from './round.ts';
import { MATCH, PATIENCE_TICKS } from './tuning.ts';
import type { Chase, Side, State } from './types.ts';

const MOST_ROUNDS = 2 * MATCH.roundsToWin - 1;

export function winsOf(winners: readonly Side[], side: Side): number {
  return winners.filter((winner) => winner === side).length;
}

/** The computer lets a person find their bearings before it sets off. */
function isOpeningOver({ options, round, revised }: State, wishes: Record<Side, Direction[]>): boolean {
  if (options.computer === 'none') return round.ticks >= MATCH.openingTicks;
  const moves = wishes[rivalOf(options.computer)].length > 0;
  return moves ? revised || round.ticks >= MATCH.openingTicks : round.ticks >= PATIENCE_TICKS;
}

function placeBear({ options, round, revised }: State): void {
  if (!revised || !options.fresh || round.stage !== 'opening') return;
  round.garden.bear = bearStartOf(round.garden);
  Object.assign(round.bear, placeOf(round.garden.bear));
}

function moveOn(state: State, { random, emit }: Tick<Chase>): void {
  const { options, winners } = state;
  const winner = winners.find((side) => winsOf(winners, side) >= MATCH.roundsToWin);
  if (winner) {
    state.champion = winner;
    emit({ type: 'over', winner, cheer: winner !== options.computer });
  } else {
    state.round = newRound(gardenAt(options, state.firstLevel + winners.length, random));
    placeBear(state);
  }
}

export const rules: Rules<Chase> = {
  id: ABOUT.slug,
  version: 2,
  options: optionsOf(OPTIONS, { mazes: levelList() }),
  reads: {
    buttons: DIRECTIONS,
    pressed: DIRECTIONS,
    move: ['x', 'y'],
    pointer: ['x', 'y', 'down', 'pressed'],
  },
  commands: v.object({ type: oneOf(['revise']) }),

  init({ options, random }) {
    // With more mazes than rounds, starting anywhere gives each of them its turn.
    const firstLevel = options.levels.length > MOST_ROUNDS ? random.integer(0, options.levels.length - 1) : 0;
    return {
      options,
      firstLevel,
      revised: false,
      round: newRound(gardenAt(options, firstLevel, random)),
      winners: [],
      champion: null,
    };
  },

  step(state, tick) {
    const { round } = state;
    if (tick.commands.length > 0 && !state.revised) {
      state.revised = true;
      placeBear(state);
    }
    const wishes = { kitty: wishesOf(state, 'kitty', tick), bear: wishesOf(state, 'bear', tick) };
    round.ticks += 1;
    if (round.stage === 'opening' && isOpeningOver(state, wishes)) {
      Object.assign(round, { stage: 'chase', ticks: 0 });
      tick.emit({ type: 'go' });
    } else if (round.stage === 'chase') {
      const winner = chase(round, wishes, tick);
      if (!winner) return;
      Object.assign(round, { stage: 'closing', ticks: 0 });
      state.winners.push(winner);
      tick.emit({ type: 'round', winner, cheer: winner !== state.options.computer });
    } else if (round.stage === 'closing' && round.ticks === MATCH.closingTicks) {
      moveOn(state, tick);
    }
  },

  snapshot: ({ round, winners }) => ({
    round: winners.length + Number(round.stage !== 'closing'),
    mazeName: round.garden.name,
    stage: round.stage,
    winners: [...winners],
  }),

  result: ({ champion, winners }) =>
    champion && { winner: champion, kitty: winsOf(winners, 'kitty'), bear: winsOf(winners, 'bear') },
};
