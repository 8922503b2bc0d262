// What still matters from a state on: the deeds that may yet happen and can bear on what is being asked.
// It stays true of every later state, though a fresh one may know more.
import { file } from '../atlas.ts';
import type { Budget } from './budget.ts';
import { openLiterals, type Formula, type Literal } from './formula.ts';
import type { Horizon } from './horizon.ts';
import type { Deed, Model } from './model/model.ts';

/** A token that the player can go back for whenever they like, and never has too many of. */
export type Sources = ReadonlyMap<number, Deed>;

/** Who has to do with a token that matters. */
export interface Interest {
  givers: Deed[];
  takers: Deed[];
  /** The deeds that a fall in its count may stop, and those that a rise may. */
  needMore: Deed[];
  needFewer: Deed[];
  /** The highest count that any deed needs. */
  needed: number;
  /** Whether a fall may close a way, and whether a rise may. */
  fallCloses: boolean;
  riseCloses: boolean;
  /** Whether it never meets 0 or its most, so that gives and takes add up the same in any order. */
  addsUp: boolean;
}

export interface Outlook extends Horizon {
  model: Model;
  budget: Budget;
  /** Those of the deeds asked about that may yet happen. */
  targets: Set<Deed>;
  /** The deeds that matter. No other need ever be done. */
  acting: Set<Deed>;
  interests: Map<number, Interest>;
  sources: Sources;
}

export function literalsIn({ floor, ceiling, budget }: Outlook, formula: Formula): Literal[] {
  budget.spend(2 * formula.size);
  return openLiterals(formula, floor, ceiling);
}

/** Whether a deed is sure to have enough of a token that it takes, as there is enough for all who take it. */
export function hasEnough({ low }: Horizon, deed: Deed, { token, count }: Literal): boolean {
  const taken = deed.changes.find((change) => change.token === token)?.down ?? 0;
  return taken > 0 && deed.runsOutOf !== token && (low[token] ?? 0) + taken >= count;
}

export function closesWay({ interests }: Outlook, { changes }: Deed): boolean {
  return changes.some(({ token, up, down }) => {
    const interest = interests.get(token);
    return (up > 0 && interest?.riseCloses) || (down > 0 && interest?.fallCloses);
  });
}

/** What it costs to file a deed, and to take an interest in a token. */
const COSTS = { deed: 15, token: 60 };

/** Works back from the targets and the ways, through the tokens that they depend on, to whatever changes those. */
export function lookAhead(
  model: Model,
  budget: Budget,
  horizon: Horizon,
  asked: ReadonlySet<Deed>,
  sources: Sources = new Map(),
): Outlook {
  const { floor, ceiling, low, high, isLive, links, deeds, shutAt } = horizon;
  const targets = new Set(deeds.filter((deed) => asked.has(deed)));
  const interests = new Map<number, Interest>();
  const acting = new Set<Deed>();
  const outlook = {
    floor,
    ceiling,
    low,
    high,
    isLive,
    links,
    deeds,
    shutAt,
    model,
    budget,
    targets,
    acting,
    interests,
    sources,
  };
  const writers = new Map<number, Deed[]>();
  budget.spend(COSTS.deed * deeds.length);
  for (const deed of deeds) for (const { token } of deed.changes) file(writers, token, deed);

  function interestIn(token: number): Interest {
    const known = interests.get(token);
    if (known) return known;
    budget.spend(COSTS.token);
    const source = sources.get(token);
    const interest: Interest = {
      givers: [],
      takers: [],
      needMore: [],
      needFewer: [],
      needed: 0,
      fallCloses: false,
      riseCloses: false,
      addsUp: (high[token] ?? 0) <= (model.most[token] ?? 0),
    };
    for (const deed of source ? [source] : (writers.get(token) ?? [])) {
      budget.spend(COSTS.deed);
      acting.add(deed);
      const { up = 0, down = 0, isCovered } = deed.changes.find((change) => change.token === token) ?? {};
      if (up > 0) interest.givers.push(deed);
      if (down > 0) interest.takers.push(deed);
      if (down > 0 && !isCovered && (low[token] ?? 0) < 0) interest.addsUp = false;
    }
    interests.set(token, interest);
    return interest;
  }

  function heed(deed: Deed): void {
    for (const literal of literalsIn(outlook, deed.when)) {
      const interest = interestIn(literal.token);
      if (!literal.has) interest.needFewer.push(deed);
      else if (!hasEnough(horizon, deed, literal)) interest.needMore.push(deed);
      if (literal.has) interest.needed = Math.max(interest.needed, literal.count);
    }
  }

  for (const { when } of links)
    for (const { token, has } of literalsIn(outlook, when))
      interestIn(token)[has ? 'fallCloses' : 'riseCloses'] = true;
  for (const deed of deeds) if (deed.ways.some(({ from, to }) => from !== to)) acting.add(deed);
  for (const deed of targets) heed(deed);
  for (const deed of acting) if (!targets.has(deed)) heed(deed);
  return outlook;
}
