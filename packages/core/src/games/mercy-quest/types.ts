// Places are in units, 16 to a cell, and run on from room to room: room 0, 0 begins at 0, 0, and y points down.
import type {
  Area,
  Cell,
  Colour,
  Direction,
  EndingName,
  Played,
  Point,
  Quest,
  QuestFile,
  Size,
  Species,
  ValuesOf,
} from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Options = ValuesOf<typeof OPTIONS, { level: QuestFile }>;
/** All that the rules go by. */
export type PlayedOptions = Played<typeof OPTIONS, Options>;

export type ActorKind =
  | 'player'
  | 'creature'
  | 'boss'
  /** Exists for the length of one swing. Its frame is 0, 1 or 2, and its box is what it hits. */
  | 'sword'
  /** Flies in a straight line: a spitter's seed, a moth's dust, or (with no species) the boss's tear. */
  | 'shot'
  /** A spot that the boss has marked. It is harmless in the mode `signal`, and bursts in `attack`. */
  | 'mark'
  /** Where a creature died. */
  | 'pool'
  | 'ghost'
  | 'key'
  /** One tile of a door. */
  | 'door'
  | 'heart'
  | 'sign'
  /** Not drawn, unless it is a goal. */
  | 'trigger'
  /** In the mode `lit` while it is the one that the player would return to. */
  | 'checkpoint'
  | 'goal'
  | 'person'
  | 'thing'
  | 'item'
  | 'warp'
  | 'landmark';

export type Mode =
  | 'idle'
  | 'walk'
  /** A slime with nobody near, or the boss before it rises. */
  | 'sleep'
  /** A nighthopper that is being looked at, or a spitter that the player is too close to. */
  | 'hide'
  /** Following the player. */
  | 'chase'
  /** The warning before an attack, aimed at `state.aim`. Nothing hurts without one. */
  | 'signal'
  /** The player's swing, or a creature's lunge, leap, charge or spit. */
  | 'attack'
  /** Getting its breath back. The boss can be hurt only now. */
  | 'rest'
  /** A knight that has charged into a wall. */
  | 'dizzy'
  /** Being knocked back. */
  | 'hurt'
  | 'dash'
  /** The player with no hearts left, before waking at the checkpoint. */
  | 'fallen'
  /** The boss coming out of the floor, or a ghost out of its body. */
  | 'rise'
  | 'lit';

/** The boss's attacks: a ring of tears, a rush at the player, marks on the floor, and an aimed fan of tears. */
export type Pattern = 'ring' | 'rush' | 'rain' | 'fan';

/** The centre of an actor's box. */
export interface Transform extends Point {
  /** Where it was a tick ago, to draw between ticks. */
  before: Point;
  /** Units a tick. */
  velocity: Point;
  /** Units above its shadow, in a hop or in flight. */
  lift: number;
  facing: Direction;
}

export interface Box extends Size {
  /** Whether the player is stopped by it. */
  solid: boolean;
}

export interface Activity {
  mode: Mode;
  /** How long it has been in this mode. */
  ticks: number;
  /** How long the mode lasts, or 0 when it has no set end. */
  lastsTicks: number;
  /** The spot that an attack is aimed at, during `signal` and `attack`. A hopper lands on it. */
  aim: Point | null;
}

export interface Intent {
  move: Point;
  /** A press is remembered for a few ticks, so that one made slightly early still counts. */
  swordTicks: number;
  dashTicks: number;
  /** Until the next dash is allowed. */
  windedTicks: number;
}

export interface Temper {
  home: Point;
  /** A guard never leaves its cell. It swipes all round, unless its species shoots. */
  isGuard: boolean;
  /** The cells by which it strayed, to go back the same way. */
  trail: Point[];
  /** From 0 to 1. It grows while the player stays close with the sword put away, and at 1 it is a friend. */
  trust: number;
}

export type Keys = Record<Colour, number>;

/** A record with optional components. Each system works on the actors that have the ones it needs. */
export interface Actor {
  /** Its place in the world's `entities`, or a negative number for the player and what the game makes. */
  id: number;
  kind: ActorKind;
  transform: Transform;
  /** Of a creature, and of its ghost, pool and shots. */
  species?: Species;
  /** Of a key or a door. */
  colour?: Colour;
  /** `ticks` counts from when it appeared. `frame` goes round 0 to 3, faster when it moves. */
  animation: { frame: number; ticks: number };
  box?: Box;
  input?: Intent;
  state?: Activity;
  lifespan?: { ticksLeft: number };
  /** Units a tick, and units; a null range is as far as it can see. */
  follow?: { speed: number; range: number | null };
  patrol?: { speed: number; points: Point[]; next: number };
  /** In half hearts. */
  health?: { now: number; most: number };
  damage?: number;
  invincibility?: { ticksLeft: number };
  keys?: Keys;
  /** The id of the actor that a sword, a shot or a mark belongs to. */
  owner?: number;
  message?: string;
  trigger?: { number: number; goal: boolean; fewestKills: number };
  temper?: Temper;
  /** The boss's attack, from its signal on, and how many it has begun. */
  pattern?: { name: Pattern; count: number };
}

