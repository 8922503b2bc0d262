// Everything that is done with the body of a score, short of storing it. It runs in a worker.
import { gzipSync } from 'node:zlib';
import {
  TICKS_A_SECOND,
  dailyBoard,
  such,
  text,
  verify,
  wholeNumber,
  type Replay,
  type Rules,
  type Types,
  type Verified,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Body } from '../body.ts';
import { digestOf } from '../digest.ts';
import { createGames, type Game } from '../games.ts';
import { Refusal, check } from '../refusal.ts';
import type { FullSettings } from '../settings.ts';
import { readTicket, type Ticket } from '../tickets.ts';
import { watch } from './marks.ts';
import { parseScore } from './slices.ts';
import { tidyReplay } from './tidy.ts';

export interface Brief extends Pick<FullSettings, 'options' | 'limits'> {
  secret: string;
  /** The length of the longest ranked options, as a replay holds them. */
  optionBytes: number;
}

export interface Submission {
  body: Body;
  /** When it arrived. */
  now: number;
}

export interface CheckedRun extends Omit<Verified, 'ticks'> {
  /** Its JSON, in gzip. */
  replay: Uint8Array;
  digest: string;
  /** A daily run has these in common with its copies. */
  marks: string[];
}

export interface Verdict {
  ticket: Ticket;
  name: string;
  /** Null when only a name was sent, for a run that was sent before. */
  run: CheckedRun | null;
}

const LONGEST_NAME = 12;
const MOST_TICKS = 2 * 60 * 60 * TICKS_A_SECOND;
/** Room for a slice of changes, or for all the rest of a score but its options. */
const PART_BYTES = 128 * 1024;

/** Control characters and marks that reorder text go. Joiners stay, as Persian and emoji need them. */
function tidyName(name: string): string {
  return name
    .replaceAll(/\s/g, ' ')
    .replaceAll(/(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replaceAll(/ +/g, ' ')
    .trim()
    .normalize();
}

const NAME = v.pipe(
  such<string>(
    `text of up to ${LONGEST_NAME} characters`,
    (name) =>
      typeof name === 'string' &&
      name.length <= 10 * LONGEST_NAME &&
      Array.from(tidyName(name)).length <= LONGEST_NAME,
  ),
  v.transform(tidyName),
);

/** What must be known before the replay is worth playing. `verify` reads the rest. */
const REPLAY = v.looseObject({
  // The first format is older than tickets, and its options mean other things.
  version: such<number>('2 or later', (version) => typeof version === 'number' && version >= 2),
  seed: such<number>('a whole number', Number.isSafeInteger),
  ticks: wholeNumber(0, MOST_TICKS),
  options: such<Record<string, unknown>>('an object', (options) => options === Object(options)),
});

const BODY = v.object({ ticket: text(1000), name: v.nullish(NAME), replay: v.optional(REPLAY) });

function verifyOrRefuse(rules: Rules<Types>, replay: { ticks: number }): Verified {
  try {
    // A tick has one change at most, so the time since the ticket bounds how many are read.
    return verify(rules, replay, { mostTicks: replay.ticks });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Its own refusals are plain errors. Any other kind says nothing that a player could use.
    const isSentence = error instanceof Error && error.name === 'Error';
    throw new Refusal(422, isSentence ? error.message : 'The replay cannot be played.');
  }
}

function checkRun(game: Game, ticket: Ticket, sent: v.InferOutput<typeof REPLAY>, now: number): CheckedRun {
  if (sent.seed !== ticket.seed) throw new Refusal(422, "The run was not played with the ticket's seed.");
  const replay = { ...sent, options: game.rankedOptions(sent.options) };
  const secondsEarly = sent.ticks / TICKS_A_SECOND - (now - ticket.from) / 1000;
  if (secondsEarly > 0)
    throw new Refusal(425, 'The run is longer than the time since its ticket.', Math.ceil(secondsEarly));

  const watched = ticket.day ? watch(game.rules) : null;
  const { ticks, score, lowerIsBetter, ...verified } = verifyOrRefuse(watched?.rules ?? game.rules, replay);
  const board = ticket.day ? dailyBoard(verified.board, ticket.day) : verified.board;
  const json = tidyReplay(game.rules, replay as unknown as Replay, ticks);
  const marks = watched?.marks(`${ticket.game} ${board} ${score}`) ?? [];
  return { board, score, lowerIsBetter, replay: gzipSync(json), digest: digestOf(json), marks };
}

export function createJudge({
  secret,
  options,
  optionBytes,
  limits,
}: Brief): (submission: Submission) => Promise<Verdict> {
  const gameOf = createGames(options);
  const lengths = { bodyBytes: limits.bodyBytes, partBytes: PART_BYTES + optionBytes };
  return async ({ body, now }) => {
    const { ticket: written, name, replay } = check(BODY, await parseScore(body, lengths), 'The body');
    const ticket = readTicket(written, secret, now);
    if (!replay && typeof name !== 'string') throw new Refusal(400, 'replay is missing.');
    const run = replay ? checkRun(await gameOf(ticket.game), ticket, replay, now) : null;
    return { ticket, name: name ?? '', run };
  };
}
