import { MAZE_FORMAT, type Cell, type Maze, type Quest } from '@pocket-arcade/core';

export type Level = Maze | Quest;

export const KINDS = ['maze', 'quest'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf({ format }: Level): Kind {
  return format === MAZE_FORMAT ? 'maze' : 'quest';
}

export type Content = Uint8Array | string;

export type FindSibling = (path: string) => Content | undefined;

export interface ImportSettings {
  /** Stands in messages, and names a level whose format has no name. */
  fileName?: string;
  /** The Tiled or LDtk layer whose every filled cell is wall, by name or as `group/name`. */
  layer?: string;
  /** The character, cell value or tile id that is wall. Commas separate several. */
  wall?: string;
  /** The one level or world of an LDtk project, or map of a Tiled world, to read. */
  level?: string;
  /** What the level must be. A Tiled map or an LDtk project can be either. */
  kind?: Kind;
  /** The cells across and down a room, which level text and other people's maps do not say. */
  roomSize?: Cell;
  /**
   * The files that a map refers to, by their paths from its folder. In a record, a file's name alone will do
   * if no other has it. A function is never asked for a path that leaves the folder.
   */
  siblings?: Record<string, Content> | FindSibling;
}

/** One answer to a question that a file leaves open. */
export interface Choice {
  /** The setting's value, as it is typed. */
  value: string;
  label: string;
  /** Spread over the settings that were given, these answer the question. That may raise the next. */
  settings: ImportSettings;
  /** How many cells would be wall. */
  cells?: number;
}

export interface Question {
  setting: 'layer' | 'wall' | 'level' | 'kind' | 'roomSize';
  prompt: string;
  choices: Choice[];
}

/** What every importer is given. */
export interface Reading extends Omit<ImportSettings, 'siblings'> {
  name: string;
  findSibling: FindSibling;
  /** Where to say what was guessed or left out. */
  notes: string[];
  /** Where to offer other answers, after the one that was taken. */
  guesses: Question[];
}

export interface Exported {
  text: string;
  /** Files that belong beside it. */
  companions: { name: string; bytes: Uint8Array }[];
  /** What the format cannot hold. */
  notes: string[];
}
