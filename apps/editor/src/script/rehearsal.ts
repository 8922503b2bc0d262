// A conversation as the game would give it, worked out afresh from the script, so that it follows every key.
import {
  clamp,
  holds,
  tokensOf,
  type Branch,
  type Condition,
  type Effect,
  type Page,
  type Passage,
  type Quest,
} from '@pocket-arcade/core';
import type { Hand } from '../document/tokens.ts';
import { isBlank, pruned } from './draft.ts';

/** A passage of a script: a branch, or one of its choices. */
export interface Spot {
  branch: number;
  choice: number | null;
}

/** How far a conversation has come. */
export interface Cue {
  /** What the player had as it began. */
  hand: Hand;
  /** Left out, it is the first branch that holds, from its first page. */
  spot?: Spot;
  /** The page of that passage. Past the last, its effects have been done. */
  page?: number;
  /** Whether that page is being typed, and so is shown even while it is blank. */
  isTyped?: boolean;
}

export interface Scene {
  /** Null if no branch holds. */
  spot: Spot | null;
  /** The page in the box, with its place in the passage. */
  shown: { page: Page; index: number } | null;
  /** The places of the choices on offer. */
  choices: number[];
  /** What has taken effect so far, with counts as they turned out. */
  done: Effect[];
  hand: Hand;
  /** Where a press leads. Null at a choice, and once it is over. */
  next: Cue | null;
}

const holdsIn = (hand: Hand, when: readonly Condition[]): boolean =>
  holds(when, (token) => hand.get(token) ?? 0);

/** Does a passage's effects, up to one that ends the game. */
function enact(quest: Quest, { effects }: Passage, hand: Map<string, number>, done: Effect[]): void {
  const tokens = tokensOf(quest);
  for (const effect of effects) {
    if (done.at(-1)?.type === 'end') return;
    if (!('token' in effect)) {
      done.push(effect);
      continue;
    }
    const had = hand.get(effect.token) ?? 0;
    const has = clamp(
      had + (effect.type === 'give' ? effect.count : -effect.count),
      0,
      tokens.get(effect.token)?.most ?? 0,
    );
    hand.set(effect.token, has);
    if (has !== had) done.push({ ...effect, count: Math.abs(has - had) });
  }
}

export function rehearse(quest: Quest, branches: readonly Branch[], cue: Cue): Scene {
  const first = branches.findIndex((each) => pruned([each]).length > 0 && holdsIn(cue.hand, each.when));
  const { spot = { branch: first, choice: null }, page: wanted = 0, isTyped } = cue;
  const branch = branches[spot.branch];
  const passage = spot.choice === null ? branch : branch?.choices[spot.choice];
  const hand = new Map(cue.hand);
  const done: Effect[] = [];
  if (!branch || !passage) return { spot: null, shown: null, choices: [], done, hand, next: null };
  if (passage !== branch) enact(quest, branch, hand, done);

  const pages = passage.pages
    .map((page, index) => ({ page, index }))
    .filter(({ page, index }) => !isBlank(page) || (isTyped && index === wanted));
  const [current, following] = pages.filter(({ index }) => index >= wanted);
  if (!current) enact(quest, passage, hand, done);
  // With nothing to do in between, a question and its answers come together.
  const mayChoose =
    passage === branch &&
    !following &&
    (!current || passage.effects.length === 0) &&
    done.at(-1)?.type !== 'end';
  const choices = mayChoose
    ? branch.choices.flatMap(({ when }, index) => (holdsIn(hand, when) ? index : []))
    : [];
  const shown = current ?? (choices.length > 0 ? pages.at(-1) : null) ?? null;
  const next = current && choices.length === 0 ? { hand: cue.hand, spot, page: current.index + 1 } : null;
  return { spot, shown, choices, done, hand, next };
}

/** The hand nearest to one, with which a passage is reached, as far as changing one token at a time can tell. */
export function handFor(branches: readonly Branch[], { branch, choice }: Spot, from: Hand): Hand {
  const hand = new Map(from);
  const { when = [], choices = [], effects = [] } = branches[branch] ?? {};
  const isChanged = ({ token }: Condition): boolean =>
    effects.some((effect) => 'token' in effect && effect.token === token);
  const needed = [...(choices[choice ?? -1]?.when ?? []).filter((each) => !isChanged(each)), ...when];
  const made = ({ type, token, count }: Condition, isTrue: boolean): Hand =>
    new Map(hand).set(token, (type === 'has') === isTrue ? count : count - 1);
  const take = (other: Hand | undefined): void => other?.forEach((count, token) => hand.set(token, count));
  for (const condition of needed) if (!holdsIn(hand, [condition])) take(made(condition, true));
  for (const earlier of branches.slice(0, branch)) {
    if (holdsIn(hand, earlier.when))
      take(earlier.when.map((each) => made(each, false)).find((other) => holdsIn(other, needed)));
  }
  return hand;
}
