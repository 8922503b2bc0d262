// Tries every real choice, depth first, so that a search that gives up has still seen some of them through.
import { advance, wholeOutlook, type Halt, type Inquiry } from './advance.ts';
import type { Counts } from './formula.ts';
import type { Position } from './horizon.ts';
import { apply, type Move } from './model/model.ts';

/** What it costs to try a choice and to keep a state, beside the counts. */
const COSTS = { choice: 20, stop: 250 };
/** What is made for each state of a model past this size outlives a quick collection, and so weighs far more. */
const LARGE = { size: 2000, cost: 50 };
const FLAGS_A_LETTER = 16;

/** A state in which the player has a real choice, or none left. */
interface Stop {
  /** The first way that was found to it: from which stop, by which choice, and what was then done at once. */
  parent: Stop | null;
  choice: Move | null;
  trail: Move[];
  /** All the stops that lead to it. */
  before: Stop[];
  hasTarget: boolean;
  /** Whether each of its choices has been tried. */
  isDone: boolean;
}

export interface Findings {
  /** The way to the deed at which the inquiry said to stop. */
  path: Move[] | null;
  /** False when the budget ran out first. */
  isComplete: boolean;
  stops: Stop[];
}

/** Two states with the same name differ in nothing that matters. */
function namer(inquiry: Inquiry, start: Position): (node: number, counts: Counts) => string {
  const { model, budget } = inquiry;
  const tokens = [...wholeOutlook(inquiry, start).interests.keys()];
  const flags = tokens.filter((token) => model.most[token] === 1);
  const others = tokens.filter((token) => model.most[token] !== 1);
  return (node, counts) => {
    budget.spend(tokens.length);
    const letters = [node >> FLAGS_A_LETTER, node, ...others.map((token) => counts[token] ?? 0)];
    for (let first = 0; first < flags.length; first += FLAGS_A_LETTER) {
      let letter = 0;
      for (let bit = 0; bit < FLAGS_A_LETTER && first + bit < flags.length; bit++)
        letter |= (counts[flags[first + bit] ?? 0] ?? 0) << bit;
      letters.push(letter);
    }
    return String.fromCharCode(...letters);
  };
}

function pathTo(stop: Stop | null): Move[] {
  const legs: Move[][] = [];
  for (let leg = stop; leg; leg = leg.parent) legs.push(leg.trail, leg.choice ? [leg.choice] : []);
  return legs.toReversed().flat();
}

/** Searches on a share of the budget that is left. */
export function search(inquiry: Inquiry, start: Position, share: number): Findings {
  const { model, budget } = inquiry;
  const stops: Stop[] = [];
  const stack: { stop: Stop; counts: Counts; choices: Halt['choices'] }[] = [];
  let path: Move[] | null = null;

  function reach(parent: Stop | null, choice: Move | null, position: Position): Halt & { stop: Stop } {
    budget.spend(COSTS.stop);
    const halt = advance(inquiry, position);
    const { trail, hasTarget, last } = halt;
    const stop: Stop = { parent, choice, trail, before: [], hasTarget, isDone: false };
    if (last) path = [...pathTo(stop), last];
    return { ...halt, stop };
  }

  function keep(stop: Stop, counts: Counts, choices: Halt['choices']): void {
    stops.push(stop);
    stack.push({ stop, counts, choices: choices.toReversed() });
  }

  function explore(): true {
    budget.spend(start.counts.length >> 2);
    const first = { node: start.node, counts: start.counts.slice() };
    const root = reach(null, null, first);
    if (root.choices.length === 0) return true;
    const nameOf = namer(inquiry, first);
    const known = new Map([[nameOf(root.home, first.counts), root.stop]]);
    keep(root.stop, first.counts, root.choices);

    function visit(parent: Stop, choice: Move, node: number, before: Counts): Stop {
      budget.spend(COSTS.choice + (before.length >> 2));
      const counts = before.slice();
      if (choice.deed) apply(model, choice.deed, counts);
      const firstName = nameOf(node, counts);
      const early = known.get(firstName);
      if (early) return early;
      budget.spend(LARGE.cost * Math.max(model.size - LARGE.size, 0));
      const { stop: fresh, home, choices } = reach(parent, choice, { node, counts });
      const name = nameOf(home, counts);
      const stop = known.get(name) ?? fresh;
      if (stop === fresh) keep(stop, counts, choices);
      known.set(firstName, stop).set(name, stop);
      return stop;
    }

    for (let top = stack.at(-1); top && !path; top = stack.at(-1)) {
      const choice = top.choices.pop();
      if (choice) visit(top.stop, choice.move, choice.node, top.counts).before.push(top.stop);
      else stack.pop();
      top.stop.isDone = !choice;
    }
    return true;
  }

  const isComplete = budget.attempt(share, explore) ?? false;
  return { path, isComplete, stops };
}

function leadingTo(ends: readonly Stop[]): Set<Stop> {
  const found = new Set(ends);
  for (const { before } of found) for (const stop of before) found.add(stop);
  return found;
}

/** A way whose last move takes the player from where a target can be reached to where none can. */
export function findTrouble({ stops }: Findings): Move[] | null {
  const good = leadingTo(stops.filter(({ hasTarget }) => hasTarget));
  const hopeful = leadingTo(stops.filter(({ hasTarget, isDone }) => hasTarget || !isDone));
  const brinks = stops.filter((stop) => !hopeful.has(stop) && stop.parent && hopeful.has(stop.parent));
  const lost = brinks.find(({ parent }) => parent && good.has(parent)) ?? brinks[0];
  return lost?.choice ? [...pathTo(lost.parent), lost.choice] : null;
}
