// The four requests of a score server, which may fail in any way, or never answer.
import { anything, check, seedNumber, such, text, wholeNumber, flag, type Replay } from '@pocket-arcade/core';
import * as v from 'valibot';
import { PLACES, type RankedScore } from '../storage/scores.ts';
import type { Shelf } from '../storage/shelf.ts';
import { compress, toBase64url } from './bytes.ts';
import { isScoreId } from './link.ts';
import { tidyName } from './names.ts';
import { openMemo } from './records.ts';

const PATIENCE_SECONDS = 10;
/** A run has to go up a phone's connection, and then be played. */
const SCORE_PATIENCE_SECONDS = 60;
/** The top ten, and the places round the player's own. */
const MOST_ROWS = PLACES + 5;
const LONGEST_SENTENCE = 200;

export type Period = 'day' | 'week' | 'all';

export interface Ticket {
  ticket: string;
  seed: number;
}

export interface Row extends RankedScore {
  you?: boolean;
}

export interface Receipt {
  id: string;
  /** The sentence for a name that was left off. */
  nameRefused?: string;
}

/** The server's last word on a request. Anything else that goes wrong may go right later. */
export class Refusal extends Error {}

export class Delay extends Error {
  seconds = 0;
}

export interface Server {
  address: string;
  ticket(day?: string): Promise<Ticket>;
  /** Without a replay, it names a run that was sent before. */
  submit(score: { ticket: string; name: string; replay?: Replay }): Promise<Receipt>;
  list(board: string, period: Period): Promise<Row[]>;
  replay(id: string): Promise<unknown>;
}

/** A player is a random id in their browser. */
function playerOn(shelf: Shelf): () => string {
  const memo = openMemo(shelf, 'player', v.object({ id: text(128) }));
  return () => {
    if (!memo.read()) memo.write({ id: toBase64url(crypto.getRandomValues(new Uint8Array(15))) });
    return memo.read()?.id ?? '';
  };
}

async function failureOf(response: Response): Promise<Error> {
  const { status, headers } = response;
  const { error }: { error?: unknown } = Object(await response.json().catch(() => null));
  // A proxy or a static host answers with no sentence, and says nothing of the score.
  if (typeof error !== 'string')
    return new Error(`The score server's address answers with status ${status}.`);
  const sentence = error.slice(0, LONGEST_SENTENCE);
  const seconds = Number(headers.get('retry-after'));
  return status < 500 && !seconds ? new Refusal(sentence) : Object.assign(new Delay(sentence), { seconds });
}

export function openServer(address: string, game: string, shelf: Shelf): Server {
  const player = playerOn(shelf);
  const id = such<string>('an id', isScoreId);
  const answer = "The score server's answer";

  async function call(path: string, init?: RequestInit, seconds = PATIENCE_SECONDS): Promise<unknown> {
    const url = new URL(`${address.replace(/\/+$/, '')}/${path}`, globalThis.location?.href);
    const response = await fetch(url, {
      ...init,
      // The host's own session may say who is playing, and no redirect may lead from its site to another.
      credentials: 'include',
      mode: url.origin === globalThis.origin ? 'same-origin' : 'cors',
      signal: AbortSignal.timeout(1000 * seconds),
    }).catch((cause: unknown) => {
      throw new Error(`The score server at ${address} does not answer.`, { cause });
    });
    if (!response.ok) throw await failureOf(response);
    return response.json();
  }

  return {
    address,
    async ticket(daily) {
      const body = JSON.stringify({ game, daily, player: player() });
      return check(
        v.object({ ticket: text(), seed: seedNumber() }),
        await call('tickets', { method: 'POST', body }),
        answer,
      );
    },
    async submit(score) {
      const body = await compress(JSON.stringify(score), 'gzip');
      const headers = { 'content-type': 'application/json', 'content-encoding': 'gzip' };
      const receipt = await call('scores', { method: 'POST', headers, body }, SCORE_PATIENCE_SECONDS);
      return check(v.object({ id, nameRefused: v.optional(text(LONGEST_SENTENCE)) }), receipt, answer);
    },
    async list(board, period) {
      const path = `scores/${game}/${encodeURIComponent(board)}?${new URLSearchParams({ period, player: player() }).toString()}`;
      const score = such<number>('a number', Number.isFinite);
      const row = v.object({
        id,
        name: text(),
        score,
        rank: wholeNumber(1, Infinity),
        you: v.optional(flag()),
      });
      return check(v.array(anything()), await call(path), answer)
        .slice(0, MOST_ROWS)
        .map((each) => check(row, each, answer))
        .map((each) => ({ ...each, name: tidyName(each.name) }));
    },
    replay: (run) => call(`replays/${run}`),
  };
}
