import type { Profile, Replay, Types, Work } from '@pocket-arcade/core';
import type { CSSProperties, MouseEvent } from 'react';
import type { ShellAction } from './input/controls.ts';
import type { ShellTextKey } from './locales/english.ts';
import type { HostedScores, ScoreKeeper } from './storage/scores.ts';
import type { ArcadeStore } from './store.ts';
import type { Theme } from './view/theme.ts';

/** The props that every title takes, beside its own options. */
export interface CommonProps<
  T extends Types,
  TextKey extends string = string,
  Action extends string = string,
> {
  /** The site's owner, whose name and works the game shows. It changes no run. */
  profile?: Profile;
  /** A whole number that fixes the game's luck; without it, each run differs. */
  seed?: number;
  /**
   * Starts without being asked, once the game is on screen.
   * @default false
   */
  autoStart?: boolean;
  /**
   * Plays itself, silently, until someone takes over.
   * @default false
   */
  demo?: boolean;
  /**
   * Makes it a living header: its demo covers the box, with no words or input and one small pause button.
   * @default false
   */
  backdrop?: boolean;
  /** Plays a recording, from `onEnd` or `record`. */
  replay?: Replay | null;
  /**
   * Holds the game still for as long as it is true.
   * @default false
   */
  paused?: boolean;
  /**
   * Turns the sound off or on, whatever the visitor chose last time; their mute button can still change that.
   * @default false
   */
  muted?: boolean;
  /**
   * From 0 to 1.
   * @default 0.6
   */
  volume?: number;
  /**
   * How fast time runs, from 0.1 to 32; a run at any speed but 1 is not ranked.
   * @default 1
   */
  speed?: number;
  /** Other keys for an action, each as a `KeyboardEvent.code`. */
  keys?: Partial<Record<Action | ShellAction, string | readonly string[]>>;
  /** Replaces any visible string, or all of them with a table from the title's `locales`. */
  text?: Partial<Record<TextKey | ShellTextKey, string>>;
  /** Colours and font, which may be CSS variables and may change at any time. */
  theme?: Partial<Theme>;
  /**
   * A namespace for scores and saves, or `false` to store nothing.
   * @default 'default'
   */
  storageKey?: string | false;
  /** Keeps the top ten somewhere other than this browser: on a server that `hostedScores` names, or with you. */
  scores?: HostedScores | ScoreKeeper;
  /**
   * Adds "Challenge a friend" to the ending, and opens a challenge that the page's address holds.
   * @default false
   */
  share?: boolean;
  /**
   * Gives everyone the same seed for a UTC day, with its own board and a streak.
   * @default false
   */
  daily?: boolean;
  /** Called when a run begins. */
  onStart?: () => void;
  /** Called for each thing that happens in a run. */
  onEvent?: (event: T['event']) => void;
  /** Called when a run ends, with its result, its recording, and whether it was played or watched. */
  onEnd?: (ending: { result: T['result']; replay: Replay; pilot: 'person' | 'replay' }) => void;
  /** Called when a work's link is followed. A router takes over with `event.preventDefault()`. */
  onWork?: (work: Work, event: MouseEvent<HTMLAnchorElement>) => void;
  /** Called when a prop is wrong, the game fails, or `scores` does. */
  onError?: (error: Error) => void;
  /** A store from the title's factory, to read or drive the game from outside. */
  store?: ArcadeStore<T>;
  /** A class for the root element. */
  className?: string;
  /** Styles for the root element. */
  style?: CSSProperties;
}

/** What `ref` gives. */
export interface GameHandle<T extends Types> {
  store: ArcadeStore<T>;
  /** Gives the game the keyboard, without scrolling the page. */
  focus: () => void;
}
