import { TICKS_A_SECOND, check, noCommand, stepRun, type Types } from '@pocket-arcade/core';
import { createInputHub } from '../input/hub.ts';
import type { CommonProps } from '../props.ts';
import { storeChoices, storedChoices } from '../storage/choices.ts';
import { publish } from '../store.ts';
import type { Title } from '../title.ts';
import type { ContestPart, Display, Session } from './contract.ts';
import { LOOKS, createLateLoader, loadFor, ownerOf } from './parts.ts';
import {
  FIRST_STATUS,
  answer,
  follow,
  type Facts,
  type Request,
  type Status,
  type Transition,
} from './phases.ts';
import type { Platform } from './platform.ts';
import { openRuns, type Runs } from './runs.ts';
import { isSameGame, readSettings, type Settings } from './settings.ts';
import { createShown, mirrorIn } from './shown.ts';

export type { Session };

/** A finished demo stays in view this long before the next one. */
const DEMO_REST_TICKS = 2 * TICKS_A_SECOND;

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

export function createSession<T extends Types>(
  title: Title<T>,
  platform: Platform,
  contest: ContestPart,
): Session<T> {
  const { rules } = title;
  const shown = createShown<T>();
  const input = createInputHub<T>();
  /** The host's callbacks wait here until a change is whole, so that they may ask for another. */
  const calls: (() => void)[] = [];
  const loadLate = createLateLoader(() => accepted && change(applyProps), warn);
  let status: Status = FIRST_STATUS;
  let presence: Pick<Facts, 'visible' | 'focused'> = { visible: null, focused: false };
  let props: CommonProps<T> = {};
  /** The last props that were accepted, unless any have been refused since. */
  let accepted: Settings<T> | null = null;
  let runs: Runs<T> | null = null;
  let display: Display<T> | null = null;
  let restTicks = 0;
  let changing = false;

  function settings(): Settings<T> {
    if (!accepted) throw new Error('The game has no props.');
    return accepted;
  }

  function factsOf(open: Runs<T>): Facts {
    const { paused: held, autoStart, backdrop } = settings();
    return { ...presence, held, autoStart, backdrop, pilot: open.pilot().kind };
  }

  function isRunning(): boolean {
    return runs !== null && status.phase !== 'paused' && !settings().paused;
  }

  function report(thrown: unknown): void {
    calls.push(() => typeof props.onError === 'function' && props.onError(toError(thrown)));
  }

  function closeRuns(): void {
    runs?.close();
    runs = null;
  }

  function breakDown(thrown: unknown): void {
    const error = toError(thrown);
    closeRuns();
    if (status.phase === 'failed' && status.error.message === error.message) return;
    status = { phase: 'failed', error };
    report(error);
  }

  function take(open: Runs<T>, transition: Transition | null): void {
    if (!transition) return;
    const { to, run, begins } = transition;
    if (status.phase === 'playing' && to.phase !== 'playing') input.release();
    if (status.phase === 'playing' || run) open.keep();
    status = to;
    if (run) open.load(run);
    if (to.phase === 'playing' || run) publish(shown, { sheet: null });
    if (begins) calls.push(() => props.onStart?.());
  }

  /** Gives way to what another tab or copy has stored, rather than overwrite it. */
  function catchUp(open: Runs<T>): void {
    const elsewhere = status.phase === 'ended' ? null : open.pilot().progress?.elsewhere();
    if (elsewhere === 'further') open.load('stored');
    // Nobody can end a run elsewhere while its player is at it, so the host must have cleared its storage.
    const isAttended = status.phase === 'playing' && presence.focused;
    if (elsewhere === 'over' && !isAttended) ask(open, 'home');
  }

  function followFacts(open: Runs<T>): void {
    while (follow(status, factsOf(open))) {
      catchUp(open);
      take(open, follow(status, factsOf(open)));
    }
  }

  const mirror = (): void => mirrorIn(shown, { rules, input, status, runs, held: accepted?.paused ?? false });

  /** Makes one whole change: the task, what follows from it, the display, the mirror, and then the host. */
  function change(task: () => void): void {
    const isOutermost = !changing;
    changing = true;
    try {
      task();
      if (!isOutermost) return;
      if (runs) followFacts(runs);
      display?.sync();
      changing = false;
      mirror();
    } catch (error) {
      breakDown(error);
      if (!isOutermost) return;
      changing = false;
      display?.sync();
      mirror();
    }
    for (let call = calls.shift(); call; call = calls.shift()) {
      try {
        call();
      } catch (error) {
        // A host's own bug should reach its console, and stop neither this game nor the shared loop.
        platform.reportError(error);
      }
    }
  }

  function fail(error: unknown): void {
    change(() => breakDown(error));
  }

  function warn(error: unknown): void {
    change(() => report(error));
  }

  /** A change that needs a game, and so does nothing after a failure. */
  function changeRuns(task: (open: Runs<T>) => void): void {
    change(() => runs && task(runs));
  }

  function ask(open: Runs<T>, request: Request): void {
    if (request === 'start' || request === 'resume') catchUp(open);
    take(open, answer(status, request, factsOf(open)));
  }

  function play(request: Request): void {
    changeRuns((open) => {
      display?.onPlay();
      ask(open, request);
    });
  }

  function flush(open: Runs<T>): void {
    // A score in this browser is stored already, and can still be named if the page comes back.
    if (settings().scores) open.topTen?.settle();
    open.keep();
  }

  function applyProps(): void {
    const [before, asked] = [accepted, props];
    const loading = loadFor(title, props);
    if (loading) {
      const ifStillAsked = (task: () => void): unknown => props === asked && change(task);
      loading.then(
        () => ifStillAsked(applyProps),
        (error: unknown) => ifStillAsked(() => breakDown(error)),
      );
      return;
    }
    if (props.theme !== undefined || props.keys !== undefined) loadLate(LOOKS);
    let next: Settings<T>;
    try {
      LOOKS.get()?.checkLooks(title.controls, props);
      next = readSettings(title, props, ownerOf(props));
    } catch (error) {
      if (runs) flush(runs);
      accepted = null;
      throw error;
    }
    const isNewGame = !before || !isSameGame(rules, before, next);
    if (runs && isNewGame) flush(runs);
    accepted = next;
    if (next.muted !== before?.muted) publish(shown, { muted: next.muted ?? false });
    publish(shown, { keys: next.keys ?? {}, text: next.text ?? {}, owner: next.owner });
    if (next.share || next.daily || next.scores) loadLate(contest);
    if (isNewGame) openGame();
    if (!runs) return;
    contest.get()?.joinContest(session, runs);
    if (isNewGame) return;
    runs.present();
    if (next.demo !== before.demo && (status.phase === 'ready' || runs.pilot().kind === 'demo'))
      ask(runs, 'home');
    else if (before.paused && !next.paused) ask(runs, 'resume');
  }

  function openGame(): void {
    closeRuns();
    runs = openRuns({
      title,
      platform,
      input,
      settings,
      onChange: (standings) => publish(shown, { standings }),
    });
    status = FIRST_STATUS;
    const { muted } = storedChoices(runs.shelf);
    publish(shown, { sheet: null, ...(muted && settings().muted === undefined && { muted }) });
  }

  function end(open: Runs<T>): void {
    const { kind, run, replay: replayOf } = open.pilot();
    const [result, replay] = [rules.result(run.state), replayOf()];
    take(open, { to: { phase: 'ended' } });
    if (result === null || !replay) return;
    if (kind === 'person') open.rank(result, replay);
    open.pilot().checkResult?.(result, report);
    calls.push(() => props.onEnd?.({ result, replay, pilot: kind === 'replay' ? kind : 'person' }));
  }

  /** Lets one tick pass, and gives what happened in it. */
  function tick(open: Runs<T>): T['event'][] {
    // A game that plays on without a change of focus would otherwise never save again.
    if (status.phase === 'playing' && open.pilot().run.ticks % TICKS_A_SECOND === TICKS_A_SECOND - 1) {
      catchUp(open);
      open.shelf.retry();
    }
    const pilot = open.pilot();
    const isDemo = pilot.kind === 'demo';
    if (!isDemo && status.phase !== 'playing') return [];
    restTicks = isDemo && rules.result(pilot.run.state) !== null ? restTicks + 1 : 0;
    if (restTicks >= DEMO_REST_TICKS) open.load('cover');
    if (restTicks > 0) return [];

    const next = pilot.next();
    const events = next ? stepRun(rules, pilot.run, next) : [];
    if (isDemo) return events;
    if (props.onEvent) calls.push(...events.map((event) => () => props.onEvent?.(event)));
    if (!next || rules.result(pilot.run.state) !== null) end(open);
    return events;
  }

  const session: Session<T> = {
    title,
    shown,
    input,
    phase: () => status.phase,
    runs: () => runs,
    settings,
    isRunning,

    setProps(next) {
      props = next;
      change(applyProps);
    },
    setDisplay(next) {
      display = next;
      // Hiding is leaving the screen, and a new display has yet to say what it sees.
      presence = { ...presence, visible: next ? null : false };
      changeRuns((open) => next ?? flush(open));
    },
    setVisible: (visible) => change(() => (presence = { ...presence, visible })),
    setFocused(focused) {
      if (focused === presence.focused) return;
      changeRuns((open) => {
        if (focused) return catchUp(open);
        input.release();
        if (status.phase === 'playing' && open.pilot().kind === 'person') ask(open, 'pause');
      });
      presence = { ...presence, focused };
    },

    start: () => play('start'),
    resume: () => play('resume'),
    restart() {
      if (runs) return play('restart');
      accepted = null;
      change(applyProps);
    },
    pause: () => changeRuns((open) => ask(open, 'pause')),
    home: () => changeRuns((open) => ask(open, 'home')),
    choose: (options) =>
      changeRuns((open) => {
        open.choose(options);
        ask(open, 'home');
      }),
    toggleMute() {
      const muted = !shown.getState().muted;
      shown.setState({ muted });
      if (runs) storeChoices(runs.shelf, { muted });
    },
    send: (command) => changeRuns(() => input.send(check(rules.commands ?? noCommand(), command, 'command'))),
    withTopTen: (task) => changeRuns(({ topTen }) => topTen && task(topTen)),

    advance(ticks) {
      for (let left = ticks; left > 0 && isRunning();) {
        // A host that hears of something may pause or restart the game, before the ticks that are left.
        changeRuns((open) => {
          do {
            const events = tick(open);
            display?.tick(events);
          } while (--left > 0 && calls.length === 0 && runs === open);
        });
      }
    },
    flush: () => changeRuns(flush),
    guard(task) {
      try {
        task();
      } catch (error) {
        fail(error);
      }
    },
    fail,
    warn,
    close() {
      if (runs) flush(runs);
      closeRuns();
      [accepted, props] = [null, {}];
    },
  };
  return session;
}
