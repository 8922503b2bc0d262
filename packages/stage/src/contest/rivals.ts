// The friend or the record that a game is played against.
import { hashOf, type Replay, type Types } from '@pocket-arcade/core';
import type { RankedScore } from '../storage/scores.ts';
import type { Title } from '../title.ts';
import type { Problem, Received } from './link.ts';
import { choicesIn, optionsWith, termsOf } from './measure.ts';
import type { Server } from './server.ts';
import type { Claim } from './study.ts';

export interface Rival<T extends Types> {
  /** Tells its saves from those of other challenges. */
  id: string;
  name: string;
  /** What they claim. */
  score: number;
  seed: number;
  choices: Partial<T['options']>;
  /** Their input, or null where it is not to be had. */
  fetchRun(): Promise<Claim<T> | null>;
}

/** Of a server's replay, only what a visitor could have done in this game. */
function claimOf<T extends Types>(replay: unknown, seed: number, options: T['options']): Claim<T> {
  const { ticks, changes }: Partial<Replay> = Object(replay);
  return { seed, options, ticks, changes: changes ?? [] };
}

export function rivalOfLink<T extends Types>(
  title: Title<T>,
  hosts: T['options'],
  { name, score, seed, choices, terms, ticks, changes, id }: Received,
  server: () => Server | undefined,
): Rival<T> | Problem {
  const options = optionsWith(title, hosts, choices);
  if (!options || termsOf(title, options) !== terms) return 'linkForeign';
  return {
    id: hashOf([seed, score, terms]),
    name,
    score,
    seed,
    choices: choicesIn(title, options),
    async fetchRun() {
      if (ticks !== undefined) return { seed, options, ticks, changes };
      // The server is the page's own, and never one that a link names.
      const replay =
        id &&
        (await server()
          ?.replay(id)
          .catch(() => null));
      return replay ? claimOf(replay, seed, options) : null;
    },
  };
}

export async function rivalOfRecord<T extends Types>(
  title: Title<T>,
  hosts: T['options'],
  { id, name, score }: RankedScore,
  server: Server,
): Promise<Rival<T>> {
  const replay = await server.replay(id);
  const { seed, options: played }: Partial<Replay> = Object(replay);
  const options = optionsWith(title, hosts, played);
  if (!options || seed === undefined || !Number.isSafeInteger(seed))
    throw new Error('The record cannot be played in this game.');
  const claim = claimOf<T>(replay, seed, options);
  return {
    id,
    name,
    score,
    seed,
    choices: choicesIn(title, options),
    fetchRun: () => Promise.resolve(claim),
  };
}
