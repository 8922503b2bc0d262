import { type ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Scene =
  | 'street'
  | 'room'
  | 'boombox'
  | 'books'
  | 'gallery'
  | 'coffee'
  | 'tree'
  | 'menu'
  | 'keepsake';
export type Stamp = 'coffee' | 'boombox' | 'books' | 'gallery' | 'cat' | 'tree';
export type Step = 'grind' | 'brew' | 'pour' | 'serve';
export type LatteArt = 'heart' | 'fern' | 'cat';

export interface Quote {
  text: string;
  author?: string;
}

export interface Artwork {
  /** The address of the picture. */
  src: string;
  title: string;
  /** A line or two under the title. */
  description?: string;
  /** An `https:`, `http:`, `mailto:` or `tel:` address, a site such as `example.org/x`, or a path on your own. */
  link?: string;
}

export interface Recording {
  /** The address of an audio file. */
  src: string;
  title: string;
}

export type Options = ValuesOf<
  typeof OPTIONS,
  { quotes: string | readonly (string | Quote)[]; artworks: readonly Artwork[]; tracks: readonly Recording[] }
>;

export interface Boombox {
  /** A place in the playlist. */
  track: number;
  playing: boolean;
  /** Which way the last skip went, so that a broken track is passed in the same direction. */
  heading: 1 | -1;
  /** The addresses of the host's tracks that would not play. */
  missing: string[];
}

export interface Coffee {
  /** What is being done, or is to be done next. */
  step: Step;
  /** 0 while the step waits to be begun. */
  ticksLeft: number;
  art: LatteArt;
  served: number;
}

/** What a visit has come to, as the keepsake shows it. */
export interface Keepsake {
  stamps: Stamp[];
  served: number;
  art: LatteArt;
  strokes: number;
  /** The last tree that was grown. */
  treeSeed: number;
}

export interface State {
  quotes: Quote[];
  artworks: readonly Artwork[];
  tracks: readonly Recording[];
  scene: Scene;
  sceneTicks: number;
  visited: Scene[];
  /** A door or a frame that is swinging open, and what lies behind it. */
  opening: { to: Scene; ticksLeft: number } | null;
  /** The id of the target that the pointer or the focus is on. */
  hovered: string | null;
  boombox: Boombox;
  coffee: Coffee;
  quote: number;
  /** The quotes still to come before any is seen twice. */
  unread: number[];
  picture: number;
  /** `picture` before it is wrapped, so that a view can leaf through more pictures than the rules know of. */
  leaf: number;
  tree: { seed: number; ticks: number };
  purrTicks: number;
  strokes: number;
  /** Whether the keepsake has been seen with every stamp on its card. */
  collected: boolean;
}

export interface Snapshot {
  scene: Scene;
  /** Whether the visitor has looked closely at anything yet. */
  explored: boolean;
  playing: boolean;
  /** `own` is the host's track, or null for the cafe's own track of that index. Likewise below. */
  track: { index: number; own: Recording | null };
  quote: { index: number; own: Quote | null };
  picture: { index: number; count: number; own: Artwork | null };
  step: Step;
  working: boolean;
  served: number;
  /** In the gallery only: the picture's index before it is wrapped. */
  leaf?: number;
  /** At the keepsake only. */
  keepsake?: Keepsake;
}

export type Command =
  | { type: 'go'; scene: Scene }
  | { type: 'view'; picture: number }
  | { type: 'hover' | 'leave'; target: string }
  | { type: 'skip' | 'browse'; by: 1 | -1 }
  | { type: 'make'; step: Step }
  | { type: 'missing'; src: string }
  | { type: 'back' | 'toggle' | 'read' | 'regrow' | 'pet' };

export type CafeEvent =
  | { type: 'scene'; scene: Scene }
  | { type: 'button'; key: 'previous' | 'toggle' | 'next' }
  | { type: 'missing'; src: string }
  | { type: Step | 'knock' | 'door' | 'secret' | 'notice' | 'page' | 'bloom' | 'purr' | 'notYet' };

export interface Cafe {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: never;
  event: CafeEvent;
  command: Command;
  button: never;
  save: never;
}
