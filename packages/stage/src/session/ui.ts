import type { Target, Types } from '@pocket-arcade/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { KeyOverrides } from '../input/controls.ts';
import type { Standings } from '../storage/top-ten.ts';

export type Device = 'keys' | 'touch' | 'gamepad';

/** What the shell draws from, and a host has no use for. */
export interface Ui<T extends Types> {
  muted: boolean;
  /** Whether the host's `paused` holds the game. */
  held: boolean;
  fullscreen: boolean;
  /** What the visitor used last, so that hints can match it. A mouse counts as keys. */
  device: Device;
  /** What is printed on a key of this keyboard, by code. */
  keyNames: Record<string, string>;
  keys: KeyOverrides;
  text: object;
  targets: Target<T>[];
  standings: Standings;
  showingTopTen: boolean;
}

export type UiStore<T extends Types> = StoreApi<Ui<T>>;

export function createUiStore<T extends Types>(): UiStore<T> {
  return createStore<Ui<T>>(() => ({
    muted: false,
    held: false,
    fullscreen: false,
    device: 'keys',
    keyNames: {},
    keys: {},
    text: {},
    targets: [],
    standings: { scores: [], unavailable: false, latest: null, naming: false },
    showingTopTen: false,
  }));
}
