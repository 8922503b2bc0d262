'use client';

import type { WorldKey } from '@pocket-arcade/adventure';
import type { Mercy, Options } from '@pocket-arcade/core/mercy-quest';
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

export interface MercyQuestProps
  extends Partial<Options>, CommonProps<Mercy, keyof Text | WorldKey, Action> {}
export type MercyQuestHandle = GameHandle<Mercy>;
export type MercyQuestStore = ArcadeStore<Mercy>;

/** A short top-down adventure that asks what it means to kill its creatures. */
export const MercyQuest: GameComponent<Mercy, MercyQuestProps> = createComponent(title);

export function createMercyQuestStore(): MercyQuestStore {
  return createArcadeStore(title.rules);
}

export const useMercyQuest: StoreHook<Mercy> = useArcadeStore;
