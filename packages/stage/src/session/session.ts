import { TICKS_A_SECOND, type Input, type Replay, type Types } from '@pocket-arcade/core';
import { openSaveSlot } from '../storage/saves.ts';
import type { Shelf } from '../storage/shelf.ts';
import { publish, type ArcadeStore, type Phase } from '../store.ts';
import type { Title } from '../title.ts';
import { demoAttempt, personAttempt, replayAttempt, type Attempt } from './attempt.ts';
import type { Settings } from './settings.ts';

/** A finished demo stays in view this long before the next one. */
const DEMO_REST_TICKS = 2 * TICKS_A_SECOND;

/** What a session reports to the rest of the stage. */
export interface Audience<T extends Types> {
  onLoad(attempt: Attempt<T>): void;
  onStart(): void;
  onEvent(event: T['event']): void;
  onEnd(result: T['result'], replay: Replay): void;
}

/** The phases of one mounted game, and the run inside them. It knows nothing of the DOM. */
export interface Session<T extends Types> {
  attempt(): Attempt<T>;
  /** Goes back to the start screen with a new run. */
  load(): void;
  choose(options: Partial<T['options']>): void;
  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  /** Takes over the progress that another tab or instance has stored, rather than overwrite it. */
  catchUp(): void;
  tick(input: Input<T>): void;
  publishSnapshot(): void;
}

export function createSession<T extends Types>(
  title: Title<T>,
  store: ArcadeStore<T>,
  shelf: Shelf,
  settings: () => Settings<T>,
  audience: Audience<T>,
): Session<T> {
  const { rules } = title;
  let choices: Partial<T['options']> = {};
  let restTicks = 0;
  let attempt = createAttempt({ demo: settings().demo });
  const phase = (): Phase => store.getState().phase;

  function createAttempt({ demo = false, fresh = false }): Attempt<T> {
    const { replay, seed = Math.floor(Math.random() * 2 ** 31) } = settings();
    if (replay !== undefined && replay !== null) return replayAttempt(title, replay);
    const options = { ...settings().options, ...choices };
    if (demo) return demoAttempt(title, { seed, options });
    return personAttempt(title, { seed, options }, openSaveSlot(rules, shelf, options), fresh);
  }

  function show(next: Attempt<T>, nextPhase: Phase): void {
    attempt = next;
    restTicks = 0;
    audience.onLoad(attempt);
    const { pilot, run } = attempt;
    const snapshot = rules.snapshot(run.state);
    store.setState({ phase: nextPhase, pilot, options: run.options, snapshot, result: null, error: null });
  }

  function load(): void {
    show(createAttempt({ demo: settings().demo }), 'ready');
  }

  function catchUp(): void {
    if (phase() !== 'ended' && attempt.isStale?.()) show(createAttempt({}), phase());
  }

  function begin(next: Attempt<T>): void {
    show(next, 'playing');
    audience.onStart();
  }

  function resume(): void {
    if (phase() !== 'paused') return;
    catchUp();
    store.setState({ phase: attempt.pilot === 'demo' ? 'ready' : 'playing' });
  }

  function restart(): void {
    attempt.keep?.();
    // Where there is no ending there is no run to give up, and what was made stays.
    begin(createAttempt({ fresh: title.End !== undefined && attempt.pilot === 'person' }));
  }

  function end(): void {
    const { run, replay } = attempt;
    const result = rules.result(run.state);
    attempt.keep?.();
    store.setState({ phase: 'ended', result, snapshot: rules.snapshot(run.state) });
    if (result !== null && replay) audience.onEnd(result, replay());
  }

  function tickDemo(input: Input<T>): void {
    if (rules.result(attempt.run.state) === null) {
      for (const event of attempt.step(input) ?? []) audience.onEvent(event);
    } else if (++restTicks >= DEMO_REST_TICKS) {
      load();
    }
  }

  show(attempt, 'ready');
  return {
    attempt: () => attempt,
    load,
    choose(options) {
      choices = { ...choices, ...options };
      load();
    },
    start() {
      if (attempt.pilot === 'demo') return begin(createAttempt({}));
      if (phase() === 'paused') return resume();
      if (phase() === 'ended') return restart();
      if (phase() !== 'ready') return;
      catchUp();
      store.setState({ phase: 'playing' });
      audience.onStart();
    },
    pause() {
      if (phase() !== 'playing' && attempt.pilot !== 'demo') return;
      attempt.keep?.();
      store.setState({ phase: 'paused' });
    },
    resume,
    restart,
    catchUp,
    tick(input) {
      if (attempt.pilot === 'demo') return tickDemo(input);
      if (phase() !== 'playing') return;
      // A game that plays on without a change of focus would otherwise never save again.
      if (attempt.run.ticks % TICKS_A_SECOND === TICKS_A_SECOND - 1) catchUp();
      const stepped = attempt;
      const events = stepped.step(input);
      for (const event of events ?? []) audience.onEvent(event);
      // A host's handler may have restarted the game.
      if (attempt === stepped && (!events || rules.result(attempt.run.state) !== null)) end();
    },
    publishSnapshot: () => publish(store, { snapshot: rules.snapshot(attempt.run.state) }),
  };
}
