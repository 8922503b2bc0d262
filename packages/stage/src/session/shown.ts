import type { Rules, Target, Types, Work } from '@pocket-arcade/core';
import type { ComponentType } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { KeyOverrides } from '../input/controls.ts';
import type { InputHub } from '../input/hub.ts';
import type { Standings } from '../storage/top-ten.ts';
import { publish, type Published } from '../store.ts';
import type { Owner } from '../view/view.ts';
import type { Status } from './phases.ts';
import type { Runs } from './runs.ts';

export type Device = 'keys' | 'touch' | 'gamepad';

/** What a visitor has opened over the game. */
export type Sheet =
  | { kind: 'scores'; naming?: boolean }
  /** Without a work, it is the list of them all. */
  | { kind: 'works'; work?: Work }
  /** One that a later part brings. */
  | { kind: 'added'; Screen: ComponentType }
  /** Asks before a request that would destroy progress. */
  | { kind: 'giveUp'; request: 'restart' | 'home' };

/** All that the shell draws from: a mirror of the session, and the few things that are only shown. */
export interface Shown<T extends Types> extends Published<T> {
  /** Until the session has opened a run there are no options or snapshot, and no screen is drawn. */
  hasRun: boolean;
  /** Whether the host's `paused` holds the game. */
  held: boolean;
  keys: KeyOverrides;
  text: object;
  targets: Target<T>[];
  standings: Standings;
  /** Whether storage has refused something that is still waiting to be written. */
  unsaved: boolean;
  acted: boolean;
  owner: Owner | null;

  muted: boolean;
  fullscreen: boolean;
  tall: boolean;
  sheet: Sheet | null;
  /** For a moment after a run's end, while the player's last presses may still be coming. */
  settling: boolean;
  /** What the visitor used last, so that hints can match it. A mouse counts as keys. */
  device: Device;
  /** What is printed on a key of this keyboard, by code. */
  keyNames: Record<string, string>;
}

export function createShown<T extends Types>(): StoreApi<Shown<T>> {
  return createStore<Shown<T>>(() => ({
    phase: 'ready',
    pilot: 'person',
    options: {},
    snapshot: undefined,
    result: null,
    error: null,
    hasRun: false,
    held: false,
    keys: {},
    text: {},
    targets: [],
    standings: { scores: [], unavailable: false, latest: null },
    unsaved: false,
    acted: false,
    owner: null,
    muted: false,
    fullscreen: false,
    tall: false,
    sheet: null,
    settling: false,
    device: 'keys',
    keyNames: {},
  }));
}

/** How a session stands. */
interface Mirrored<T extends Types> {
  rules: Rules<T>;
  input: InputHub<T>;
  status: Status;
  runs: Runs<T> | null;
  held: boolean;
}

export function mirrorIn<T extends Types>(
  shown: StoreApi<Shown<T>>,
  { rules, input, status, runs, held }: Mirrored<T>,
): void {
  const always = { phase: status.phase, error: status.phase === 'failed' ? status.error : null, held };
  if (!runs) return publish(shown, { ...always, unsaved: false });
  const { kind, run } = runs.pilot();
  publish(shown, {
    ...always,
    hasRun: true,
    pilot: kind,
    options: runs.options(),
    snapshot: rules.snapshot(run.state),
    result: status.phase === 'ended' ? rules.result(run.state) : null,
    targets: rules.targets?.(run.state) ?? [],
    unsaved: runs.shelf.isRefused(),
    acted: input.hasActed(),
  });
}
