import * as v from 'valibot';
import { oneOf, optionsOf, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { aim, canShoot } from './aim.ts';
import { dropRows, dropsLeft } from './board.ts';
import { OPTIONS } from './options.ts';
import { isOver, save } from './save.ts';
import { scoring } from './scoring.ts';
import { BOARD, LOSS_TICKS } from './tuning.ts';
import type { BallzGame, State } from './types.ts';
import { endVolley, playVolley } from './volley.ts';

function obey(state: State, { commands, emit }: Tick<BallzGame>): void {
  for (const { type } of commands) {
    if (type === 'fastForward') {
      state.fast = !state.fast;
      emit({ type: 'pace', fast: state.fast });
    } else if (state.volley) {
      endVolley(state, state.volley);
      emit({ type: 'recall' });
    }
  }
}

function wait(state: State, { emit }: Tick<BallzGame>): void {
  state.waitTicks -= 1;
  if (state.waitTicks > 0 || dropsLeft(state) === 0) return;
  dropRows(state);
  if (dropsLeft(state) === 0) state.waitTicks = LOSS_TICKS;
  emit({ type: 'drop', dropsLeft: dropsLeft(state) });
}

export const rules: Rules<BallzGame> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: {
    buttons: ['left', 'right', 'fire'],
    pressed: ['fire'],
    move: ['x'],
    pointer: ['x', 'y', 'down', 'pressed', 'released'],
  },
  scoring,
  commands: v.object({ type: oneOf(['fastForward', 'recall']) }),
  save,

  init({ options, save: progress, random }) {
    const state: State = {
      options,
      pull: null,
      turningTicks: 0,
      luck: random.integer(0, 1e9),
      turn: 0,
      balls: options.startingBalls,
      blocks: [],
      rings: [],
      launchX: BOARD.width / 2,
      aimDegrees: 90,
      fast: false,
      volley: null,
      waitTicks: 0,
      ...progress,
    };
    if (!progress) dropRows(state);
    return state;
  },

  step(state, tick) {
    obey(state, tick);
    aim(state, tick);
    if (state.volley) playVolley(state, state.volley, tick.emit);
    else if (state.waitTicks > 0) wait(state, tick);
  },

  snapshot: (state) => ({
    balls: state.balls,
    turn: state.turn,
    aiming: canShoot(state),
    flying: state.volley !== null,
    fast: state.fast,
    dropsLeft: dropsLeft(state),
  }),

  result: (state) => (isOver(state) ? { score: state.balls, turns: state.turn - 1 } : null),
};
