// A model while it is being written down.
import type { Budget } from '../budget.ts';
import { ALWAYS, NEVER, all, any, literalsOf, musts, not, tidy, type Formula } from '../formula.ts';
import type { Ledger } from './ledger.ts';
import { setLimits } from './limits.ts';
import type { Act, Amount, Change, Deed, Model, Move } from './model.ts';
import type { Places, Stance } from './places.ts';

/** What it costs to write down a deed or a move, beside its conditions. */
const COST = 200;

export interface DeedPlan {
  act: Act;
  when: Formula;
  lasting?: Formula;
  amounts?: readonly Amount[];
  ends?: boolean;
  stances: readonly Stance[];
  /** The node that it leaves the player at, if not the one that it is done from. */
  leadsTo?: (stance: Stance) => number;
}

export interface Draft {
  /** Undefined if it can never be done. */
  addDeed(plan: DeedPlan): Deed | undefined;
  addLink(stance: Stance, to: number, when: Formula, act: Act): Move | undefined;
  /** Whether adding the amounts would change a count. */
  alters(amounts: readonly Amount[]): Formula;
  /** Moves that are no more than a step to where the player can then walk in and out. */
  steps: Set<Move>;
  finish(start: number, map: number): Model;
}

function changesOf(amounts: readonly Amount[], when: Formula): Change[] {
  const changes: Change[] = [];
  for (const { token, amount } of amounts) {
    const known = changes.find((each) => each.token === token);
    const change = known ?? { token, up: 0, down: 0, isCovered: false, quota: { id: -1, up: 0, down: 0 } };
    if (!known) changes.push(change);
    change[amount > 0 ? 'up' : 'down'] += Math.abs(amount);
  }
  for (const change of changes)
    change.isCovered = musts(when).some(
      ({ token, has, count }) => token === change.token && has && count >= change.down,
    );
  return changes;
}

/** A step is two-way unless it leaves a cell that the player may have been put in, and could not walk into. */
function markTwoWays(places: Places, moves: readonly Move[], steps: ReadonlySet<Move>, start: number): void {
  const jumps = moves.filter((move) => move.from !== move.to && !steps.has(move));
  const slippery = new Set(
    [start, ...jumps.map(({ to }) => to)].filter((node) => !places.isOpenGround(node)),
  );
  for (const move of moves)
    move.isTwoWay = move.from === move.to || (steps.has(move) && !slippery.has(move.from));
}

/** `mayEnd` is asked of every deed that ends the game, beside its own conditions. */
export function createDraft(ledger: Ledger, places: Places, budget: Budget, mayEnd: Formula): Draft {
  const deeds: Deed[] = [];
  const moves: Move[] = [];
  const steps = new Set<Move>();

  function addMove(
    { node: from, cell }: Stance,
    to: number,
    when: Formula,
    act: Act,
    deed: Deed | null,
  ): Move {
    budget.spend(COST + when.size);
    const move = { id: moves.length, from, to, when, deed, act, cell, isTwoWay: false };
    moves.push(move);
    return move;
  }

  const alters: Draft['alters'] = (amounts) =>
    any(
      amounts.map(({ token, amount }) =>
        amount > 0 ? not(ledger.atLeast(token, ledger.most[token])) : ledger.atLeast(token),
      ),
    );

  return {
    steps,
    alters,

    addDeed({ act, when: conditions, lasting, amounts = [], ends = false, stances, leadsTo }) {
      budget.spend(COST + 10 * conditions.size + amounts.length * (amounts.length + conditions.size));
      const when = tidy(ends ? all([conditions, mayEnd]) : conditions);
      if (when === NEVER || stances.length === 0) return undefined;
      const changes = ends ? [] : changesOf(amounts, when);
      const altering = alters(amounts);
      const deed: Deed = {
        id: deeds.length,
        act,
        when,
        lasting: lasting ? tidy(lasting) : when,
        amounts,
        changes,
        alters: changes.length === 0 || tidy(all([when, not(altering)])) === NEVER ? ALWAYS : altering,
        ends,
        ways: [],
        isLocal: false,
        times: Infinity,
        runsOutOf: null,
      };
      const landing = (stance: Stance): number =>
        changes.length > 0 && leadsTo ? leadsTo(stance) : stance.node;
      deed.ways = stances.map((stance) => addMove(stance, landing(stance), when, act, deed));
      deeds.push(deed);
      return deed;
    },

    addLink(stance, to, conditions, act) {
      budget.spend(10 * conditions.size);
      const when = tidy(conditions);
      return when === NEVER || to === stance.node ? undefined : addMove(stance, to, when, act, null);
    },

    finish(start, map) {
      const most = Uint16Array.from(ledger.most);
      const byNode = (): Move[][] => Array.from({ length: places.count() }, () => []);
      const [linksFrom, linksTo, waysFrom] = [byNode(), byNode(), byNode()];
      const watchers = Array.from(most, (): Move[] => []);
      const highestAsked = new Uint16Array(most.length);
      markTwoWays(places, moves, steps, start);
      for (const move of moves) {
        const { from, to, deed, when } = move;
        (deed ? waysFrom : linksFrom)[from]?.push(move);
        if (!deed) linksTo[to]?.push(move);
        for (const { token, count } of [...literalsOf(when), ...literalsOf(deed?.alters ?? ALWAYS)]) {
          if (watchers[token]?.at(-1) !== move) watchers[token]?.push(move);
          highestAsked[token] = Math.max(highestAsked[token] ?? 0, count);
        }
      }
      for (const deed of deeds)
        deed.isLocal = deed.ways.every((way) => way.from === way.to || steps.has(way));
      const nodes = places.count();
      const size = nodes + most.length + deeds.length + moves.length;
      const limits = setLimits(deeds, ledger, budget);
      return {
        nodes,
        start,
        map,
        most,
        deeds,
        moves,
        linksFrom,
        linksTo,
        waysFrom,
        watchers,
        highestAsked,
        size,
        ...limits,
      };
    },
  };
}
