import type { Played, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Species = 'iris' | 'lotus' | 'maple' | 'chrysanthemum' | 'wisteria' | 'bamboo';
export type Tool = Species | 'can' | 'trowel';
export type ButterflyName = 'kiku' | 'sora' | 'momo' | 'yuki';

export type Options = ValuesOf<typeof OPTIONS>;
/** All that the rules go by. */
export type PlayedOptions = Played<typeof OPTIONS, Options>;

export interface Plant {
  species: Species;
  /** The drops that it has drunk. They decide its stage. */
  drops: number;
}

export interface Drop extends Point {
  vx: number;
  vy: number;
  /** Where it will meet the ground or the soil, since the scene has depth. */
  floorY: number;
}

export interface Hand extends Point {
  tool: Tool | null;
  /** Where it is going: after the pointer, or to the target that was last chosen. */
  goal: Point;
  /** Where the pointer was when it last moved. */
  pointer: Point | null;
  /** How long the pointer has stayed there. */
  stillTicks: number;
  /** What the press that is going on began on. */
  grip: 'tray' | 'garden' | null;
  /** How long the last press has poured, or did. It is forgotten just after the release. */
  heldTicks: number;
  ticksSinceRelease: number;
  /** Whether it was laid on the stone for the butterflies. */
  resting: boolean;
}

export interface Butterfly extends Point {
  name: ButterflyName;
  vx: number;
  vy: number;
  goal: Point;
  /** What it is flying to, or sitting on. A number is a planter. */
  errand: number | 'air' | 'hand' | 'away';
  settled: boolean;
  /** Until it thinks of something else. */
  ticksLeft: number;
}

export interface Measure {
  planter: number;
  dropsLeft: number;
  /** Whether it is still given when the can leaves the hand. */
  promised?: boolean;
}

/** What a full garden earns. It outlasts the plants that it shows. */
export interface Keepsake {
  species: Species[];
  /** The tick at which it unfolds. */
  showsAt: number;
}

export interface State {
  options: PlayedOptions;
  ticks: number;
  plants: (Plant | null)[];
  hand: Hand;
  /** Measures of water that wait their turn. The first is being poured. */
  measures: Measure[];
  /** Promised measures that the hand has left behind. A spare can pours the first. */
  owed: Measure[];
  /** Whether water leaves the can in this tick. */
  tipped: boolean;
  drops: Drop[];
  butterflies: Butterfly[];
  friends: ButterflyName[];
  keepsake: Keepsake | null;
}

export interface Snapshot {
  /** Each planter's species and stage, from 0 for a seed to 5 for full bloom. */
  plants: ({ species: Species; stage: number } | null)[];
  tool: Tool | null;
  friends: ButterflyName[];
  /** The butterfly that sits on the hand. */
  guest: ButterflyName | null;
  /** Whether the hand lies on the stone. */
  resting: boolean;
  /** Whether the keepsake of a full garden is out. */
  keepsake: boolean;
}

export type Event =
  | { type: 'take'; tool: Tool }
  | { type: 'putDown' | 'rest' }
  | { type: 'refuse'; planter: number }
  | { type: 'plant' | 'bloom' | 'uproot'; planter: number; species: Species }
  | { type: 'grow'; planter: number; species: Species; stage: number }
  | ({ type: 'splash'; planter: number | null } & Point)
  | { type: 'settle' | 'befriend'; name: ButterflyName };

export type Command =
  | { type: 'take'; tool: Tool }
  /** With `promise`, a watering is given even if the hand takes something else first. */
  | { type: 'tend' | 'reach'; planter: number; promise?: boolean }
  /** `admire` brings out the keepsake of a full garden, and `putDown` puts it away. */
  | { type: 'putDown' | 'rest' | 'admire' };

export interface Save {
  plants: (Plant | null)[];
  friends: ButterflyName[];
}

export interface Garden extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: never;
  event: Event;
  command: Command;
  button: never;
  save: Save;
}
