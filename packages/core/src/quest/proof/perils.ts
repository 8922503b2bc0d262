// Where a player who sets out from a node may come to be with no sure way back to it. Whatever they could have
// got at that node is lost to them only there, so it is never missed unless something there depends on it.
import { isSure } from './formula.ts';
import { canTurnBack } from './horizon.ts';
import { findKnots } from './knots.ts';
import { entrancesOf, type Deed, type Move } from './model/model.ts';
import { closesWay, literalsIn, type Outlook } from './outlook.ts';

/** The moves after which the player may be unable to retrace their steps. */
interface Risks {
  oneWay: Move[];
  closing: Move[];
  /** Those of them that leave the player in a cell that they could not come back to. */
  traps: Move[];
  /** Those that close a way, but can be undone on the spot. */
  levers: Move[];
  /** Nodes with the same number are joined by ways that never close. */
  knots: Int32Array;
}

export interface Caution {
  /** Whether the way back may take pulling levers. */
  allowsLevers: boolean;
  /** By a move's id, whether it can happen at all, where more is known of that than the outlook knows. */
  isLive?: Uint8Array;
}

export interface Perils {
  /** The nodes from which the player may be unable to return. */
  nodes: ReadonlySet<number>;
  /** The tokens that anything at those depends on. */
  tokens: ReadonlySet<number>;
}

export type FindPerils = (node: number, caution: Caution) => Perils;

const NONE: Perils = { nodes: new Set(), tokens: new Set() };

/** The flag that a deed flips, if that is all that it does and all that it depends on. */
function flipOf(outlook: Outlook, deed: Deed): { token: number; isSet: boolean } | undefined {
  const [change, other] = deed.changes.filter(({ token }) => outlook.interests.has(token));
  if (!change || other || outlook.model.most[change.token] !== 1 || (change.up > 0 && change.down > 0))
    return undefined;
  const { token, up } = change;
  const isFree = literalsIn(outlook, deed.when).every(
    (literal) => literal.token === token && literal.has !== up > 0,
  );
  return isFree ? { token, isSet: up > 0 } : undefined;
}

function isLever(outlook: Outlook, { deed, from, to }: Move): boolean {
  const flip = deed && from === to ? flipOf(outlook, deed) : undefined;
  const interest = flip && outlook.interests.get(flip.token);
  if (!flip || !interest) return false;
  return (flip.isSet ? interest.takers : interest.givers).some(
    (back) => back.ways.some((way) => way.from === from && way.to === from) && flipOf(outlook, back),
  );
}

/** Whether a deed may shut the very cell that it is done from, which the player can then only leave. */
function shutsOwnCell(outlook: Outlook, { deed, to }: Move): boolean {
  const entrances = entrancesOf(outlook.model, to);
  outlook.budget.spend(entrances.length);
  return entrances
    .flatMap(({ when }) => literalsIn(outlook, when))
    .some(({ token, has }) =>
      deed?.changes.some((change) => change.token === token && change[has ? 'down' : 'up'] > 0),
    );
}

function findRisks(outlook: Outlook): Risks | null {
  const { model, budget, links, acting, isLive, floor, ceiling } = outlook;
  budget.spend(links.length + acting.size);
  const ways = [...acting].flatMap((deed) => deed.ways.filter(({ id }) => isLive[id]));
  const shutting = new Set(ways.filter(({ deed }) => deed && closesWay(outlook, deed)));
  const jumps = [...links, ...ways].filter((move) => !canTurnBack(outlook, move) && !shutting.has(move));
  if (shutting.size + jumps.length === 0) return null;
  budget.spend(10 * (model.nodes + links.length));
  const knots = findKnots(
    model.nodes,
    links.filter(({ when }) => isSure(when, floor, ceiling)),
  );
  const traps = new Set([...shutting].filter((way) => shutsOwnCell(outlook, way)));
  const levers = new Set([...shutting].filter((way) => !traps.has(way) && isLever(outlook, way)));
  return {
    oneWay: jumps.filter(({ from, to }) => knots[from] !== knots[to]),
    closing: [...shutting].filter((way) => !levers.has(way)),
    traps: [...traps],
    levers: [...levers],
    knots,
  };
}

