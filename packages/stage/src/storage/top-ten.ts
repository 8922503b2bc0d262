import {
  boardOf,
  skippingOption,
  type Replay,
  type Rules,
  type Scoring,
  type Types,
} from '@pocket-arcade/core';
import type { ComponentType } from 'react';
import {
  PLACES,
  moveScores,
  newScoreId,
  rank,
  storeScore,
  storedName,
  storedScores,
  type RankedScore,
} from './scores.ts';
import type { Shelf } from './shelf.ts';

/** The score that was just made. Its name can be changed until it is sent or kept. */
export interface Latest extends RankedScore {
  fate: 'naming' | 'sending' | 'kept' | 'lost';
}

export interface Standings {
  scores: RankedScore[];
  /** Whether the host's keeper failed. */
  unavailable: boolean;
  /** Null unless the last run earned a place. */
  latest: Latest | null;
}

export interface TopTen {
  /** The name of the board of some options. */
  boardOf: (options: object) => string;
  /** Turns to the board of a new run. */
  open(options: object): void;
  /** Looks again, as another tab or copy may have entered a score. `ask` also asks whoever keeps them. */
  refresh(ask?: boolean): void;
  /** Enters a person's finished run, if it earns a place, and lets the player name it. */
  offer(result: unknown, replay: Replay, options: object): void;
  rename(name: string): void;
  /** Ends the naming. */
  settle(): void;
  /** For one that a host keeps: the scores of any board. */
  list?(board: string, signal: AbortSignal): Promise<RankedScore[]>;
  /** For one that has a sheet of its own. */
  Sheet?: ComponentType;
}

export interface NamedScoring<T extends Types> extends Scoring<T> {
  /** The name to offer, when the title knows who played. */
  name?(result: T['result'], options: T['options']): string | undefined;
}

export interface TopTenSettings<T extends Types> {
  rules: Rules<T>;
  scoring: NamedScoring<T>;
  shelf: Shelf;
  onChange: (standings: Standings) => void;
}

/** A run at another speed, or one that skips ahead, is not compared with others. */
export function isRanked<T extends Types>(rules: Rules<T>, { speed, options }: Replay): boolean {
  return speed === undefined && !skippingOption(rules.options.fields, options);
}

/** What a finished run would enter in a top ten, if anything. */
export function entryOf<T extends Types>(
  { rules, scoring, shelf }: TopTenSettings<T>,
  ...[result, replay, options]: Parameters<TopTen['offer']>
): Latest | null {
  const score = scoring.of(result);
  if (score === null || !isRanked(rules, replay)) return null;
  return {
    id: newScoreId(),
    name: scoring.name?.(result, options) ?? storedName(shelf),
    score,
    fate: 'naming',
  };
}

/** The top ten in this browser. */
export function createTopTen<T extends Types>(settings: TopTenSettings<T>): TopTen {
  const { rules, scoring, shelf, onChange } = settings;
  const { lowerIsBetter = false } = scoring;
  let board = '';
  let latest: Latest | null = null;

  const leaders = (...more: RankedScore[]): RankedScore[] =>
    rank([...storedScores(shelf, board), ...more], lowerIsBetter).slice(0, PLACES);

  function refresh(): void {
    onChange({ scores: leaders(), unavailable: false, latest });
  }

  function keep(entry: Latest): void {
    latest = entry;
    storeScore(shelf, board, entry, lowerIsBetter);
    refresh();
  }

  return {
    boardOf: (options) => boardOf(rules, scoring, options),
    open(options) {
      [board, latest] = [boardOf(rules, scoring, options), null];
      if (scoring.formerBoard) moveScores(shelf, scoring.formerBoard(options), board);
      refresh();
    },
    refresh,
    offer(...run) {
      const entry = entryOf(settings, ...run);
      if (entry && leaders(entry).includes(entry)) keep(entry);
    },
    rename(name) {
      if (latest?.fate === 'naming') keep({ ...latest, name });
    },
    settle() {
      if (latest?.fate !== 'naming') return;
      latest = { ...latest, fate: 'kept' };
      refresh();
    },
  };
}
