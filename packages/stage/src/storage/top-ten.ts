import { anything, check, type Replay } from '@pocket-arcade/core';
import * as v from 'valibot';
import {
  PLACES,
  newScoreId,
  rank,
  readScore,
  storeName,
  storeScore,
  storedName,
  storedScores,
  type RankedScore,
  type ScoreKeeper,
} from './scores.ts';
import type { Shelf } from './shelf.ts';

export interface Standings {
  scores: RankedScore[];
  /** Whether the host's keeper failed. */
  unavailable: boolean;
  /** The score that was just made, if it earned a place. */
  latest: RankedScore | null;
  /** Whether that score's name can still be changed. */
  naming: boolean;
}

export interface TopTen {
  open(board: string): void;
  /** Enters a score, if it earns a place, and lets the player name it. */
  offer(score: number, replay: Replay, name?: string): void;
  rename(name: string): void;
  /** Ends the naming. Only now does a host's keeper hear of the score, and only once. */
  settle(): void;
  close(): void;
}

export interface TopTenSettings {
  game: string;
  shelf: Shelf;
  lowerIsBetter: boolean;
  keeper: () => ScoreKeeper | undefined;
  onChange: (standings: Standings) => void;
  onError: (error: unknown) => void;
}

export function createTopTen(settings: TopTenSettings): TopTen {
  const { game, shelf, lowerIsBetter, keeper } = settings;
  let board: string | null = null;
  let hosted: RankedScore[] = [];
  let unavailable = false;
  let latest: RankedScore | null = null;
  let unsettled: Replay | null = null;
  let closed = false;

  function leaders(entry: RankedScore | null): RankedScore[] {
    const known = keeper() ? hosted : storedScores(shelf, board ?? '');
    const isNew = entry && !known.some(({ id }) => id === entry.id);
    return rank(isNew ? [...known, entry] : known, lowerIsBetter).slice(0, PLACES);
  }

  function announce(): void {
    if (!closed)
      settings.onChange({ scores: leaders(latest), unavailable, latest, naming: unsettled !== null });
  }

  function keep(entry: RankedScore): void {
    latest = entry;
    if (!keeper()) storeScore(shelf, board ?? '', entry, lowerIsBetter);
    announce();
  }

  /** Asks the host for its list, once `first` is done. */
  async function fetchHosted(first?: () => Promise<unknown> | undefined): Promise<void> {
    const asked = board ?? '';
    try {
      await first?.();
      if (closed) return;
      const list = check(v.array(anything()), await keeper()?.list({ game, board: asked }), 'scores.list()');
      if (asked !== board) return;
      hosted = list.flatMap((value, index) => readScore(value, String(index)));
      // The host's list has ids of its own, and is the truth about a score that it has been sent.
      if (!unsettled)
        latest = hosted.findLast((each) => each.score === latest?.score && each.name === latest.name) ?? null;
      unavailable = false;
    } catch (error) {
      unavailable = true;
      settings.onError(error);
    }
    announce();
  }

  return {
    open(next) {
      latest = null;
      if (next !== board) {
        board = next;
        hosted = [];
        if (keeper()) void fetchHosted();
      }
      announce();
    },
    offer(score, replay, name = storedName(shelf)) {
      const entry = { id: newScoreId(), name, score };
      if (!leaders(entry).includes(entry)) return announce();
      unsettled = replay;
      keep(entry);
    },
    rename(name) {
      if (!latest || !unsettled) return;
      storeName(shelf, name.trim());
      keep({ ...latest, name: name.trim() });
    },
    settle() {
      if (!latest || !unsettled) return;
      const entry = { game, board: board ?? '', name: latest.name, score: latest.score, replay: unsettled };
      unsettled = null;
      if (keeper()) void fetchHosted(() => keeper()?.submit(entry));
      announce();
    },
    close() {
      closed = true;
    },
  };
}
