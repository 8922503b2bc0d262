'use client';

import type { Garden, Options } from '@pocket-arcade/core/zen-garden';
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

export interface ZenGardenProps extends Partial<Options>, CommonProps<Garden, keyof Text, Action> {}
export type ZenGardenHandle = GameHandle<Garden>;
export type ZenGardenStore = ArcadeStore<Garden>;

/** A pixel-art garden to plant and water, with nothing to win or lose. */
export const ZenGarden: GameComponent<Garden, ZenGardenProps> = createComponent(title);

export function createZenGardenStore(): ZenGardenStore {
  return createArcadeStore(title.rules);
}

export const useZenGarden: StoreHook<Garden> = useArcadeStore;
