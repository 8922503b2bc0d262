import type { Soundtrack } from '@pocket-arcade/audio';
import type { Driver, Rectangle, Rules, Scoring, Size, Types } from '@pocket-arcade/core';
import type { ComponentType } from 'react';
import type { Font } from './fonts/font.ts';
import type { Controls } from './input/controls.ts';
import type { TopTen, TopTenSettings } from './storage/top-ten.ts';
import type { Phase } from './store.ts';
import type { TitleText, Translate } from './text.ts';
import type { Theme } from './view/theme.ts';
import type { View } from './view/view.ts';

/** What the shell hands to each of a title's screens. */
export interface SlotProps<T extends Types, Text extends TitleText> {
  phase: Phase;
  snapshot: T['snapshot'];
  options: T['options'];
  /** The best score in the top ten, if there is one. */
  best: number | null;
  t: Translate<Text>;
  /** Whether the host's `text` has replaced the name, so that drawn lettering must give way to type. */
  renamed: boolean;
  send: (command: T['command']) => void;
  /** Lets the visitor change, on the start screen, the options that are marked `visitor`. */
  choose: (options: Partial<T['options']>) => void;
}

export interface EndProps<T extends Types, Text extends TitleText> extends SlotProps<T, Text> {
  result: T['result'];
}

/** A title's scoring, and how its scores are shown. */
export interface ShownScoring<T extends Types> extends Scoring<T> {
  format?: (score: number) => string;
  /** The name to offer, when the title knows who played. */
  name?(result: T['result'], options: T['options']): string | undefined;
}

/** A title's scoring, with the parts of the shell that only a title with scores has to carry. */
export interface Leaderboard<T extends Types> extends ShownScoring<T> {
  create: (settings: TopTenSettings) => TopTen;
  css: string;
  List: ComponentType;
  NameForm: ComponentType;
  Screen: ComponentType;
}

/** Everything that the shell needs to make a component of a game. */
export interface Title<T extends Types, Text extends TitleText = TitleText> {
  rules: Rules<T>;
  autopilot: Driver<T>;
  /** The scene, in its own units. A portrait title says how many CSS pixels wide it may grow. */
  size: Size & { widestPixels?: number };
  /** The part of the scene, or of the scenery round it, that fills a `backdrop`. The default is the scene. */
  backdrop?: Rectangle;
  view: View<T>;
  soundtrack: Soundtrack<T>;
  controls: Controls<T>;
  text: Text;
  theme: Theme;
  fonts?: readonly Font[];
  /** Rules for the title's own screens. They are nested inside the game, so they cannot leak. */
  css?: string;
  /** Made with `topTen`, from the rules' scoring. */
  scoring?: Leaderboard<T>;
  /** The score, or the situation, as one sentence for a screen reader. */
  describe(snapshot: T['snapshot'], t: Translate<Text>, options: T['options']): string;
  /** Covers the scene before play. It holds a `PlayButton`. */
  Start: ComponentType<SlotProps<T, Text>>;
  /** Lies over the scene during play, and takes no input. */
  Hud?: ComponentType<SlotProps<T, Text>>;
  /** Lies over the scene while a person plays, for `Targets`, dialogs and touch controls. */
  Overlay?: ComponentType<SlotProps<T, Text>>;
  /** The left of the bar under the scene, for hints or tools. */
  Bar?: ComponentType<SlotProps<T, Text>>;
  /** The outcome. The shell adds the name field and the buttons. */
  End?: ComponentType<EndProps<T, Text>>;
}
