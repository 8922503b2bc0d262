// All that may yet happen from a state, and more: as if the player never lost a count or a place that they had.
import type { Budget } from './budget.ts';
import { isPossible, isTrue, type Counts } from './formula.ts';
import { entrancesOf, type Deed, type Model, type Move } from './model/model.ts';

export interface Position {
  node: number;
  counts: Counts;
}

export interface Horizon {
  /** No count will ever be outside these. */
  floor: Counts;
  ceiling: Counts;
  /** The same, if counts were not held between 0 and their most. */
  low: Float64Array;
  high: Float64Array;
  /** By the move's id. */
  isLive: Uint8Array;
  links: Move[];
  deeds: Deed[];
  /** The player's node, if it has shut on them so that they could not step back into it. */
  shutAt: number | null;
}

/** Whether the player can go straight back after a move. */
export function canTurnBack({ shutAt }: Horizon, { isTwoWay, from, to }: Move): boolean {
  return isTwoWay && (from !== shutAt || from === to);
}

export interface Heeding {
  /** Deeds that count even where they would change nothing. */
  asked: { has(deed: Deed): boolean };
  /** A deed that is taken never to be done. */
  without?: Deed;
}

export function scan(
  model: Model,
  budget: Budget,
  { node, counts }: Position,
  { asked, without }: Heeding,
): Horizon {
  budget.spend(2 * model.size);
  const { most, supply, linksFrom, waysFrom, watchers, highestAsked } = model;
  const [floor, ceiling] = [counts.slice(), counts.slice()];
  const [low, high] = [new Float64Array(counts), new Float64Array(counts)];
  const isLive = new Uint8Array(model.moves.length);
  const isReached = new Uint8Array(model.nodes);
  const isDone = new Uint8Array(model.deeds.length);
  const isCounted = new Uint8Array(model.quotas);
  const entrances = entrancesOf(model, node);
  budget.spend(entrances.length);
  const isShut = entrances.length > 0 && !entrances.some(({ when }) => isTrue(when, counts));
  const horizon: Horizon = {
    floor,
    ceiling,
    low,
    high,
    isLive,
    links: [],
    deeds: [],
    shutAt: isShut ? node : null,
  };
  const nodes = [node];
  const widened = new Set<number>();
  isReached[node] = 1;

  function widen({ changes }: Deed): void {
    for (const { token, quota } of changes) {
      if (isCounted[quota.id]) continue;
      isCounted[quota.id] = 1;
      const [top, least, greatest] = [highestAsked[token] ?? 0, floor[token] ?? 0, ceiling[token] ?? 0];
      const lower = (low[token] ?? 0) - quota.down;
      const higher = Math.max(Math.min((high[token] ?? 0) + quota.up, supply[token] ?? 0), greatest);
      low[token] = lower;
      high[token] = higher;
      floor[token] = Math.max(lower, 0);
      ceiling[token] = Math.min(higher, most[token] ?? 0);
      if ((higher > greatest && greatest < top) || (lower < least && lower < top && least > 0))
        widened.add(token);
    }
  }

  const isHeeded = (deed: Deed): boolean =>
    (deed.changes.length > 0 && isPossible(deed.alters, floor, ceiling)) || asked.has(deed);

  function consider(move: Move): void {
    const { id, deed, when, to } = move;
    if (isLive[id] || (deed && (deed === without || !isHeeded(deed)))) return;
    budget.spend(when.size);
    if (!isPossible(when, floor, ceiling)) return;
    isLive[id] = 1;
    if (!isReached[to]) nodes.push(to);
    isReached[to] = 1;
    if (!deed) horizon.links.push(move);
    if (!deed || isDone[deed.id]) return;
    isDone[deed.id] = 1;
    horizon.deeds.push(deed);
    widen(deed);
  }

  while (nodes.length > 0 || widened.size > 0) {
    for (let next = nodes.pop(); next !== undefined; next = nodes.pop()) {
      for (const link of linksFrom[next] ?? []) consider(link);
      for (const way of waysFrom[next] ?? []) consider(way);
    }
    for (const token of widened) {
      widened.delete(token);
      budget.spend(watchers[token]?.length ?? 0);
      for (const move of watchers[token] ?? []) if (isReached[move.from]) consider(move);
    }
  }
  return horizon;
}
