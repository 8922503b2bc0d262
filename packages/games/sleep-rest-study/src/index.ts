'use client';

import type { Options, OwnThing, Semester } from '@pocket-arcade/core/sleep-rest-study';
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

export interface SleepRestStudyProps extends Partial<Options>, CommonProps<Semester, keyof Text, Action> {}
export type SleepRestStudyThing = OwnThing;
export type SleepRestStudyHandle = GameHandle<Semester>;
export type SleepRestStudyStore = ArcadeStore<Semester>;

/** A paper cut-out game in which Arti catches what falls, to survive the semester. */
export const SleepRestStudy: GameComponent<Semester, SleepRestStudyProps> =
  createComponentWithoutSaves(title);

export function createSleepRestStudyStore(): SleepRestStudyStore {
  return createArcadeStore(title.rules);
}

export const useSleepRestStudy: StoreHook<Semester> = useArcadeStore;
