import { checkOrNull, oneOf, such, text, type Replay } from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from './shelf.ts';

export const PLACES = 10;
export const LONGEST_NAME = 12;
export const VERSION = 1;

export interface Score {
  name: string;
  score: number;
}

/** Which top ten is meant. A title whose options change what a score means has several boards. */
export interface Board {
  game: string;
  board: string;
}

/** A host's own place for the top ten, such as its server. */
export interface ScoreKeeper {
  list(board: Board): Promise<readonly Score[]>;
  submit(entry: Score & Board & { replay: Replay }): Promise<unknown>;
}

/** A score server, as `hostedScores` names it. */
export interface HostedScores {
  server: string;
}

/** Ids sort by age, so that of two equal scores the older stays ahead. */
export interface RankedScore extends Score {
  id: string;
  /** Its place, where a server has said so. */
  rank?: number;
}

export function newScoreId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function readScore(value: unknown, id: string): RankedScore[] {
  const score = checkOrNull(
    v.object({ name: text(), score: such<number>('a number', Number.isFinite) }),
    value,
  );
  return score ? [{ ...score, id }] : [];
}

export function rank(scores: readonly RankedScore[], lowerIsBetter: boolean): RankedScore[] {
  return scores.toSorted((a, b) => (lowerIsBetter ? a.score - b.score : b.score - a.score));
}

function prefixOf(board: string): string {
  return `score:${encodeURIComponent(board)}:`;
}

/** Damaged records, and those of a later release, are passed over and left as they are. */
export function storedScores(shelf: Shelf, board: string): RankedScore[] {
  const prefix = prefixOf(board);
  return shelf
    .names(prefix)
    .toSorted()
    .flatMap((name) => {
      const record = parseRecord(shelf.read(name));
      const known = checkOrNull(v.object({ version: oneOf([VERSION]) }), record);
      return known ? readScore(record, name.slice(prefix.length)) : [];
    });
}

/** Nothing is deleted before its successor is stored. */
export function storeScore(shelf: Shelf, board: string, entry: RankedScore, lowerIsBetter: boolean): void {
  const { id, name, score } = entry;
  shelf.write(prefixOf(board) + id, JSON.stringify({ version: VERSION, name, score }));
  if (shelf.isRefused()) return;
  for (const beaten of rank(storedScores(shelf, board), lowerIsBetter).slice(PLACES)) {
    shelf.write(prefixOf(board) + beaten.id, null);
  }
}

/** Takes the scores of a board that has been renamed to its new name. */
export function moveScores(shelf: Shelf, from: string, to: string): void {
  if (from === to) return;
  for (const name of shelf.names(prefixOf(from))) {
    if (shelf.write(name.replace(prefixOf(from), prefixOf(to)), shelf.read(name))) shelf.write(name, null);
  }
}

/** The name that was last entered, to offer again. */
export function storedName(shelf: Shelf): string {
  const schema = v.object({ version: oneOf([VERSION]), name: text() });
  return checkOrNull(schema, parseRecord(shelf.read('name')))?.name ?? '';
}
