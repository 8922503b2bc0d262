import type { Maze } from '@pocket-arcade/core';

export type Level = Maze;

export interface ImportSettings {
  /** Stands in messages, and names a level whose format has no name. */
  fileName?: string;
  /** The Tiled layer whose every filled cell is wall, by name or as `group/name`. */
  layer?: string;
  /** The character, cell value or tile id that is wall. Commas separate several. */
  wall?: string;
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
