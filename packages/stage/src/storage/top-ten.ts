import type { Replay } from '@pocket-arcade/core';
import {
  PLACES,
  moveScores,
  newScoreId,
  rank,
  storeName,
  storeScore,
  storedName,
  storedScores,
  type RankedScore,
  type ScoreKeeper,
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
  open(board: string, formerName?: string): void;
  /** Looks again, as another tab or copy may have entered a score. `ask` also asks the host's keeper. */
  refresh(ask?: boolean): void;
  /** Enters a score, if it earns a place, and lets the player name it. */
  offer(score: number, replay: Replay, name?: string): void;
  rename(name: string): void;
  /** Ends the naming. Only now does a host's keeper hear of the score, and only once. */
  settle(): void;
}

export interface TopTenSettings {
  game: string;
  shelf: Shelf;
  lowerIsBetter: boolean;
  keeper: () => ScoreKeeper | undefined;
  onChange: (standings: Standings) => void;
  onError: (error: unknown) => void;
  /** Nothing is reported once this has aborted. */
  signal: AbortSignal;
}

/** Loaded for the first list, so that a score can be sent without waiting as the page closes. */
let calls: typeof import('./keeper.ts') | undefined;

export function createTopTen(settings: TopTenSettings): TopTen {
  const { game, shelf, lowerIsBetter, keeper, signal } = settings;
  let board = '';
  let hosted: RankedScore[] = [];
  let unavailable = false;
  let latest: Latest | null = null;
  let proof: Replay | null = null;

  function leaders(entry: Latest | null): RankedScore[] {
    const known = keeper() ? hosted : storedScores(shelf, board);
    const isNew = entry && entry.fate !== 'lost' && !known.some(({ id }) => id === entry.id);
    return rank(isNew ? [...known, entry] : known, lowerIsBetter).slice(0, PLACES);
  }

  function announce(): void {
    if (!signal.aborted) settings.onChange({ scores: leaders(latest), unavailable, latest });
  }

  function keep(entry: Latest): void {
    latest = entry;
    if (!keeper()) storeScore(shelf, board, entry, lowerIsBetter);
    announce();
  }

  function onFailure(error: unknown): void {
    unavailable = true;
    if (!signal.aborted) settings.onError(error);
  }

  async function fetchHosted(): Promise<void> {
    const [host, asked] = [keeper(), board];
    if (!host || signal.aborted) return;
    try {
      calls ??= await import('./keeper.ts');
      const list = await calls.listScores(host, { game, board: asked }, signal);
      if (asked !== board) return;
      [hosted, unavailable] = [list, false];
      // The host's list has ids of its own, and is the truth about a score that it has taken.
      if (latest?.fate === 'kept') {
        const listed = hosted.findLast(({ name, score }) => score === latest?.score && name === latest.name);
        latest = listed ? { ...listed, fate: 'kept' } : null;
      }
    } catch (error) {
      onFailure(error);
    }
    announce();
  }

  async function send(host: ScoreKeeper, { id, name, score }: Latest, replay: Replay): Promise<void> {
    const entry = { game, board, name, score, replay };
    let fate: Latest['fate'] = 'kept';
    try {
      calls ??= await import('./keeper.ts');
      await calls.submitScore(host, entry, signal);
    } catch (error) {
      fate = 'lost';
      onFailure(error);
    }
    if (latest?.id === id) latest = { ...latest, fate };
    announce();
    if (fate === 'kept') await fetchHosted();
  }

  return {
    open(next, formerName = next) {
      latest = null;
      if (next !== board) {
        [board, hosted] = [next, []];
        moveScores(shelf, formerName, board);
        void fetchHosted();
      }
      announce();
    },
    refresh(ask) {
      if (ask) void fetchHosted();
      announce();
    },
    offer(score, replay, name = storedName(shelf)) {
      const entry: Latest = { id: newScoreId(), name, score, fate: 'naming' };
      if (!leaders(entry).includes(entry)) return announce();
      proof = replay;
      keep(entry);
    },
    rename(name) {
      if (latest?.fate !== 'naming') return;
      storeName(shelf, name.trim());
      keep({ ...latest, name: name.trim() });
    },
    settle() {
      if (latest?.fate !== 'naming' || !proof) return;
      const host = keeper();
      latest = { ...latest, fate: host ? 'sending' : 'kept' };
      if (host) void send(host, latest, proof);
      announce();
    },
  };
}
