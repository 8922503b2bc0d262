// Takes a state as far as it goes without a real choice, and says what the choices then are.
import { STORY_LIMITS } from '../kinds.ts';
import type { Budget } from './budget.ts';
import { isSure, isTrue } from './formula.ts';
import { standOn, type Ground } from './ground.ts';
import { isHarmless, keepsGround, raises, staysPossible, weightyChanges } from './harmless.ts';
import { scan, type Position } from './horizon.ts';
import { apply, type Deed, type Model, type Move } from './model/model.ts';
import { lookAhead, type Outlook } from './outlook.ts';
import { watchPerils, type FindPerils } from './perils.ts';
import { findSources } from './sources.ts';

export interface Inquiry {
  model: Model;
  budget: Budget;
  /** The deeds that are being looked for. */
  asked: ReadonlySet<Deed>;
  /** Whether every state matters from which none of them can be reached, and not only that one can be. */
  seeksTrouble: boolean;
  /** By id, the deeds that have been within the player's power, in this search or another. */
  isSeen: Uint8Array;
  /** Called with a way to a deed that is asked about and in the player's power. It says whether to stop. */
  onSight(way: Move): boolean;
}

export interface Halt {
  /** What was done on the way. */
  trail: Move[];
  /** Whether a deed that is asked about is in the player's power. */
  hasTarget: boolean;
  /** The way to it, if `onSight` said to stop. */
  last: Move | null;
  /** The lowest of the nodes that the player can go to and come back from. */
  home: number;
  /** Each with the node that it can be taken to leave the player at. */
  choices: { move: Move; node: number }[];
}

interface View {
  outlook: Outlook;
  perilsFrom: FindPerils;
}

/** What matters from a position on, before the tokens that are there for the asking are set aside. */
export function wholeOutlook(inquiry: Inquiry, position: Position): Outlook {
  const { model, budget, asked } = inquiry;
  return lookAhead(model, budget, scan(model, budget, position, { asked }), asked);
}

function takeView(inquiry: Inquiry, position: Position, { isHome }: Ground): View {
  const whole = wholeOutlook(inquiry, position);
  const perilsFrom = watchPerils(whole);
  const sources = whole.targets.size > 0 ? findSources(whole, perilsFrom, isHome) : whole.sources;
  const outlook =
    sources.size > 0 ? lookAhead(whole.model, whole.budget, whole, inquiry.asked, sources) : whole;
  return { outlook, perilsFrom };
}

/** Gains come first, so that a search that stops at the first target seldom wanders. */
function choicesOf(
  outlook: Outlook,
  moves: readonly Move[],
  ground: Ground,
  { node, counts }: Position,
): Halt['choices'] {
  const taken = new Set<string>();
  const [gains, others]: [Halt['choices'], Halt['choices']] = [[], []];
  for (const move of [...moves, ...ground.exits()]) {
    outlook.budget.spend(10);
    const { deed, to } = move;
    const choice = { move, node: keepsGround(outlook, move) ? node : to };
    const name = `${deed?.id} ${choice.node}`;
    const isGain = deed && weightyChanges(outlook, deed).some((change) => raises(outlook, change, counts));
    if (!taken.has(name)) (isGain ? gains : others).push(choice);
    taken.add(name);
  }
  return [...gains, ...others];
}

