// Answers questions about a world, each by a search of its own that looks only at what bears on it.
// They share one budget, and what any of them sees on its way answers the others for nothing.
import type { Cell } from '../../grid/grid.ts';
import { file, type Atlas } from '../atlas.ts';
import { isGuard, type Entity, type Quest } from '../quest.ts';
import type { Answer } from '../report.ts';
import type { Inquiry } from './advance.ts';
import { createBudget } from './budget.ts';
import { scan, type Position } from './horizon.ts';
import { buildChart, type Chart } from './model/build.ts';
import type { Deed, Move } from './model/model.ts';
import { follow, shorten } from './paths.ts';
import { findTrouble, search, type Findings } from './search.ts';

/** A unit is about one condition looked at. */
export const MOST_WORK = 45_000_000;

/** The share that each task may have of the work that is left when its turn comes. */
const SHARES = { model: 0.6, route: 0.35, trouble: 0.6, places: 0.7, question: 0.25, path: 0.1 };

export interface Route {
  answer: Answer;
  /** Every move from the start on, if there is a way and the budget reached to writing it down. */
  moves: Move[] | null;
}

export interface Prover {
  chart: Chart;
  /** Whether an ending can be reached: at all, with no kill, and after every kill. */
  routes(): { ending: Route; noKill: Answer; allKill: () => Answer };
  /** Whether the player can come to where no ending can be reached. It assumes that one can be at the start. */
  stranding(): Route;
  /** Whether any of some deeds can ever be done. `of` is whose they are. */
  ask(deeds: readonly Deed[], of?: Entity): Answer;
  /** Looks for several such in one search, so that `ask` finds them answered. */
  askTogether(questions: readonly (readonly Deed[])[]): void;
}

function answerOf({ path, isComplete }: Findings): Answer {
  if (path) return 'yes';
  return isComplete ? 'no' : 'unknown';
}

/** Undefined if the budget does not reach even to making a model of the world. */
export function createProver(
  quest: Quest,
  atlas: Atlas,
  cell: Cell,
  work: number = MOST_WORK,
): Prover | undefined {
  const budget = createBudget(work);
  const chart = budget.attempt(SHARES.model, () => buildChart(quest, atlas, cell, budget));
  if (!chart) return undefined;
  const { model, narrators, approaches, sword, grudge, kills } = chart;
  const isSeen = new Uint8Array(model.deeds.length);
  // Nobody asks about these, so they need not be looked out for.
  for (const { id } of kills) isSeen[id] = 1;
  const endings = new Set(model.deeds.filter(({ ends }) => ends));

  function startWith(tokens: Iterable<number>): Position {
    const counts = new Uint16Array(model.most.length);
    for (const token of tokens) counts[token] = 1;
    return { node: model.start, counts };
  }

  const weapons = quest.peaceful ? [] : [sword];
  // A narrator is taken to have spoken already, except in a question about its own branches.
  const start = startWith([...weapons, ...narrators.values()]);
  const inquire = (asked: ReadonlySet<Deed>, onSight: Inquiry['onSight'], seeksTrouble = false): Inquiry => ({
    model,
    budget,
    asked,
    isSeen,
    onSight,
    seeksTrouble,
  });
  const seekEnding = (from: Position, share: number): Findings =>
    search(
      inquire(endings, () => true),
      from,
      share,
    );

  /** The deeds that are known to be impossible. */
  const impossible = new Set<Deed>();
  budget.attempt(SHARES.route, () => {
    const { deeds } = scan(model, budget, startWith(weapons), { asked: { has: () => true } });
    const possible = new Set(deeds);
    for (const deed of model.deeds) if (!possible.has(deed)) impossible.add(deed);
  });

  function spelledOut(from: Position, path: readonly Move[]): Move[] | null {
    return budget.attempt(SHARES.route, () => follow(model, budget, from, path)?.moves) ?? null;
  }

  function routeFrom(from: Position): Route {
    const findings = seekEnding(from, SHARES.route);
    const path =
      findings.path &&
      shorten(model, budget, from, findings.path, { share: SHARES.path, accepts: () => true });
    return { answer: answerOf(findings), moves: path && spelledOut(from, path) };
  }

  /** With less in hand the player may not be stranded, or may be by an earlier move than the last. */
  function shortenTrouble(path: Move[]): Move[] {
    const canEnd = (from: Position | undefined): Answer =>
      from ? answerOf(seekEnding(from, SHARES.question)) : 'unknown';
    const endOf = (moves: Move[]): Position | undefined =>
      budget.attempt(SHARES.path, () => follow(model, budget, start, moves)?.end);
    for (const accepts of [() => true, (end: Position) => canEnd(end) === 'no']) {
      const short = shorten(model, budget, start, path, { share: SHARES.path, accepts });
      if (short.length === path.length) break;
      if (canEnd(endOf(short)) === 'no' && canEnd(endOf(short.slice(0, -1))) === 'yes') return short;
    }
    return path;
  }

  function known(deeds: readonly Deed[]): Answer {
    if (deeds.some(({ id }) => isSeen[id])) return 'yes';
    return deeds.every((deed) => impossible.has(deed)) ? 'no' : 'unknown';
  }

  function settle(questions: readonly (readonly Deed[])[], from: () => Position, share: number): void {
    const open = new Set(questions.filter((deeds) => known(deeds) === 'unknown'));
    if (open.size === 0) return;
    const questionsOf = new Map<Deed, (readonly Deed[])[]>();
    for (const deeds of open)
      for (const deed of deeds) if (!impossible.has(deed)) file(questionsOf, deed, deeds);
    const asked = new Set(questionsOf.keys());
    const onSight = ({ deed }: Move): boolean => {
      for (const answered of (deed && questionsOf.get(deed)) ?? []) {
        open.delete(answered);
        for (const other of answered) asked.delete(other);
      }
      return open.size === 0;
    };
    if (search(inquire(asked, onSight), from(), share).isComplete)
      for (const deed of asked) impossible.add(deed);
  }

  return {
    chart,

    routes() {
      const hasGuards = !quest.peaceful && quest.entities.some(isGuard);
      const gentle = routeFrom(hasGuards ? startWith(narrators.values()) : start);
      const ending = hasGuards && gentle.answer !== 'yes' ? routeFrom(start) : gentle;
      const foes = quest.entities.filter(
        ({ kind }) => kind === 'creature' || (kind === 'boss' && !quest.peaceful),
      );
      function allKill(): Answer {
        if (foes.length === 0 || ending.answer === 'no') return ending.answer;
        if (quest.peaceful || foes.some((foe) => known(approaches.get(foe) ?? []) === 'no')) return 'no';
        return answerOf(seekEnding(startWith([sword, grudge, ...narrators.values()]), SHARES.places));
      }
      return { ending, noKill: ending.answer === 'no' ? 'no' : gentle.answer, allKill };
    },

    stranding() {
      const findings = search(
        inquire(endings, () => false, true),
        start,
        SHARES.trouble,
      );
      const path = findTrouble(findings);
      if (!path) return { answer: findings.isComplete ? 'no' : 'unknown', moves: null };
      return { answer: 'yes', moves: spelledOut(start, shortenTrouble(path)) ?? path };
    },

    ask(deeds, of) {
      const flag = of && narrators.get(of);
      const heeded = (): Position =>
        flag === undefined ? start : { ...start, counts: start.counts.with(flag, 0) };
      settle([deeds], heeded, SHARES.question);
      return known(deeds);
    },

    askTogether: (questions) => settle(questions, () => start, SHARES.places),
  };
}
