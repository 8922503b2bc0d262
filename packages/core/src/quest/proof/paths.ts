// Makes a path that a search found fit to be read: without what it did not need, and with every link on the way.
import type { Budget } from './budget.ts';
import { isTrue } from './formula.ts';
import type { Position } from './horizon.ts';
import { apply, type Model, type Move } from './model/model.ts';

/** The fewest links that lead from a position to a node, if any do. */
function routeTo(model: Model, budget: Budget, { node, counts }: Position, goal: number): Move[] | null {
  const cameBy = new Map<number, Move | null>([[node, null]]);
  for (const from of cameBy.keys()) {
    if (cameBy.has(goal)) break;
    for (const link of model.linksFrom[from] ?? []) {
      budget.spend(2 + link.when.size);
      if (!cameBy.has(link.to) && isTrue(link.when, counts)) cameBy.set(link.to, link);
    }
  }
  const route: Move[] = [];
  for (let link = cameBy.get(goal); link; link = cameBy.get(link.from)) route.push(link);
  return cameBy.has(goal) ? route.toReversed() : null;
}

/** Makes the moves one after another. Null if one of them cannot be made. */
export function follow(
  model: Model,
  budget: Budget,
  start: Position,
  path: readonly Move[],
): { moves: Move[]; end: Position } | null {
  budget.spend(start.counts.length >> 2);
  const end = { node: start.node, counts: start.counts.slice() };
  const moves: Move[] = [];
  for (const move of path) {
    budget.spend(4 + move.when.size);
    const route = isTrue(move.when, end.counts) && routeTo(model, budget, end, move.from);
    if (!route) return null;
    for (const link of route) moves.push(link);
    moves.push(move);
    if (move.deed) apply(model, move.deed, end.counts);
    end.node = move.to;
  }
  return { moves, end };
}

/**
 * Leaves out what the last move can do without, from the end backwards, for as long as a share of the budget
 * lasts. After each success it tries twice as many moves at once.
 */
export function shorten(
  model: Model,
  budget: Budget,
  start: Position,
  path: readonly Move[],
  { share, accepts }: { share: number; accepts: (end: Position) => boolean },
): Move[] {
  const counts = start.counts.slice();
  const untried = path.slice(0, -1).map((move) => {
    const earlier = (move.deed?.changes ?? []).map(({ token }) => ({ token, count: counts[token] ?? 0 }));
    if (move.deed) apply(model, move.deed, counts);
    return { move, earlier };
  });
  const kept = path.slice(-1);
  budget.attempt(share, () => {
    for (let stride = 1; untried.length > 0;) {
      const from = Math.max(untried.length - stride, 0);
      const batch = untried.slice(from);
      budget.spend(batch.length + (counts.length >> 2));
      const before = counts.slice();
      for (const { earlier } of batch.toReversed())
        for (const { token, count } of earlier) before[token] = count;
      const rest = follow(
        model,
        budget,
        { node: untried[from - 1]?.move.to ?? start.node, counts: before },
        kept,
      );
      const isNeedless = rest !== null && accepts(rest.end);
      if (isNeedless || batch.length === 1) {
        if (!isNeedless) kept.unshift(...batch.map(({ move }) => move));
        untried.length = from;
        counts.set(before);
      }
      stride = isNeedless ? 2 * stride : Math.ceil(batch.length / 2);
    }
  });
  return [...untried.map(({ move }) => move), ...kept];
}
