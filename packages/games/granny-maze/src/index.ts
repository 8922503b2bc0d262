'use client';

import type { Chase, Options } from '@pocket-arcade/core/granny-maze';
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

export interface GrannyMazeProps extends Partial<Options>, CommonProps<Chase, keyof Text, Action> {}
export type GrannyMazeHandle = GameHandle<Chase>;
export type GrannyMazeStore = ArcadeStore<Chase>;

/** A royal cat must reach Granny through a dark hedge maze before the Bear reaches him. */
export const GrannyMaze: GameComponent<Chase, GrannyMazeProps> = createComponentWithoutSaves(title);

export function createGrannyMazeStore(): GrannyMazeStore {
  return createArcadeStore(title.rules);
}

export const useGrannyMaze: StoreHook<Chase> = useArcadeStore;
