'use client';

import type { BallzGame, Options } from '@pocket-arcade/core/ballz';
import {
  createArcadeStore,
  createComponent,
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

export interface BallzProps extends Partial<Options>, CommonProps<BallzGame, keyof Text, Action> {}
export type BallzHandle = GameHandle<BallzGame>;
export type BallzStore = ArcadeStore<BallzGame>;

/** Aim a volley at numbered blocks before they reach the floor. */
export const Ballz: GameComponent<BallzGame, BallzProps> = createComponent(title);

export function createBallzStore(): BallzStore {
  return createArcadeStore(title.rules);
}

export const useBallz: StoreHook<BallzGame> = useArcadeStore;