/** All the nodes that may be reached from some, by moves that `isBarred` lets through. */
function flood(outlook: Outlook, starts: readonly number[], isBarred: (move: Move) => boolean): Set<number> {
  const { model, budget, isLive } = outlook;
  const reached = new Set(starts);
  for (const node of reached) {
    for (const moves of [model.linksFrom[node] ?? [], model.waysFrom[node] ?? []]) {
      budget.spend(2 + moves.length);
      for (const move of moves)
        if (isLive[move.id] && !reached.has(move.to) && !isBarred(move)) reached.add(move.to);
    }
  }
  return reached;
}

function findCutOff(
  outlook: Outlook,
  risks: Risks,
  node: number,
  { allowsLevers, isLive = outlook.isLive }: Caution,
): Set<number> {
  const { knots } = risks;
  const isHome = (other: number): boolean => knots[other] === knots[node];
  const mayLeave = ({ id, to }: Move): boolean => isLive[id] === 1 && !isHome(to);
  const levers = risks.levers.filter(mayLeave);
  const bypasses = new Map<number | undefined, Set<number>>();

  /** Whether the only way to `far` is through the knot of `near`, with no lever beyond, so that it is the way back too. */
  function isOnTheWay(near: number, far: number): boolean {
    const isNear = (other: number): boolean => knots[other] === knots[near];
    const bypass = bypasses.get(knots[near]) ?? flood(outlook, [node], ({ to }) => isNear(to));
    bypasses.set(knots[near], bypass);
    outlook.budget.spend(levers.length);
    return !bypass.has(far) && levers.every(({ from }) => bypass.has(from) || isNear(from));
  }

  const cutOff = new Set<number>();
  outlook.budget.spend(risks.oneWay.length + risks.closing.length + risks.levers.length);
  for (const jump of risks.oneWay.filter(mayLeave)) {
    const isBack = ({ to, isTwoWay }: Move): boolean =>
      isHome(to) || knots[to] === knots[jump.from] || (!isTwoWay && isOnTheWay(to, jump.from));
    if (!isBack(jump)) for (const lost of flood(outlook, [jump.to], isBack)) cutOff.add(lost);
  }
  const closing = [
    ...risks.closing.filter(mayLeave),
    ...risks.traps.filter(({ id }) => isLive[id]),
    ...levers.filter(({ from }) => !allowsLevers || cutOff.has(from)),
  ];
  for (const lost of flood(
    outlook,
    closing.map(({ to }) => to),
    ({ to }) => isHome(to),
  ))
    cutOff.add(lost);
  return cutOff;
}

function tokensAt(outlook: Outlook, nodes: ReadonlySet<number>): Set<number> {
  const { model, isLive, acting, targets } = outlook;
  const matters = ({ id, deed }: Move): boolean =>
    isLive[id] === 1 && (!deed || acting.has(deed) || targets.has(deed));
  const moves = [...nodes].flatMap((node) => [
    ...(model.linksFrom[node] ?? []),
    ...(model.waysFrom[node] ?? []),
  ]);
  return new Set(
    moves.filter(matters).flatMap(({ when }) => literalsIn(outlook, when).map(({ token }) => token)),
  );
}

/** It works out nothing until it is asked. */
export function watchPerils(outlook: Outlook): FindPerils {
  let risks: Risks | null | undefined;
  const known = new Map<string, Perils>();
  return (node, caution) => {
    if (risks === undefined) risks = findRisks(outlook);
    if (!risks) return NONE;
    const name = `${risks.knots[node]} ${caution.allowsLevers}`;
    const kept = caution.isLive ? undefined : known.get(name);
    if (kept) return kept;
    const nodes = findCutOff(outlook, risks, node, caution);
    const perils = { nodes, tokens: tokensAt(outlook, nodes) };
    if (!caution.isLive) known.set(name, perils);
    return perils;
  };
}
