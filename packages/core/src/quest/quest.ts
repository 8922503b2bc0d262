import type { Cell } from '../grid/grid.ts';
import type { Drawing } from './drawing.ts';
import type { Area, Colour, Footing, Species } from './kinds.ts';
import type { Branch, Condition, Ending, Passage, ShownWork, Token } from './story.ts';

export const QUEST_FORMAT = 'pocket-arcade/quest';
export const QUEST_VERSION = 2;
export const MOST_ROOMS = 2500;
export const MOST_CELLS_A_ROOM_SIDE = 64;

/** A cell with no tile on it. */
export const BARE = '.';

/** Speeds are in these parts of a cell a tick, as in the level text. */
export const UNITS_A_CELL = 64;

/** Words of a level text that the game has no use for, kept by field so that it is written back the same. */
export type AsWritten = Readonly<Record<string, string>>;

export interface TileKind {
  name: string;
  blocksMove: boolean;
  blocksSight: boolean;
  /** How it is drawn. A look that the game does not know is drawn by the two flags. */
  look: string;
  asWritten?: AsWritten;
}

export interface Room {
  at: Cell;
  name: string;
  /** Gives the room its ground and its music. */
  area: Area;
  /** A `#rrggbb` for the ground, in place of the world's or the area's. */
  background: string | null;
  /** One character of the legend a cell. */
  rows: readonly string[];
  /** More tiles, over those of `rows`, where a cell has several. */
  layers?: readonly (readonly string[])[];
}

interface Placed<Kind extends string> {
  id: string;
  kind: Kind;
  room: Cell;
  /** A cell of that room. */
  at: Cell;
  /** It is absent unless all of these hold. */
  when?: readonly Condition[];
  asWritten?: AsWritten;
}

export interface Patrol {
  speed: number;
  /** Counted from the top left of its walker's room. After the last it goes back to the first. */
  points: readonly Cell[];
}

export interface Follow {
  speed: number;
  /** In cells. With null it follows as far as it can see. */
  range: number | null;
}

export interface Fighter {
  /** In half hearts. */
  health: number;
  damage: number;
  message: string;
}

/** Of its branches, the first whose conditions hold is spoken. */
interface Speaker {
  branches: readonly Branch[];
}

interface Drawn {
  /** One of the world's drawings, or a built-in look. */
  look: string;
}

export type Entity =
  | (Placed<'player'> & { speed: number; health: number } & Partial<Drawn>)
  | (Placed<'creature'> &
      Fighter & { species: Species; solid: boolean; patrol: Patrol | null; follow: Follow | null })
  | (Placed<'boss'> & Fighter)
  | (Placed<'key'> & { colour: Colour })
  | (Placed<'door'> & { colour: Colour })
  | Placed<'heart'>
  | (Placed<'sign'> & { message: string } & Partial<Speaker & Drawn>)
  | (Placed<'trigger'> & {
      number: number;
      message: string;
      goal: boolean;
      fewestKills: number;
      repeats?: boolean;
    } & Partial<Speaker & Drawn>)
  | Placed<'checkpoint'>
  | (Placed<'goal'> & { ending?: Ending | null } & Partial<Drawn>)
  /** One who stands still bars their cell. One on patrol bars nothing, and nothing stops them. */
  | (Placed<'person'> & Speaker & Drawn & { name: string; patrol: Patrol | null })
  /** Scenery, a gate or a bridge. `work` is the id of a work whose picture it shows, or empty. */
  | (Placed<'thing'> & Speaker & Drawn & { name: string; footing: Footing; work: string })
  /** It is picked up once, by stepping on it. */
  | (Placed<'item'> & { token: string; count: number })
  /** Stepping onto it leads to the cell of the entity whose id is `to`. With none, it is only a place to arrive. */
  | (Placed<'warp'> & Drawn & { to: string })
  /** A place that the map leads to, from anywhere. */
  | (Placed<'landmark'> & { name: string });

