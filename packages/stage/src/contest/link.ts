// A challenge as a link: #arcade=<slug>.<version>.<name>.<packed run, deflated>, the last two in base64url.
// The name stands apart, so that a link can be made within the press that copies it, as Safari demands.
import {
  MOST_REPLAY_TICKS,
  anything,
  check,
  numberBetween,
  packRun,
  seedNumber,
  such,
  text,
  unpackRun,
  wholeNumber,
  type Replay,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import { compress, fromBase64url, inflate, toBase64url } from './bytes.ts';
import { tidyName } from './names.ts';

const VERSION = 1;
const LONGEST_LINK = 2000;
/** What is kept free for the name, which is typed after the run is packed. */
const LONGEST_WRITTEN_NAME = 48;
const MOST_BYTES = 64 * 1024;
const FRAGMENT = /[#?&]arcade=([\w.-]*)/;

export interface Challenge {
  seed: number;
  /** A claim, until the run has been played. */
  score: number;
  /** The options that a visitor may choose. No others travel. */
  choices: unknown;
  /** A hash of the rules' version and the board, by which a game knows that its own options are the same. */
  terms: string;
  /** Set when the link holds the run. */
  ticks?: number;
  /** The score server's id for the run. */
  id?: string;
}

export interface Received extends Challenge {
  name: string;
  changes: Iterable<unknown>;
}

/** Why a link opens no challenge. Each is also the key of its sentence. */
export type Problem = 'linkCut' | 'linkDamaged' | 'linkLater' | 'linkForeign';

export function isScoreId(id: unknown): id is string {
  return typeof id === 'string' && /^[\w-]{1,64}$/.test(id);
}

/** A page's address, without any challenge that it holds. */
export function pageOf(address: string): string {
  return address.replace(/#.*/, (hash) =>
    hash.replace(/([#?&])arcade=[^&]*(&?)/, (_, start: string, more: string) => more && start),
  );
}

/** A hash that holds a route or parameters is the host's own, and stays. An anchor gives way to the game. */
export function linkTo(address: string, game: string, name: string, packed: string): string {
  const [, page = '', hash = ''] = /([^#]*)(.*)/.exec(pageOf(address)) ?? [];
  const start = hash.includes('=') ? `${hash}&` : /^#[/!]/.test(hash) ? `${hash}?` : '#';
  const written = toBase64url(new TextEncoder().encode(tidyName(name)));
  return `${page}${start}arcade=${[game, VERSION, written, packed].join('.')}`;
}

/** The end of a link from a page. It holds the run if there is one and that fits. */
export async function packChallenge(
  address: string,
  game: string,
  { id, ...challenge }: Challenge,
  run: Pick<Replay, 'ticks' | 'changes'> | null,
): Promise<string> {
  const squeeze = async (bytes: Uint8Array<ArrayBuffer>): Promise<string> =>
    toBase64url(await compress(bytes, 'deflate'));
  // A change takes two bytes at the least.
  if (run && 2 * run.changes.length < MOST_BYTES) {
    const bytes = packRun({ ...challenge, ticks: run.ticks }, run.changes);
    const whole = bytes.length <= MOST_BYTES && (await squeeze(bytes));
    if (whole && linkTo(address, game, '', whole).length + LONGEST_WRITTEN_NAME <= LONGEST_LINK) return whole;
  }
  return squeeze(packRun({ ...challenge, id }, []));
}

function readPacked(bytes: Uint8Array, name: string): Received {
  const { head, changes } = unpackRun(bytes);
  const schema = v.object({
    seed: seedNumber(),
    score: numberBetween(0, 1e9),
    choices: anything(),
    terms: text(),
    ticks: v.optional(wholeNumber(0, MOST_REPLAY_TICKS)),
    id: v.optional(such<string>('an id', isScoreId)),
  });
  return { ...check(schema, head), name: tidyName(new TextDecoder().decode(fromBase64url(name))), changes };
}

/** Null for a hash that holds nothing for this game. */
export async function readLink(hash: string, game: string): Promise<Received | Problem | null> {
  const [, fragment] = FRAGMENT.exec(hash) ?? [];
  const [slug, version, name = '', packed] = fragment?.split('.') ?? [];
  if (slug === undefined || !(version === undefined ? game.startsWith(slug) : game === slug)) return null;
  if (Number(version) > VERSION) return 'linkLater';
  if (!packed) return 'linkCut';
  if (version !== String(VERSION) || name.length + packed.length > LONGEST_LINK) return 'linkDamaged';
  let bytes: Uint8Array;
  try {
    bytes = await inflate(fromBase64url(packed), MOST_BYTES);
  } catch (error) {
    return error instanceof RangeError ? 'linkDamaged' : 'linkCut';
  }
  try {
    return readPacked(bytes, name);
  } catch {
    return 'linkDamaged';
  }
}
