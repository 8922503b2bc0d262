import * as v from 'valibot';
import { oneOf, optionsOf, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { isReward } from './course.ts';
import { fly, moveGirl, newGirl, touchedBy } from './girl.ts';
import { OPTIONS } from './options.ts';
import { scoring } from './scoring.ts';
import { isLevel, leaveScene, openScene, tell } from './story.ts';
import { FALL_TICKS, HIT_STILL_TICKS, JUMP, SCORE } from './tuning.ts';
import type { Runner, State, Thing } from './types.ts';

function meet(state: State, thing: Thing, { emit }: Tick<Runner>): void {
  thing.spent = true;
  if (!isReward(thing.kind)) {
    state.hearts -= 1;
    state.hurts += 1;
    state.stillTicks = HIT_STILL_TICKS;
    emit({ type: 'hurt', thing: { ...thing } });
  } else if (thing.kind === 'heart') {
    state.hearts = Math.min(state.hearts + 1, state.options.hearts);
    emit({ type: 'heal', thing: { ...thing } });
  } else {
    state.pollen += 1;
    emit({ type: 'pollen', thing: { ...thing }, count: state.pollen });
  }
}

function run(state: State, held: boolean, tick: Tick<Runner>): void {
  moveGirl(state.girl, held, tick.emit);
  for (const thing of touchedBy(state.girl, state.course.things)) {
    if (state.hearts > 0) meet(state, thing, tick);
  }
  if (state.hearts === 0) {
    state.ticks = 0;
    tick.emit({ type: 'fall' });
  } else if (state.girl.x >= state.course.length) {
    state.banked += SCORE.level + state.pollen * SCORE.pollen + state.hearts * SCORE.heart;
    if (state.scene === 'forest') state.banked += state.retries * SCORE.retry;
    state.pollen = 0;
    leaveScene(state, tick);
  }
}

/** A retry is over the same course, so that it can be learnt. */
function recover(state: State, pressed: boolean, { emit }: Tick<Runner>): void {
  fly(state.girl);
  if (state.ticks < FALL_TICKS) return;
  if (state.retries === 0) {
    state.outcome = 'lost';
    emit({ type: 'lose' });
  } else if (pressed) {
    for (const thing of state.course.things) thing.spent = false;
    state.retries -= 1;
    Object.assign(state, {
      girl: newGirl(),
      hearts: state.options.hearts,
      pollen: 0,
      ticks: 0,
      stillTicks: 0,
    });
    emit({ type: 'enter', scene: state.scene });
  }
}

function scoreOf({ banked, pollen }: State): number {
  return banked + pollen * SCORE.pollen;
}

export const rules: Rules<Runner> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: { buttons: ['jump'], held: ['jump'], pressed: ['jump'], pointer: ['down', 'pressed'] },
  scoring,

  commands: v.object({ type: oneOf(['skip']) }),

  init: ({ options, random }) => ({
    options,
    ...openScene(options.startAt, options, random),
    retries: options.retries,
    pollen: 0,
    banked: 0,
    hurts: 0,
    stillTicks: 0,
    outcome: null,
  }),

  step(state, tick) {
    const [seat] = tick.seats;
    const pressed = seat.pressed.includes('jump') || Boolean(seat.pointer?.pressed);
    const held = seat.held.includes('jump') || Boolean(seat.pointer?.down);
    state.ticks += 1;
    if (!isLevel(state.scene)) return tell(state, state.scene, pressed, tick);
    if (state.hearts === 0) return recover(state, pressed, tick);
    if (pressed) state.girl.bufferTicks = JUMP.bufferTicks;
    if (state.stillTicks > 0) state.stillTicks -= 1;
    else run(state, held, tick);
  },

  snapshot(state) {
    const { scene, line, hearts, retries } = state;
    return { scene, line, hearts, retries, score: scoreOf(state) };
  },

  result: (state) =>
    state.outcome && { won: state.outcome === 'won', score: scoreOf(state), hurts: state.hurts },
};
