import type { Soundtrack } from '@pocket-arcade/audio';
import type { Driver, Rectangle, Rules, Size, Types, Work } from '@pocket-arcade/core';
import type { ComponentType } from 'react';
import type { Font } from './fonts/font.ts';
import type { Controls } from './input/controls.ts';
import type { Worded } from './locales/worded.ts';
import type { Part } from './part.ts';
import type { NamedScoring, TopTen, TopTenSettings } from './storage/top-ten.ts';
import type { Phase } from './store.ts';
import type { Figure, TitleText, Translate, Values } from './text.ts';
import type { Context } from './view/canvas.ts';
import type { Theme } from './view/theme.ts';
import type { Owner, View } from './view/view.ts';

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
  /** Whether the frame is upright and shows the title's `tall` area. */
  tall: boolean;
  /** Whether the visitor has steered yet, by any device. A lesson in the scene lasts until then. */
  acted: boolean;
  /** The host's profile, if it gave one. The title's `owned` part has loaded by then. */
  owner: Owner | null;
  /** Opens a work's card or, without a work, the list of them all. Play pauses. */
  showWork: (work?: Work) => void;
  send: (command: T['command']) => void;
  /** Lets the visitor change, on the start screen, the options that are marked `visitor`. */
  choose: (options: Partial<T['options']>) => void;
}

export interface EndProps<T extends Types, Text extends TitleText> extends SlotProps<T, Text> {
  result: T['result'];
}

/** A title's scoring, and how its scores are shown. */
export interface ShownScoring<T extends Types> extends NamedScoring<T> {
  format?: (score: number) => string | Figure;
  /** What the top ten calls the board of these options. The default is the text of each of the visitor's choices. */
  boardName?(options: T['options'], t: (key: string, values?: Values) => string): string;
}

/** A title's scoring, with the parts of the shell that only a title with scores has to carry. */
export interface Leaderboard<T extends Types> extends ShownScoring<T> {
  create(settings: TopTenSettings<T>): TopTen;
  /** Opens it from the bar. */
  Tool: ComponentType;
  screens: Part<{
    css: string;
    Signature: ComponentType;
    TopTenSheet: ComponentType;
    follow: (game: string, page: Document, onScore: () => void, signal: AbortSignal) => void;
  }>;
}

/** What a title needs only once it is played. It loads at the visitor's first press, or as a run begins. */
export interface Played<T extends Types, Text extends TitleText> {
  soundtrack?: Soundtrack<T>;
  /** The outcome. The shell adds the buttons. */
  End?: ComponentType<EndProps<T, Text>>;
  /** A typeface that the cover does without. */
  font?: Font;
  /** The art at the head of the top ten. */
  Crest?: ComponentType;
  /** Rules for the title's own screens. They are nested inside the game, so they cannot leak. */
  css?: string;
}

/** What a title needs only to show a profile. It loads when the host gives one. */
export interface Owned {
  /** Draws a cover for a work that has no picture, from the top left corner. */
  paintCover(context: Context, work: Work, size: Size, theme: Theme): void;
  font?: Font;
  css?: string;
}

/** The figure by which a challenge compares two runs. */
export interface Measure<T extends Types> extends Pick<ShownScoring<T>, 'lowerIsBetter' | 'format'> {
  /** Null for a run that earns none. */
  of(result: T['result'], run: { options: T['options']; ticks: number }): number | null;
}

/** A friend's run, to be drawn beside a person's. */
export interface Ghost<T extends Types> {
  /** Takes the friend's state after each of their ticks. */
  note(state: T['state']): void;
  /** From now on the title's view shows it beside the run that has this state. */
  haunt(state: T['state']): void;
}

/** What a title needs only to be played against someone. It loads with `share`, `daily` or `scores`. */
export interface Raced<T extends Types> {
  /** For a title without `scoring`. */
  measure?: Measure<T>;
  /** For a title in which both see the same world. Any other gets a pace line. */
  createGhost?(): Ghost<T>;
}

/** Everything that the shell needs to make a component of a game. */
export interface Title<T extends Types, Text extends TitleText = TitleText> extends Played<T, Text> {
  rules: Rules<T>;
  autopilot: Driver<T>;
  /** The scene, in its own units. A portrait title says how many CSS pixels wide it may grow. */
  size: Size & { widestPixels?: number };
  /** The part of the scene, or of the scenery round it, that fills a `backdrop`. The default is the scene. */
  backdrop?: Rectangle;
  /**
   * What an upright frame shows, in the scene's units. It may be narrower than the scene, and reach above and
   * below it. A frame under 480 px wide takes this shape.
   */
  tall?: Rectangle;
  view: View<T>;
  /** The rest of the title, for one that keeps its sound, its ending or its crest out of the first load. */
  played?: Part<Played<T, Text>>;
  owned?: Part<Owned>;
  /** For a title that makes options from other props. The game waits for them. Equal props give the same part. */
  optionsFrom?(props: object): Part<Partial<T['options']>> | undefined;
  raced?: Part<Raced<T>>;
  /** Imports its accented letters, and the styles that a translation needs. */
  worded?: () => Promise<Worded>;
  controls: Controls<T>;
  text: Text;
  theme: Theme;
  fonts?: readonly Font[];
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
}

/** A title's sound, ending and crest, as far as they have loaded. */
export function playedOf<T extends Types>(title: Title<T>): Played<T, TitleText> {
  return { ...title, ...title.played?.get() };
}
