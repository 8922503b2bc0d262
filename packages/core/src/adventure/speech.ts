import type { Tick } from '../index.ts';
import { sourceOf } from './actors.ts';
import { SPEECH } from './tuning.ts';
import type { Actor, Adventure, Speech, State } from './types.ts';

export function readingTicks(text: string): number {
  return Math.round(SPEECH.leastTicks + text.length * SPEECH.ticksALetter);
}

/** Shows an actor's message for long enough to read, or for `ticks`. Saying it again only keeps it up. */
export function say(
  state: State,
  actor: Actor,
  voice: Speech['voice'],
  { emit }: Tick<Adventure>,
  ticks?: number,
): void {
  const { message: text, id: speaker, species = null } = actor;
  if (!text) return;
  if (state.speech?.text !== text) emit({ type: 'speak', voice, species, ...sourceOf(actor) });
  state.speech = { text, voice, species, speaker, ticksLeft: ticks ?? readingTicks(text) };
}