export type With<Component extends keyof Actor> = Actor & Required<Pick<Actor, Component>>;
export type Player = With<'box' | 'input' | 'state' | 'health' | 'keys'>;
export type Foe = With<'box' | 'state' | 'health' | 'damage' | 'temper'>;

/** Words on the screen. They never stop the game, and go by themselves. */
export interface Speech {
  /** The world's own text. */
  text: string;
  /** The narrator speaks the world's intro and its triggers. */
  voice: 'narrator' | 'sign' | 'creature' | 'ghost' | 'boss';
  species: Species | null;
  /** The id of the actor that speaks, if any does. */
  speaker: number | null;
  ticksLeft: number;
}

/** The top left of the scene. It centres a small room and follows the player in a large one. */
export interface Camera extends Point {
  before: Point;
  /** Above 0 while it slides to the next room. */
  slideTicks: number;
}

export interface Kill extends Point {
  id: number;
}

export interface State {
  /** `level` has been read and checked. `worldOf(level)` has its atlas. */
  options: Omit<PlayedOptions, 'level'> & { level: Quest };
  /** Play time, which carries on from a save. */
  ticks: number;
  player: Player;
  /** Everything else in the player's room and the eight around it. Tiles are in the atlas. */
  actors: Actor[];
  /** One for each kill, up to `GHOST.most`. They pass through everything and do no harm. */
  ghosts: Actor[];
  /** The position of the room that the player is in. */
  room: Cell;
  camera: Camera;
  speech: Speech | null;
  /** Who died and where, in order. The boss is not counted. */
  kills: Kill[];
  /** By id: the dead, keys and hearts taken, doors opened and triggers set off. */
  gone: Record<number, true>;
  /** The ids of living creatures that have come to trust the player. */
  friends: number[];
  /** The rooms that have been seen, as "x,y". */
  seen: string[];
  /** The id of the checkpoint to return to, or null for the start. */
  checkpoint: number | null;
  /** Whether a save holds where the player stands, for as long as there is no checkpoint. */
  keepsPlace: boolean;
  deaths: number;
  /** Counts down from 60 after a kill. Meanwhile the scene is black and white and the music is high. */
  shockTicks: number;
  /** Whether to draw the collision boxes, if `debug` allows it. */
  showsBoxes: boolean;
  /** Whether this run carries on from a save. */
  resumed: boolean;
  /** The id for the next actor that the game makes. */
  nextId: number;
  ending: EndingName | null;
}

export interface Snapshot {
  /** In half hearts. */
  health: number;
  mostHealth: number;
  keys: Keys;
  kills: number;
  friends: number;
  /** The room's name, which may be empty. */
  room: string;
  area: Area;
  speech: Pick<Speech, 'text' | 'voice' | 'species'> | null;
  /** Set while the boss is up in the player's room. */
  boss: { health: number; mostHealth: number } | null;
  /** Whether the player, or whoever speaks, is in the upper half of the scene, so that words can keep clear. */
  isHigh: boolean;
  resumed: boolean;
}

export interface Result {
  ending: EndingName;
  /** The world's words for the ending, or null where it has none. */
  words: { title: string; text: string } | null;
  kills: number;
  friends: number;
  /** How many the world began with. */
  creatures: number;
  deaths: number;
  seconds: number;
  /** Null for a run that was opened part of the way through by an option. */
  score: number | null;
}

/** `species` is null for the boss. */
type FoeEvent = 'notice' | 'signal' | 'attack' | 'hit';

/** `x` and `y` say where it happened. */
export type GameEvent = Point &
  (
    | { type: 'step' | 'swing' | 'dash' | 'hurt' | 'fall' | 'wake' | 'heart' | 'checkpoint' }
    /** The sword met the boss while it could not be hurt, or cut a shot out of the air. */
    | { type: 'clang' }
    /** A knight ran into a wall. */
    | { type: 'bonk' }
    /** One of the boss's marks went off. */
    | { type: 'burst' }
    /** The last creature has died, so the boss now waits in its room. */
    | { type: 'omen' }
    | { type: 'bossRise' | 'bossFall' }
    | { type: FoeEvent; species: Species | null }
    | { type: 'friend'; species: Species }
    | { type: 'kill'; species: Species; kills: number }
    | { type: 'key' | 'unlock' | 'locked'; colour: Colour }
    | { type: 'speak'; voice: Speech['voice']; species: Species | null }
    | { type: 'trigger'; number: number }
    | { type: 'room'; name: string; area: Area; isNew: boolean }
    | { type: 'end'; ending: EndingName }
  );

export interface Command {
  /**
   * `toggleBoxes` shows nothing unless `debug` is set. The game sends `keepPlace` at a person's first step:
   * a replay without it goes back to the start at a reload before the first checkpoint, as it was recorded.
   */
  type: 'toggleBoxes' | 'keepPlace';
}

/** Entities are named by their ids in the world's file. */
export interface Save {
  ticks: number;
  deaths: number;
  checkpoint: string | null;
  /** The middle of the cell that the player stood in, before any checkpoint. Version 1 has none. */
  place?: Point;
  keys: Keys;
  kills: (Point & { id: string })[];
  gone: string[];
  friends: string[];
  seen: string[];
}

export interface Mercy {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: GameEvent;
  command: Command;
  /** The rules read the directions from the seat's `move`. */
  button: Direction | 'sword' | 'dash';
  save: Save;
}
