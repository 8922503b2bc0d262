'use client';

import type { Cafe, Options } from '@pocket-arcade/core/cozy-cafe';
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

export type { Artwork, Quote, Recording, Scene } from '@pocket-arcade/core/cozy-cafe';
export interface CozyCafeProps extends Partial<Options>, CommonProps<Cafe, keyof Text, Action> {}
export type CozyCafeHandle = GameHandle<Cafe>;
export type CozyCafeStore = ArcadeStore<Cafe>;

/** A pastel cafe to wander in, with no goal. */
export const CozyCafe: GameComponent<Cafe, CozyCafeProps> = createComponentWithoutSaves(title);

export function createCozyCafeStore(): CozyCafeStore {
  return createArcadeStore(title.rules);
}

export const useCozyCafe: StoreHook<Cafe> = useArcadeStore;
