// A conversation: the first branch that holds, its pages, its effects, and then a choice with the same.
import {
  branchesOf,
  distance,
  isNear,
  isSpeaker,
  length,
  type Branch,
  type Passage,
  type Tick,
} from '../index.ts';
import {
  HEADINGS,
  actorOf,
  begin,
  directionOf,
  halt,
  isAtEase,
  isFoe,
  offset,
  scaled,
  sourceOf,
} from './actors.ts';
import { enact } from './effects.ts';
import { hear } from './heard.ts';
import { TALK } from './tuning.ts';
import type { Actor, Adventure, State, Talk } from './types.ts';
import { allHold, cellUnder, entityOf } from './world.ts';

/** The place of the branch that an entity would speak now, or -1. */
export function branchNow(state: State, id: number): number {
  return branchesOf(entityOf(state, id)).findIndex(({ when }) => allHold(state, when));
}

export function branchOf(state: State, id: number, branch: number): Branch | undefined {
  return branchesOf(entityOf(state, id))[branch];
}

/** The branch, or the choice of it, whose pages are being read. */
export function passageOf(state: State, { speaker, branch, choice }: Talk): Passage | undefined {
  const spoken = branchOf(state, speaker, branch);
  return choice === null ? spoken : spoken?.choices[choice];
}

/** The places of those of a branch's choices that hold now. */
export function openChoices(state: State, branch: Branch | undefined): number[] {
  return (branch?.choices ?? []).flatMap(({ when }, choice) => (allHold(state, when) ? choice : []));
}

export function choicesOnOffer(state: State, { speaker, branch, highlighted }: Talk): number[] {
  return highlighted === null ? [] : openChoices(state, branchOf(state, speaker, branch));
}

export function isInEarshot({ player }: State, { transform }: Actor): boolean {
  return isNear(cellUnder(transform), cellUnder(player.transform));
}

/** Those whom the player can speak to now. */
export function speakersNearby(state: State): Actor[] {
  if (state.talk || state.ending || !isAtEase(state.player)) return [];
  return state.actors.filter(
    (actor) =>
      actor.id >= 0 &&
      isSpeaker(entityOf(state, actor.id)) &&
      isInEarshot(state, actor) &&
      branchNow(state, actor.id) >= 0,
  );
}

/** Whom a press speaks to: the one most nearly ahead. If that is a foe, the press is left to the sword. */
export function listenerOf(state: State): Actor | undefined {
  const speakers = speakersNearby(state);
  if (speakers.length === 0) return undefined;
  const { transform, input } = state.player;
  const way = scaled(
    length(input.move.x, input.move.y) > 0 ? input.move : HEADINGS[transform.facing],
    TALK.aim,
  );
  const spot = { x: transform.x + way.x, y: transform.y + way.y };
  const foes = state.actors.filter((actor) => isFoe(actor) && isInEarshot(state, actor));
  const [nearest] = [...(state.options.level.peaceful ? [] : foes), ...speakers].toSorted(
    (one, other) => distance(one.transform, spot) - distance(other.transform, spot),
  );
  return speakers.find((speaker) => speaker === nearest);
}

function offerChoices(state: State, talk: Talk): void {
  if (talk.choice === null)
    talk.highlighted = openChoices(state, branchOf(state, talk.speaker, talk.branch))[0] ?? null;
}

/** Shows the page that the conversation has come to, or does what follows the last. */
function carryOn(state: State, talk: Talk, tick: Tick<Adventure>): void {
  const { pages = [], effects = [] } = passageOf(state, talk) ?? {};
  const page = pages[talk.page];
  const source = sourceOf(actorOf(state, talk.speaker));
  talk.ticks = 0;
  if (page) {
    tick.emit({ type: 'page', work: page.work ?? null, ...source });
    // With nothing to do in between, a question and its answers come together.
    if (talk.page === pages.length - 1 && effects.length === 0) offerChoices(state, talk);
    return;
  }
  enact(state, effects, source, tick);
  offerChoices(state, talk);
  if (state.ending || talk.highlighted === null) state.talk = null;
}

function turnTo(actor: Actor, other: Actor): void {
  const way = offset(actor.transform, other.transform);
  if (way.x !== 0 || way.y !== 0) actor.transform.facing = directionOf(way);
}

/** Begins the first branch that holds, which must be one. One with no pages and no choices is over at once. */
export function speak(state: State, id: number, tick: Tick<Adventure>): void {
  const { player } = state;
  const speaker = actorOf(state, id);
  const branch = branchNow(state, id);
  state.talk = { speaker: id, branch, choice: null, page: 0, highlighted: null, ticks: 0 };
  state.keepsPlace = true;
  hear(state, id);
  hear(state, id, branch);
  if (speaker.kind === 'person') turnTo(speaker, player);
  if (speaker.kind !== 'trigger') turnTo(player, speaker);
  tick.emit({ type: 'talk', branch, ...sourceOf(speaker) });
  carryOn(state, state.talk, tick);
  if (!state.talk) return;
  state.speech = null;
  halt(player);
  begin(player, 'idle');
}

export function turnPage(state: State, talk: Talk, tick: Tick<Adventure>): void {
  if (talk.highlighted !== null) return;
  talk.page += 1;
  carryOn(state, talk, tick);
}

export function choose(state: State, talk: Talk, choice: number, tick: Tick<Adventure>): void {
  if (!choicesOnOffer(state, talk).includes(choice)) return;
  const { speaker, branch } = talk;
  Object.assign(talk, { choice, page: 0, highlighted: null });
  hear(state, speaker, branch, choice);
  tick.emit({ type: 'choose', branch, choice, ...sourceOf(actorOf(state, speaker)) });
  carryOn(state, talk, tick);
}