/** It changes the position's counts in place. */
export function advance(inquiry: Inquiry, position: Position): Halt {
  const { model, budget, asked, isSeen, seeksTrouble } = inquiry;
  const { node, counts } = position;
  const ground = standOn(model, budget, position);
  const halt: Halt = { trail: [], hasTarget: false, last: null, home: node, choices: [] };
  const timesDone = new Map<Deed, number>();
  let view = takeView(inquiry, position, ground);
  let viewedAt = 0;
  let ways: Move[] = [];
  let nodesListed = 0;
  let targetsAtHome: Move[] = [];

  const topsUp = (deed: Deed): boolean =>
    deed.changes.some(
      (change) => view.outlook.sources.get(change.token) === deed && raises(view.outlook, change, counts),
    );

  function isWorthDoing({ deed, from, to, when }: Move): boolean {
    if (!deed || !view.outlook.acting.has(deed) || !isTrue(when, counts) || !isTrue(deed.alters, counts))
      return false;
    const shifts = weightyChanges(view.outlook, deed).some(
      (change) => raises(view.outlook, change, counts) || (change.down > 0 && counts[change.token] !== 0),
    );
    return shifts || from !== to || topsUp(deed);
  }

  /** Notes what is in the player's power, and returns what is worth doing. */
  function lookRound(): Move[] {
    for (const next of ground.ahead.slice(nodesListed))
      for (const way of model.waysFrom[next] ?? []) ways.push(way);
    nodesListed = ground.ahead.length;
    budget.spend(ways.length);
    ways = ways.filter(
      ({ deed }) =>
        deed &&
        (!isSeen[deed.id] ||
          asked.has(deed) ||
          (view.outlook.acting.has(deed) && (timesDone.get(deed) ?? 0) < deed.times)),
    );
    targetsAtHome = [];
    return ways.filter((way) => {
      const { deed, when, from } = way;
      budget.spend(2 * when.size);
      if (!deed || !isTrue(when, counts)) return false;
      isSeen[deed.id] = 1;
      if (asked.has(deed)) {
        halt.hasTarget = true;
        if (ground.isHome(from)) targetsAtHome.push(way);
        if (!halt.last && inquiry.onSight(way)) halt.last = way;
      }
      return ground.isHome(from) && isWorthDoing(way);
    });
  }

  /** `isThorough` leaves out the perils that only doing the deed could lead to, which is dear to find out. */
  function mayBeMissed(deed: Deed, from: number, isThorough: boolean): boolean {
    const isNeededIn = (isLive?: Uint8Array): boolean => {
      const { tokens } = view.perilsFrom(from, { allowsLevers: true, isLive });
      return weightyChanges(view.outlook, deed).some(({ token }) => tokens.has(token));
    };
    return (
      isNeededIn() &&
      (!isThorough || isNeededIn(scan(model, budget, position, { asked, without: deed }).isLive))
    );
  }

  function isBestDoneNow(move: Move, isThorough: boolean): boolean {
    const { deed, from } = move;
    const { outlook } = view;
    if (!deed || !isWorthDoing(move)) return false;
    if (topsUp(deed)) return true;
    // Deeds that undo each other must not go round for ever.
    const gains = weightyChanges(outlook, deed).some((change) => raises(outlook, change, counts));
    if (deed.times === Infinity && (!gains || (timesDone.get(deed) ?? 0) >= STORY_LIMITS.count)) return false;
    if (!isHarmless(outlook, move, counts)) return false;
    return !seeksTrouble || (staysPossible(outlook, deed, counts) && !mayBeMissed(deed, from, isThorough));
  }

  function perform(move: Move): void {
    if (!move.deed) return;
    budget.spend(10);
    apply(model, move.deed, counts);
    timesDone.set(move.deed, (timesDone.get(move.deed) ?? 0) + 1);
    halt.trail.push(move);
  }

  /** The one thing that is left to do, if there is no choice about it. */
  function onlyMove([move, ...others]: readonly Move[]): Move | undefined {
    const isOnly = !halt.hasTarget && !ground.hasExit() && others.every(({ deed }) => deed === move?.deed);
    return isOnly && move?.deed?.times !== Infinity && move && keepsGround(view.outlook, move)
      ? move
      : undefined;
  }

  /** Whether a target can be come back to whatever happens, so that no trouble lies ahead. */
  function isSafe(): boolean {
    const { floor, ceiling } = view.outlook;
    return targetsAtHome.some(
      ({ when, from }) =>
        isSure(when, floor, ceiling) && view.perilsFrom(from, { allowsLevers: true }).nodes.size === 0,
    );
  }

  /** Does all that needs no choosing, and says whether there was any such. */
  function doWhatIsPlain(moves: readonly Move[]): boolean {
    const before = halt.trail.length;
    const only = onlyMove(moves);
    if (only) perform(only);
    else for (const move of moves) if (isBestDoneNow(move, false)) perform(move);
    const isLastResort = seeksTrouble && halt.trail.length === viewedAt;
    const found = isLastResort ? moves.find((move) => isBestDoneNow(move, true)) : undefined;
    if (found) perform(found);
    return halt.trail.length > before;
  }

  for (;;) {
    const moves = lookRound();
    if (halt.last || view.outlook.targets.size === 0 || (seeksTrouble && isSafe())) break;
    if (doWhatIsPlain(moves)) {
      ground.grow();
    } else if (halt.trail.length > viewedAt) {
      view = takeView(inquiry, position, ground);
      viewedAt = halt.trail.length;
    } else {
      halt.choices = choicesOf(view.outlook, moves, ground, position);
      break;
    }
  }
  halt.home = ground.ahead.reduce(
    (lowest, each) => (ground.isHome(each) ? Math.min(lowest, each) : lowest),
    node,
  );
  return halt;
}
