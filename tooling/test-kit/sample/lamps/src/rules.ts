import {
  checkOrNull,
  cornersOf,
  oneOf,
  optionsOf,
  wholeNumber,
  type Driver,
  type Rectangle,
  type Rules,
  type Scoring,
  type Types,
} from '@pocket-arcade/core';
import * as v from 'valibot';

interface State {
  lit: number[];
  ticks: number;
  /** Where the lamplighter stands. */
  x: number;
}

/** The smallest title that uses every part of the shell: light three lamps, as soon as may be. */
export interface Lamps extends Types {
  options: { street: string };
  state: State;
  snapshot: { lit: number };
  result: { ticks: number };
  event: { type: 'lit' };
  command: { type: 'light'; lamp: number };
  button: 'left' | 'right';
  save: number[];
}

export const LAMPS = [0, 1, 2];
export const lampBox = (lamp: number): Rectangle => ({ x: 40 + 80 * lamp, y: 60, width: 60, height: 60 });

export const scoring: Scoring<Lamps> = { of: ({ ticks }) => ticks, lowerIsBetter: true };

export const rules: Rules<Lamps> = {
  id: 'lamps',
  version: 1,
  options: optionsOf({ street: { type: 'text', initial: 'main' } }),
  reads: { buttons: ['left', 'right'], move: ['x'] },
  scoring,
  commands: v.object({ type: oneOf(['light']), lamp: wholeNumber(0, 2) }),
  init: ({ save, random }) => ({ lit: save ?? [], ticks: 0, x: random.between(50, 250) }),
  step(state, { seats, commands, emit }) {
    state.ticks += 1;
    state.x += seats[0].move.x;
    for (const { lamp } of commands) {
      if (state.lit.includes(lamp)) continue;
      state.lit.push(lamp);
      emit({ type: 'lit' });
    }
  },
  snapshot: ({ lit }) => ({ lit: lit.length }),
  result: ({ lit, ticks }) => (lit.length === LAMPS.length ? { ticks } : null),
  targets: () =>
    LAMPS.map((lamp) => ({
      id: `lamp-${lamp}`,
      label: 'lamp',
      values: { lamp },
      outline: cornersOf(lampBox(lamp)),
      activate: { type: 'light', lamp },
    })),
  save: {
    version: 1,
    write: ({ lit }) => (lit.length === LAMPS.length ? null : lit),
    read: (stored) => checkOrNull(v.array(wholeNumber(0, 2)), stored),
    slot: ({ street }) => street,
  },
};

export const autopilot: Driver<Lamps> = ({ ticks }) => ({
  commands: ticks % 300 === 299 ? [{ type: 'light', lamp: Math.floor(ticks / 300) % LAMPS.length }] : [],
});
