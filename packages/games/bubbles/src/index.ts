'use client';

import type { Direction } from '@pocket-arcade/core';
import type { Bubbles as Game, Options } from '@pocket-arcade/core/bubbles';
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
import type { Text } from './text.ts';
import { title } from './title.ts';

export { text } from './locales/english.ts';

export interface BubblesProps extends Partial<Options>, CommonProps<Game, keyof Text, Direction> {}
export type BubblesHandle = GameHandle<Game>;
export type BubblesStore = ArcadeStore<Game>;

/** Touch every drifting bubble to wake a sleeping reef. Each plays the next note of a tune. */
export const Bubbles: GameComponent<Game, BubblesProps> = createComponentWithoutSaves(title);

export function createBubblesStore(): BubblesStore {
  return createArcadeStore(title.rules);
}

export const useBubbles: StoreHook<Game> = useArcadeStore;
