import { MAZE_FORMAT, type Cell, type Maze, type Quest } from '@pocket-arcade/core';

export type Level = Maze | Quest;

export const KINDS = ['maze', 'quest'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf({ format }: Level): Kind {
  return format === MAZE_FORMAT ? 'maze' : 'quest';
}

export interface ImportSettings {
  /** Stands in messages, and names a level whose format has no name. */
  fileName?: string;
  /** The Tiled layer whose every filled cell is wall, by name or as `group/name`. */
  layer?: string;
  /** The character, cell value or tile id that is wall. Commas separate several. */
  wall?: string;
  /** What the level must be. A Tiled map can be either, and is a maze unless it is a world of ours. */
  kind?: Kind;
  /** The cells across and down a room, which level text and other people's maps do not say. */
  roomSize?: Cell;
}

/** What every importer is given. */
export interface Reading extends ImportSettings {
  name: string;
  /** Where to say what was guessed or left out. */
  notes: string[];
}

export interface Exported {
  text: string;
  /** Files that belong beside it. */
  companions: { name: string; bytes: Uint8Array }[];
  /** What the format cannot hold. */
  notes: string[];
}
