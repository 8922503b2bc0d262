// The smallest game that a session can play in Node: walk to the right until the goal.
import { optionsOf } from '@pocket-arcade/core';
import { part } from '../src/part.ts';
import { createSession } from '../src/session/session.ts';
import { openSaveSlot } from '../src/storage/saves.ts';
import { createTopTen } from '../src/storage/top-ten.ts';

const scoring = { of: ({ ticks }) => ticks };
export const rules = {
  id: 'walk',
  version: 1,
  options: optionsOf({
    goal: { type: 'whole', lowest: 1, highest: 99_999, initial: 100, visitor: true },
    headStart: { type: 'whole', lowest: 0, highest: 99, initial: 0, skips: true },
    hat: { type: 'text', initial: '', presentation: true },
  }),
  scoring,
  init: ({ options, save }) => ({ goal: options.goal, x: options.headStart, ticks: 0, luck: 0, ...save }),
  step(state, { seats, random, emit }) {
    state.ticks += 1;
    state.luck += random.integer(0, 9);
    state.x += seats[0].move.x;
    if (state.x === 10) emit({ type: 'milestone' });
  },
  snapshot: ({ x }) => ({ x }),
  result: ({ x, goal, ticks, luck }) => (x >= goal ? { ticks, luck } : null),
  save: {
    version: 1,
    write: ({ x, goal, ticks }) => (x >= goal ? null : { x, ticks }),
    read: (stored) => stored,
  },
};
export const autopilot = () => ({ seat: { move: { x: 1, y: 0 } } });
export const title = {
  rules,
  autopilot,
  controls: { bindings: {} },
  scoring: { ...scoring, create: createTopTen },
};

export const contest = part(() => import('../src/shell/contest/contest.ts'));

/** Like `localStorage`, whose records are its own keys. It holds `room` characters. */
export function createStorage() {
  const size = (storage) => Object.values(storage).join('').length;
  return Object.create({
    room: Infinity,
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (size({ ...this, [key]: text }) > this.room) throw new Error('Full');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
    resize(room) {
      Object.getPrototypeOf(this).room = room ?? size(this);
    },
  });
}

/** A session in view, with the focus. */
export function open(first = {}, storage = createStorage()) {
  const log = { starts: 0, endings: [], errors: [], thrown: [] };
  const platform = {
    storage: () => storage,
    openSaveSlot,
    reportError: (error) => log.thrown.push(error.message),
  };
  const session = createSession(title, platform, contest);
  const game = {
    ...session,
    log,
    storage,
    props: (props) =>
      session.setProps({
        onStart: () => (log.starts += 1),
        onEnd: (ending) => log.endings.push(ending),
        onError: (error) => log.errors.push(error.message),
        ...props,
      }),
    show() {
      session.setDisplay({ sync() {}, tick() {}, onPlay() {} });
      session.setVisible(true);
    },
    walk(ticks) {
      session.input.hold('key', 0, 'right');
      session.advance(ticks);
      session.input.lift('key');
    },
    state: () => session.shown.getState(),
    where: () => `${game.state().phase} ${game.state().snapshot.x}`,
    scores: () => game.state().standings.scores.map(({ score }) => score),
  };
  game.props(first);
  game.show();
  session.setFocused(true);
  return game;
}

export function playing(props, storage, ticks = 5) {
  const game = open(props, storage);
  game.start();
  game.walk(ticks);
  return game;
}
