import { wrap, type Tick } from '../../index.ts';
import { actorOf, isAtEase, sourceOf } from '../actors.ts';
import { warp } from '../effects.ts';
import { choicesOnOffer, choose, listenerOf, speak, speakersNearby, turnPage } from '../talk.ts';
import { TALK } from '../tuning.ts';
import type { Adventure, Command, State, Talk } from '../types.ts';
import { entityOf, isPresent, worldOf } from '../world.ts';
import { settle } from './tread.ts';

/** The ids of the landmarks that the map leads to now. */
export function landmarksOf(state: State): number[] {
  return worldOf(state.options.level).landmarks.filter((id) => isPresent(state, id));
}

function obey(state: State, command: Command, tick: Tick<Adventure>): void {
  const { talk, player } = state;
  if (talk) {
    if (command.type === 'next') turnPage(state, talk, tick);
    if (command.type === 'choose') choose(state, talk, command.choice, tick);
  } else if (command.type === 'talk') {
    const { entity: name = listenerOf(state)?.entity } = command;
    const speaker = speakersNearby(state).find(({ entity }) => entity === name);
    if (speaker) speak(state, speaker.id, tick);
  } else if (command.type === 'travel' && !state.ending && isAtEase(player)) {
    const { entity } = command;
    if (landmarksOf(state).some((id) => entityOf(state, id).id === entity)) warp(state, entity, entity, tick);
  }
}

/** Up is -1 and down is 1, at a tap or as the stick first leans. */
function readNudge({ player: { input } }: State, { seats: [{ pressed }] }: Tick<Adventure>): number {
  const before = input.lean;
  input.lean = Math.abs(input.move.y) < TALK.leastLean ? 0 : Math.sign(input.move.y);
  const tap = Number(pressed.includes('down')) - Number(pressed.includes('up'));
  return tap || (input.lean === before ? 0 : input.lean);
}

function answer(state: State, talk: Talk, nudge: number, tick: Tick<Adventure>): void {
  const { speaker, branch } = talk;
  const choices = choicesOnOffer(state, talk);
  const choice = choices[wrap(choices.indexOf(talk.highlighted ?? -1) + nudge, choices.length)];
  if (choice !== undefined && choice !== talk.highlighted) {
    talk.highlighted = choice;
    tick.emit({ type: 'highlight', branch, choice, ...sourceOf(actorOf(state, speaker)) });
  }
  if (!tick.seats[0].pressed.includes('sword')) return;
  if (choice === undefined) turnPage(state, talk, tick);
  else if (talk.ticks >= TALK.blindTicks) choose(state, talk, choice, tick);
}

/** Talk and travel, by commands and by the buttons. */
export function converse(state: State, tick: Tick<Adventure>): void {
  if (!worldOf(state.options.level).hasStory) return;
  const { input } = state.player;
  const nudge = readNudge(state, tick);
  // A reload or the start may have left something underfoot.
  settle(state, tick);
  const listener = input.swordTicks > 0 ? listenerOf(state) : undefined;
  if (listener || state.talk) input.swordTicks = 0;
  if (listener) speak(state, listener.id, tick);
  else if (state.talk) answer(state, state.talk, nudge, tick);
  settle(state, tick);
  for (const command of tick.commands) {
    obey(state, command, tick);
    settle(state, tick);
  }
}
