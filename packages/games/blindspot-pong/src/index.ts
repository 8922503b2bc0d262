'use client';

import type { Options, Pong } from '@pocket-arcade/core/blindspot-pong';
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

export interface BlindspotPongProps extends Partial<Options>, CommonProps<Pong, keyof Text, Action> {}
export type BlindspotPongHandle = GameHandle<Pong>;
export type BlindspotPongStore = ArcadeStore<Pong>;

/** Black-and-white Pong in which the ball vanishes in mid-court and keeps its course. */
export const BlindspotPong: GameComponent<Pong, BlindspotPongProps> = createComponentWithoutSaves(title);

export function createBlindspotPongStore(): BlindspotPongStore {
  return createArcadeStore(title.rules);
}

export const useBlindspotPong: StoreHook<Pong> = useArcadeStore;
