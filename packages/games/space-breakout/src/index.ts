'use client';

import type { Breakout, Options } from '@pocket-arcade/core/space-breakout';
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

export interface SpaceBreakoutProps extends Partial<Options>, CommonProps<Breakout, keyof Text, Action> {}
export type SpaceBreakoutHandle = GameHandle<Breakout>;
export type SpaceBreakoutStore = ArcadeStore<Breakout>;

/** Breakout without bricks: keep the ball up while climbing into space. */
export const SpaceBreakout: GameComponent<Breakout, SpaceBreakoutProps> = createComponentWithoutSaves(title);

export function createSpaceBreakoutStore(): SpaceBreakoutStore {
  return createArcadeStore(title.rules);
}

export const useSpaceBreakout: StoreHook<Breakout> = useArcadeStore;
