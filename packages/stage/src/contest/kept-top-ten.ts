import type { Replay, Types } from '@pocket-arcade/core';
import { listScores, submitScore } from '../storage/keeper.ts';
import { PLACES, rank, type RankedScore, type ScoreKeeper } from '../storage/scores.ts';
import { entryOf, type Latest, type TopTen, type TopTenSettings } from '../storage/top-ten.ts';

/** What a top ten outside this browser needs. */
export interface Elsewhere<T extends Types> extends TopTenSettings<T> {
  boardOf: TopTen['boardOf'];
  onError: (error: unknown) => void;
  /** Nothing is reported once this has aborted. */
  signal: AbortSignal;
}

/** The top ten that a host keeps. Its keeper hears of a score once, when the naming ends. */
export function createKeptTopTen<T extends Types>(settings: Elsewhere<T>, keeper: () => ScoreKeeper): TopTen {
  const { rules, scoring, boardOf, signal } = settings;
  const game = rules.id;
  let board = '';
  let kept: RankedScore[] = [];
  let unavailable = false;
  let latest: Latest | null = null;
  let proof: Replay | null = null;

  const list = (asked: string, until: AbortSignal): Promise<RankedScore[]> =>
    listScores(keeper(), { game, board: asked }, until);

  function leaders(entry: Latest | null): RankedScore[] {
    const isNew = entry && entry.fate !== 'lost' && !kept.some(({ id }) => id === entry.id);
    return rank(isNew ? [...kept, entry] : kept, scoring.lowerIsBetter ?? false).slice(0, PLACES);
  }

  function announce(): void {
    if (!signal.aborted) settings.onChange({ scores: leaders(latest), unavailable, latest });
  }

  function onFailure(error: unknown): void {
    unavailable = true;
    if (!signal.aborted) settings.onError(error);
  }

  async function fetchKept(): Promise<void> {
    const asked = board;
    if (signal.aborted) return;
    try {
      const scores = await list(asked, signal);
      if (asked !== board) return;
      [kept, unavailable] = [scores, false];
      // The host's list has ids of its own, and is the truth about a score that it has taken.
      if (latest?.fate === 'kept') {
        const listed = kept.findLast(({ name, score }) => score === latest?.score && name === latest.name);
        latest = listed ? { ...listed, fate: 'kept' } : null;
      }
    } catch (error) {
      onFailure(error);
    }
    announce();
  }

  async function send({ id, name, score }: Latest, replay: Replay): Promise<void> {
    let fate: Latest['fate'] = 'kept';
    try {
      await submitScore(keeper(), { game, board, name, score, replay }, signal);
    } catch (error) {
      fate = 'lost';
      onFailure(error);
    }
    if (latest?.id === id) latest = { ...latest, fate };
    announce();
    if (fate === 'kept') await fetchKept();
  }

  return {
    boardOf,
    list,
    open(options) {
      latest = null;
      if (boardOf(options) !== board) {
        [board, kept] = [boardOf(options), []];
        void fetchKept();
      }
      announce();
    },
    refresh(ask) {
      if (ask) void fetchKept();
      announce();
    },
    offer(result, replay, options) {
      const entry = entryOf(settings, result, replay, options);
      if (entry && leaders(entry).includes(entry)) [latest, proof] = [entry, replay];
      announce();
    },
    rename(name) {
      if (latest?.fate !== 'naming') return;
      latest = { ...latest, name };
      announce();
    },
    settle() {
      if (latest?.fate !== 'naming' || !proof) return;
      latest = { ...latest, fate: 'sending' };
      void send(latest, proof);
      announce();
    },
  };
}
