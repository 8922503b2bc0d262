'use client';

import type { WorldKey } from '@pocket-arcade/adventure';
import type { Options, Town } from '@pocket-arcade/core/portfolio-town';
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

export interface PortfolioTownProps
  extends Partial<Options>, CommonProps<Town, keyof Text | WorldKey, Action> {}
export type PortfolioTownHandle = GameHandle<Town>;
export type PortfolioTownStore = ArcadeStore<Town>;

/** A little town made from your profile: a square where you say hello, a gallery of your work, and a ferry home. */
export const PortfolioTown: GameComponent<Town, PortfolioTownProps> = createComponentWithoutSaves(title);

export function createPortfolioTownStore(): PortfolioTownStore {
  return createArcadeStore(title.rules);
}

export const usePortfolioTown: StoreHook<Town> = useArcadeStore;
