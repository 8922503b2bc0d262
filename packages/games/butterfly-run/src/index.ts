'use client';

import type { Options, Runner } from '@pocket-arcade/core/butterfly-run';
import {
  createArcadeStore,
  createComponentWithoutSaves,
  useArcadeStore,
  type ArcadeStore,
  type CommonProps,
  type GameComponent,
  type GameHandle,
  type StoreHook,
} from '@pocket-arcade/stage';
import type { Action } from './controls.ts';
import type { Text } from './text.ts';
import { title } from './title.ts';

export { text } from './locales/english.ts';

export interface ButterflyRunProps extends Partial<Options>, CommonProps<Runner, keyof Text, Action> {}
export type ButterflyRunHandle = GameHandle<Runner>;
export type ButterflyRunStore = ArcadeStore<Runner>;

/** A pixel-art runner in which a girl carries a lost butterfly from a neon city to its home. */
export const ButterflyRun: GameComponent<Runner, ButterflyRunProps> = createComponentWithoutSaves(title);

export function createButterflyRunStore(): ButterflyRunStore {
  return createArcadeStore(title.rules);
}

export const useButterflyRun: StoreHook<Runner> = useArcadeStore;
