import { DIRECTIONS, TICKS_A_SECOND, optionsOf, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { blowBubbles, wander } from './drift.ts';
import { moveFingertip, steerSquare } from './hand.ts';
import { OPTIONS } from './options.ts';
import { scoring } from './scoring.ts';
import { DRIFT, FIELD, NOTE_TICKS, REST_TICKS } from './tuning.ts';
import type { Bubbles, State } from './types.ts';

function drift(state: State): void {
  state.offset += DRIFT.offsetATick * (1 + DRIFT.quickening * (state.round - 1));
  for (const bubble of state.bubbles) Object.assign(bubble, wander(bubble.home, state.offset));
}

function touch(state: State, { seats: [seat], emit }: Tick<Bubbles>): void {
  const reaches = state.options.mode === 'steer' ? steerSquare(state, seat) : moveFingertip(state, seat);
  for (const bubble of state.bubbles) {
    if (bubble.touched || !reaches(bubble)) continue;
    bubble.touched = true;
    state.score += 1;
    emit({ type: 'touch', x: bubble.x, y: bubble.y });
  }
}

function playTune(state: State, { emit }: Tick<Bubbles>): void {
  state.ticksToNote = Math.max(0, state.ticksToNote - 1);
  if (state.ticksToNote > 0 || state.notesPlayed === state.score) return;
  emit({ type: 'note', index: state.notesPlayed });
  state.notesPlayed += 1;
  state.ticksToNote = NOTE_TICKS;
}

function rest(state: State, { random, emit }: Tick<Bubbles>): void {
  const last = state.round === state.options.rounds;
  if (state.restTicks === 0) emit({ type: 'clear', last });
  state.restTicks += 1;
  if (last || state.restTicks < REST_TICKS) return;
  state.round += 1;
  state.restTicks = 0;
  state.bubbles = blowBubbles(state.options.count, state.offset, random);
  emit({ type: 'round', round: state.round });
}

export const rules: Rules<Bubbles> = {
  id: ABOUT.slug,
  version: 2,
  options: optionsOf(OPTIONS),
  reads: { buttons: DIRECTIONS, move: ['x', 'y'], pointer: ['x', 'y', 'down', 'pressed'], hover: true },
  scoring,

  init: ({ options, random }) => ({
    options,
    bubbles: blowBubbles(options.count, 0, random),
    offset: 0,
    hand: { x: FIELD.width / 2, y: FIELD.height / 2 },
    lastPointer: null,
    inWater: false,
    round: 1,
    score: 0,
    notesPlayed: 0,
    ticksToNote: 0,
    ticks: 0,
    restTicks: 0,
  }),

  step(state, tick) {
    if (state.bubbles.some(({ touched }) => !touched)) state.ticks += 1;
    else if (state.notesPlayed === state.score) rest(state, tick);
    drift(state);
    touch(state, tick);
    playTune(state, tick);
  },

  snapshot: ({ round, bubbles, score, ticks }) => ({
    round,
    touched: bubbles.filter(({ touched }) => touched).length,
    score,
    seconds: Math.floor(ticks / TICKS_A_SECOND),
  }),

  result: ({ restTicks, score, ticks }) =>
    restTicks < REST_TICKS ? null : { score, milliseconds: Math.round((1000 * ticks) / TICKS_A_SECOND) },
};
