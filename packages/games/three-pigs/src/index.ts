'use client';

import type { Options, Pigs } from '@pocket-arcade/core/three-pigs';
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

export interface ThreePigsProps extends Partial<Options>, CommonProps<Pigs, keyof Text, Action> {}
export type ThreePigsHandle = GameHandle<Pigs>;
export type ThreePigsStore = ArcadeStore<Pigs>;

/** A storybook Breakout in which the wolf knocks down three houses, and the pigs show behind the wall. */
export const ThreePigs: GameComponent<Pigs, ThreePigsProps> = createComponentWithoutSaves(title);

export function createThreePigsStore(): ThreePigsStore {
  return createArcadeStore(title.rules);
}

export const useThreePigs: StoreHook<Pigs> = useArcadeStore;