export type EntityKind = Entity['kind'];
export type EntityOf<Kind extends EntityKind> = Extract<Entity, { kind: Kind }>;

/** With no kills, with some, with all, and with all and the boss. */
export const ENDINGS = ['mercy', 'regret', 'silence', 'reckoning'] as const;
export type EndingName = (typeof ENDINGS)[number];

/**
 * A world that is well formed, though it may be unfinished. What version 2 added is left out where it is not
 * used, so that a world of version 1 keeps its fingerprint, and with it its players' saves and scores.
 */
export interface Quest {
  format: typeof QUEST_FORMAT;
  /** `readQuest` makes it the lowest that holds the world. */
  version: 1 | typeof QUEST_VERSION;
  name: string;
  /** Shown as the game begins. */
  intro: string;
  /** The game has its own words for any that is left out. */
  endings: Partial<Record<EndingName, Ending>>;
  /** The cells across and down every room. */
  roomSize: Cell;
  background: string | null;
  legend: Readonly<Record<string, TileKind>>;
  rooms: readonly Room[];
  entities: readonly Entity[];
  /** Whether it has no sword, hearts or tally of kills. */
  peaceful?: boolean;
  tokens?: readonly Token[];
  /** What its pages and things can show. */
  works?: readonly ShownWork[];
  art?: readonly Drawing[];
  asWritten?: AsWritten;
}

/** A world as TypeScript sees an imported `.json` file. `readQuest` makes a `Quest` of it. */
export interface QuestFile {
  format: string;
  version: number;
  name: string;
  roomSize: readonly number[];
  legend: object;
  rooms: readonly object[];
  entities: readonly object[];
}

export function entitiesOf<Kind extends EntityKind>(
  { entities }: Pick<Quest, 'entities'>,
  kind: Kind,
): EntityOf<Kind>[] {
  return entities.filter((entity): entity is EntityOf<Kind> => entity.kind === kind);
}

/** Whether stepping on it ends the game. */
export function isGoal(entity: Entity): boolean {
  return entity.kind === 'goal' || (entity.kind === 'trigger' && entity.goal);
}

/** A solid creature that neither patrols nor follows never leaves its cell, and bars it while it lives. */
export function isGuard(entity: Entity): boolean {
  return entity.kind === 'creature' && entity.solid && !entity.patrol && !entity.follow;
}

/** A person whose patrol leads anywhere. */
export function isWalker(entity: Entity): entity is EntityOf<'person'> & { patrol: Patrol } {
  if (entity.kind !== 'person' || !entity.patrol?.speed) return false;
  return entity.patrol.points.some(([x, y]) => x !== entity.at[0] || y !== entity.at[1]);
}

/** Whether nobody can step into its cell while it is there. */
export function isBarrier(entity: Entity): boolean {
  if (entity.kind === 'person') return !isWalker(entity);
  return entity.kind === 'thing' ? entity.footing === 'solid' : entity.kind === 'door' || isGuard(entity);
}

export function isBridge(entity: Entity): boolean {
  return entity.kind === 'thing' && entity.footing === 'bridge';
}

export function isPickup(entity: Entity): entity is EntityOf<'key' | 'item'> {
  return entity.kind === 'key' || entity.kind === 'item';
}

export function branchesOf(entity: Entity): readonly Branch[] {
  return ('branches' in entity && entity.branches) || [];
}

/** Its branches, and their choices. */
export function passagesOf(entity: Entity): Passage[] {
  return branchesOf(entity).flatMap((branch) => [branch, ...branch.choices]);
}

/** Whether a press beside it may begin a conversation. */
export function isSpeaker(entity: Entity): boolean {
  return entity.kind !== 'trigger' && branchesOf(entity).length > 0;
}

/** Whether a trigger is gone once one of its branches has been spoken. */
export function speaksOnce(trigger: EntityOf<'trigger'>): boolean {
  return !trigger.repeats && !trigger.goal;
}
