// What the build makes of each title.
import type { Rules, Types } from '@pocket-arcade/core';
import type { CommonProps, Shape } from '@pocket-arcade/stage';
import type { ComponentType } from 'react';
import type { Scalar } from './attributes.ts';

/** A title's chunk. */
export interface Game {
  Component: ComponentType<CommonProps<Types>>;
  rules: Rules<Types>;
  /** By language, such as `es`. */
  locales: Record<string, (() => Promise<object>) | undefined>;
}

/** All that the first script knows of a title. */
export interface Listed extends Shape {
  background: string;
}

/** Fetches what all games share and a title's own chunk, side by side. */
export type Load = (slug: string) => Promise<[typeof import('./mount.tsx'), Game]>;

export interface Catalogue {
  games: Record<string, Listed>;
  /** The props of all the titles, by what their attributes stand for. */
  props: Record<Scalar, string[]>;
  load: Load;
}
