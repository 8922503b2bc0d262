'use client';

import type { Options, Outer } from '@pocket-arcade/core/outer-experience';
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

export interface OuterExperienceProps extends Partial<Options>, CommonProps<Outer, keyof Text, Action> {}
export type OuterExperienceHandle = GameHandle<Outer>;
export type OuterExperienceStore = ArcadeStore<Outer>;

/** First-person flight among Jupiter, its moons and four invented worlds. */
export const OuterExperience: GameComponent<Outer, OuterExperienceProps> = createComponentWithoutSaves(title);

export function createOuterExperienceStore(): OuterExperienceStore {
  return createArcadeStore(title.rules);
}

export const useOuterExperience: StoreHook<Outer> = useArcadeStore;
