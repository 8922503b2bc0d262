import type {
  Area,
  Cell,
  Colour,
  Direction,
  Ending,
  EndingName,
  Page,
  Point,
  Quest,
  ShownWork,
  Species,
  Tick,
} from '../index.ts';
import type { Actor, ActorKind, Keys, Player } from './actor-types.ts';

export type * from './actor-types.ts';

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

/** How far a conversation has come. Branches and choices go by their places in the world's file. */
export interface Bookmark {
  branch: number;
  /** The choice that was taken, whose pages are now being read. */
  choice: number | null;
  page: number;
  /** The choice that a press would take. Null unless choices are on offer. */
  highlighted: number | null;
}

/** A conversation. The world stands still until it is over. */
export interface Talk extends Bookmark {
  /** The id of the actor that speaks. */
  speaker: number;
  /** Since the page, or the choices, appeared. */
  ticks: number;
}

export interface State<Options = object> {
  /** `level` has been read and checked. `worldOf(level)` has its atlas. */
  options: Options & { level: Quest };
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
  talk: Talk | null;
  /** The ids of the triggers and warps that the last step has yet to set off. */
  due: number[];
  /** How many the player has of each token, by its index. Keys are the player's own. `countOf` reads both. */
  counts: number[];
  /** How often each entity has been met, and each branch and choice spoken. `timesHeard` reads it. */
  heard: Record<string, number>;
  /** Counts down from `FADE_TICKS` after a warp, while the new place fades in and the world stands still. */
  fadeTicks: number;
  /** Whether the player has been put down, and has not left that cell yet. */
  hasLanded: boolean;
  /** Who died and where, in order. The boss is not counted. */
  kills: Kill[];
  /** By id: the dead, whatever was picked up, doors opened and triggers set off. */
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
  /** The words of the goal or the effect that ended the game, if it has any. */
  lastWords: Ending | null;
}

/** Someone or something that speaks. `name` and `look` may be empty. */
export interface Speaker {
  /** Its id in the world's file. */
  id: string;
  kind: ActorKind;
  name: string;
  look: string;
}

export interface OpenPage {
  speaker: Speaker;
  /** Empty where choices come with no page. */
  text: string;
  /** Null also where the address is no link. */
  link: NonNullable<Page['link']> | null;
  work: ShownWork | null;
  /** Its place among the pages of its branch or choice, from 0, and how many they are. */
  page: number;
  pages: number;
  /** Those on offer, of which one must be taken. `choice` is what the command `choose` takes. */
  choices: { choice: number; text: string }[];
  /** The `choice` that a press would take. */
  highlighted: number | null;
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
  peaceful: boolean;
  /** The hero's look, or empty for the game's own. */
  look: string;
  talk: OpenPage | null;
  /** Who can be spoken to now. */
  nearby: Speaker[];
  /** The id of the one of them that a press would speak to. */
  listener: string | null;
  /** The world's tokens that the player has, but for keys and secret ones. */
  carried: { token: string; count: number; look: string }[];
  /** Where the map leads now. */
  landmarks: { id: string; name: string; room: Cell }[];
}

export interface Outcome {
  ending: EndingName;
  /** The world's words for the ending, or null where it has none. */
  words: Ending | null;
  kills: number;
  friends: number;
  /** How many the world began with. */
  creatures: number;
  deaths: number;
  seconds: number;
  /** Only in a peaceful world: how many speakers and exhibits the player met, and how many it has. */
  peaceful?: { met: number; of: number };
}

/** `species` is null for the boss. */
type FoeEvent = 'notice' | 'signal' | 'attack' | 'hit';

/** Where something happened, and the id in the world's file of what did it. */
export interface Source extends Point {
  entity: string;
}

/** `hurt` and `fall` name what did the harm. Whatever else the player does alone names the player. */
export type GameEvent = Source &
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
    /** A branch begins, with pages or without. */
    | { type: 'talk'; branch: number }
    | { type: 'page'; work: string | null }
    /** The highlight moves to a choice, or one is taken. */
    | { type: 'highlight' | 'choose'; branch: number; choice: number }
    /** `count` is how many really changed hands. A key that is picked up is a `key`. */
    | { type: 'give' | 'take'; token: string; count: number; secret: boolean }
    /** By a warp, an effect or the map. `x` and `y` are where the player arrives, in the cell of `to`. */
    | { type: 'warp'; to: string }
    | { type: 'end'; ending: EndingName }
  );

/** One that cannot be done just now does nothing. */
export type Command =
  /**
   * `toggleBoxes` shows nothing unless `debug` is set. The game sends `keepPlace` at a person's first step:
   * a replay without it goes back to the start at a reload before the first checkpoint, as it was recorded.
   */
  | { type: 'toggleBoxes' | 'keepPlace' }
  /** Speaks to one of those nearby, or else to whom a press would. */
  | { type: 'talk'; entity?: string }
  /** Turns the page, unless choices are on offer. */
  | { type: 'next' }
  | { type: 'choose'; choice: number }
  /** Goes to a landmark. */
  | { type: 'travel'; entity: string };

/** What version 3 adds to a save, for a world of version 2. */
export interface SavedStory {
  tokens: { token: string; count: number }[];
  heard: Record<string, number>;
  talk: (Bookmark & { speaker: string }) | null;
  due: string[];
}

/** Entities are named by their ids in the world's file. */
export interface Save {
  ticks: number;
  deaths: number;
  checkpoint: string | null;
  /** The middle of the player's cell. A world of version 1 keeps it until a checkpoint, and a save of version 1 never. */
  place?: Point;
  keys: Keys;
  kills: (Point & { id: string })[];
  gone: string[];
  friends: string[];
  seen: string[];
  story?: SavedStory;
}

/** A title's own types extend these, with its options and its result. */
export interface Adventure {
  options: object;
  state: State;
  snapshot: Snapshot;
  result: Outcome;
  event: GameEvent;
  command: Command;
  /** The player walks by the seat's `move`. `sword` also talks. */
  button: Direction | 'sword' | 'dash';
  save: Save;
}

export type System = (state: State, tick: Readonly<Tick<Adventure>>) => void;
