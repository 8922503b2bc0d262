// A world as the search sees it. The player is at a node and has counts of tokens, and that is all:
// what has been used up is a token too. A node is a stretch of open ground, or one cell where something happens.
import type { Cell } from '../../../grid/grid.ts';
import type { Entity } from '../../quest.ts';
import type { QuestStep } from '../../report.ts';
import type { Counts, Formula } from '../formula.ts';

/** What the player does, in the world's own terms. */
export interface Act {
  action: QuestStep['action'];
  entity: Entity | null;
  place: Cell | null;
  branch: number | null;
  choice: number | null;
}

/** A link, which changes no count, or else one way of doing a deed. */
export interface Move {
  id: number;
  from: number;
  to: number;
  when: Formula;
  deed: Deed | null;
  act: Act;
  /** A cell of `from` where it is done. */
  cell: Cell | null;
  /** Whether the player can go straight back, and come again, for as long as no way closes. */
  isTwoWay: boolean;
}

export interface Amount {
  token: number;
  amount: number;
}

/** All that the deeds which share one limit can ever add to a token and take from it. */
export interface Quota {
  id: number;
  up: number;
  down: number;
}

/** What one deed does to one token. */
export interface Change {
  token: number;
  up: number;
  down: number;
  /** Whether the deed's conditions make sure that there is enough to take. */
  isCovered: boolean;
  quota: Quota;
}

/** Something that can be done or seen. One with no changes is only asked about. */
export interface Deed {
  id: number;
  act: Act;
  when: Formula;
  /** The part of `when` that the player cannot put right by giving its speaker what earlier branches take. */
  lasting: Formula;
  /** In order. */
  amounts: readonly Amount[];
  /** Empty for one that ends the game. */
  changes: Change[];
  /** Whether doing it would change a count. */
  alters: Formula;
  ends: boolean;
  ways: Move[];
  /** Whether it leaves the player where they were, or where they could now have walked. */
  isLocal: boolean;
  /** How often it can be done at the most, and the token that it runs out of, if that is why. */
  times: number;
  runsOutOf: number | null;
}

export interface Model {
  nodes: number;
  start: number;
  /** The node through which the map leads. Nobody stays there. */
  map: number;
  /** Of each token. */
  most: Counts;
  /** How many of each can ever be given. */
  supply: Float64Array;
  quotas: number;
  deeds: Deed[];
  moves: Move[];
  /** By node. */
  linksFrom: Move[][];
  linksTo: Move[][];
  waysFrom: Move[][];
  /** By token: the moves that depend on it, and the highest count that any of them asks about. */
  watchers: Move[][];
  highestAsked: Counts;
  /** What it costs to look at everything once. */
  size: number;
}

export function apply({ most }: Pick<Model, 'most'>, { amounts }: Deed, counts: Counts): void {
  for (const { token, amount } of amounts)
    counts[token] = Math.min(Math.max((counts[token] ?? 0) + amount, 0), most[token] ?? 0);
}

/** The links by which a node is walked into. */
export function entrancesOf({ linksTo }: Model, node: number): Move[] {
  return (linksTo[node] ?? []).filter(({ act }) => act.action === 'enter' && !act.entity);
}
