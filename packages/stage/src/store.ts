import { isSame, startRun, type Rules, type Types } from '@pocket-arcade/core';
import { createStore, type StoreApi } from 'zustand/vanilla';

export type Phase = 'ready' | 'playing' | 'paused' | 'ended' | 'failed';

/** Who is at the controls. */
export type PilotKind = 'person' | 'demo' | 'replay';

export interface Actions<T extends Types> {
  start: () => void;
  pause: () => void;
  resume: () => void;
  restart: () => void;
  /** Hands a command to the rules at the next tick of play. */
  send: (command: T['command']) => void;
}

export interface Published<T extends Types> {
  phase: Phase;
  pilot: PilotKind;
  /** The options in force: the props, their defaults, and what the visitor chose. */
  options: T['options'];
  snapshot: T['snapshot'];
  result: T['result'] | null;
  error: Error | null;
}

export type ArcadeState<T extends Types> = Published<T> & Actions<T>;
export type ArcadeStore<T extends Types> = StoreApi<ArcadeState<T>>;

const makers = new WeakMap<object, string>();
const games = new WeakMap<object, Omit<Actions<Types>, 'send'> & { send(command: Types['command']): void }>();

/** Makes a store for one game. Its actions do nothing until that game is mounted. */
export function createArcadeStore<T extends Types>(rules: Rules<T>): ArcadeStore<T> {
  const { state, options } = startRun(rules, { seed: 0, options: rules.standIns });
  // The actions never change, so a host may hold on to them across mounts.
  const store: ArcadeStore<T> = createStore(() => ({
    phase: 'ready',
    pilot: 'person',
    options,
    snapshot: rules.snapshot(state),
    result: null,
    error: null,
    start: () => games.get(store)?.start(),
    pause: () => games.get(store)?.pause(),
    resume: () => games.get(store)?.resume(),
    restart: () => games.get(store)?.restart(),
    send: (command) => games.get(store)?.send(command),
  }));
  makers.set(store, rules.id);
  return store;
}

/** Whether a prop really is a store that was made for these rules. */
export function isStoreOf<T extends Types>(rules: Rules<T>, store: unknown): store is ArcadeStore<T> {
  return makers.get(store as object) === rules.id;
}

type Mirrored<T extends Types> = Published<T> & { hasRun: boolean };

/** Makes a store mirror a game, and points its actions there, until the returned function is called. */
export function connect<T extends Types>(
  store: ArcadeStore<T>,
  game: Actions<T> & { shown: Pick<StoreApi<Mirrored<T>>, 'getState' | 'subscribe'> },
): () => void {
  function mirror({ phase, pilot, options, snapshot, result, error, hasRun }: Mirrored<T>): void {
    // A game that has opened no run has at most a failure to tell.
    const ofRun = hasRun ? { pilot, options, snapshot, result } : {};
    if (games.get(store) === game) publish<ArcadeState<T>>(store, { phase, error, ...ofRun });
  }
  games.set(store, game);
  mirror(game.shown.getState());
  const unsubscribe = game.shown.subscribe(mirror);
  return () => {
    unsubscribe();
    if (games.get(store) !== game) return;
    games.delete(store);
    store.setState(store.getInitialState());
  };
}

/** Writes only the values that differ from the store's, so that nothing renders in vain. */
export function publish<State extends object>(store: StoreApi<State>, values: Partial<State>): void {
  const state = store.getState();
  const changes: Partial<State> = {};
  for (const key in values) {
    const value = values[key];
    if (value instanceof Error ? value !== state[key] : !isSame(value, state[key])) changes[key] = value;
  }
  if (Object.keys(changes).length > 0) store.setState(changes);
}

/** Reads a title's store in a React component, which renders again when the selected value changes. */
export type StoreHook<T extends Types> = <Selected>(
  store: ArcadeStore<T>,
  selector: (state: ArcadeState<T>) => Selected,
) => Selected;
