import type { Point, Profile, ProfileLink, Rectangle, Size, Types, Work } from '@pocket-arcade/core';
import type { Phase, PilotKind } from '../store.ts';
import type { Values } from '../text.ts';
import type { Theme } from './theme.ts';

/** The picture in its own pixels, with the scene as large as fits in its middle. A backdrop shows only a part. */
export interface Layout extends Size {
  /** Pixels to one unit of the scene. */
  scale: number;
  /** Pixels to one CSS pixel. It is the device's ratio, unless the picture is zoomed or very large. */
  density: number;
  /** All that is in view, in scene units. It reaches past the scene where the shapes differ. */
  visible: Rectangle;
  /** Whether the frame is upright, so that the title's `tall` area is fitted in place of the scene. */
  tall: boolean;
}

/** A profile that has been checked. Its lists are always there, and each `url` in it is a link. */
export interface Owner extends Profile {
  links: readonly ProfileLink[];
  skills: readonly string[];
  works: readonly Work[];
}

/** What a view is given. Its values are always the current ones. */
export interface Surface<T extends Types> {
  /** An empty element that fills the stage. What the view puts in it is removed afterwards. */
  element: HTMLElement;
  /** Resolved, so that a canvas can use the values. `resize` is called when they change. */
  theme: Theme;
  reducedMotion: boolean;
  phase(): Phase;
  /** A demo plays in the `ready` phase. */
  pilot(): PilotKind;
  /** Whether the start screen is up with no demo behind it, so that the picture is the title's cover. */
  showsCover(): boolean;
  /** Whether the game is a backdrop, which shows no words, scores or gauges. `t` then gives nothing. */
  isBackdrop(): boolean;
  /** Whether the host's `text` has replaced the name, so that drawn lettering must give way to type. */
  isRenamed(): boolean;
  /** The run's options, with the presentation that its rules do not see. `resize` is called when they change. */
  options(): T['options'];
  /** The host's profile, if it gave one. `resize` is called when it changes. */
  owner(): Owner | null;
  /** Opens a work's card or, without a work, the list of them all. Play pauses. */
  showWork(work?: Work): void;
  /** Whether the visitor has steered yet, by any device. A lesson in the scene lasts until then. */
  hasActed(): boolean;
  /** What the visitor used last. A mouse counts as keys. */
  device(): 'keys' | 'touch' | 'gamepad';
  /** How many pictures have been drawn. */
  frames(): number;
  /** Aborts when the view's elements are given up. */
  signal: AbortSignal;
  t: (key: string, values?: Values) => string;
  send(command: T['command']): void;
  /** Lays out and draws again, for when something has loaded or a context has come back. */
  refresh(): void;
  /** Draws again with the same layout, in case no frame is coming. */
  redraw(): void;
  /** Runs a task outside a frame. If it throws, the game shows the error in its frame. */
  guard(task: () => void): void;
}

export interface ViewInstance<T extends Types> {
  /** A new run has begun. This comes before any other call. */
  reset(state: T['state']): void;
  resize(layout: Layout): void;
  /** Something happened in the tick that is about to be reported. */
  event(event: T['event']): void;
  /** A tick has passed. These go on behind the start and end screens, where the state stands still. */
  tick(state: T['state']): void;
  /**
   * `blend` is how far the picture is from the tick before to the last one, from 0 to 1.
   * `frameMilliseconds` is the time since the frame before. A redraw outside the loop has none.
   */
  render(state: T['state'], blend: number, frameMilliseconds?: number): void;
  /** For a view with a camera: the place in the rules that is drawn at a point of the picture. */
  aim?(point: Point): Point;
  dispose(): void;
}

export type View<T extends Types> = (surface: Surface<T>) => ViewInstance<T>;
