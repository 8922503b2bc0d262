// What a session offers to the cabinet and the shell, and what it asks of them.
import type { Types } from '@pocket-arcade/core';
import type { StoreApi } from 'zustand/vanilla';
import type { InputHub } from '../input/hub.ts';
import type { Part } from '../part.ts';
import type { CommonProps } from '../props.ts';
import type { TopTen } from '../storage/top-ten.ts';
import type { Actions, Phase } from '../store.ts';
import type { Title } from '../title.ts';
import type { Runs } from './runs.ts';
import type { Settings } from './settings.ts';
import type { Shown } from './shown.ts';

/** Whatever draws and sounds a session. */
export interface Display<T extends Types> {
  /** Something may have changed. */
  sync(): void;
  /** A tick has passed. These go on behind the start and end screens, with no events. */
  tick(events: T['event'][]): void;
  /** Someone has asked to play, perhaps by a gesture. */
  onPlay(): void;
}

/**
 * One game in a page, from its first props to its unmounting. It alone owns the phase. Facts and
 * requests go in, and `shown` mirrors what comes of them. It has no DOM, and outlives any display.
 */
export interface Session<T extends Types> extends Actions<T> {
  title: Title<T>;
  shown: StoreApi<Shown<T>>;
  input: InputHub<T>;
  phase: () => Phase;
  /** Null before the first props, and after a failure. */
  runs(): Runs<T> | null;
  settings(): Settings<T>;
  /** Whether time passes. */
  isRunning(): boolean;

  setProps(props: CommonProps<T>): void;
  /** Null when React hides or removes the display, which is a pause and no end. */
  setDisplay(display: Display<T> | null): void;
  setVisible: (visible: boolean) => void;
  setFocused: (focused: boolean) => void;
  home: () => void;
  choose: (options: Partial<T['options']>) => void;
  /** The visitor's own switch, which is remembered. */
  toggleMute: () => void;
  withTopTen(task: (topTen: TopTen) => void): void;
  advance(ticks: number): void;
  /** Stores whatever would be lost if the page closed now. */
  flush: () => void;
  /** Runs a task, and turns whatever it throws into the `failed` phase. */
  guard: (task: () => void) => void;
  fail: (error: unknown) => void;
  /** Tells the host of something that went wrong, and plays on. */
  warn: (error: unknown) => void;
  /** Lets go of the game. New props would open it again. */
  close(): void;
}

/** What `share`, `daily` and `scores` load. It has screens, so the shell brings it. */
export type ContestPart = Part<{
  /** Brings a game's contest into line with its props, and begins one if they ask for it. */
  joinContest<T extends Types>(session: Session<T>, runs: Runs<T>): void;
}>;
