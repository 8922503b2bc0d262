import { numberBetween, such, text, wholeNumber } from '@pocket-arcade/core';
import * as v from 'valibot';
import { check } from './refusal.ts';

export interface Limits {
  /** The longest body of a score, as it is sent. A page sends it in gzip. */
  sentBytes: number;
  /** The same, once it is inflated. */
  bodyBytes: number;
  /** How much may be arriving or unchecked, and as much again be leaving as replays. Each counts as 64 KB more. */
  waitingBytes: number;
  /** How long one check may take. */
  checkSeconds: number;
  /** How many scores and names one visitor may send. */
  scoresAMinute: number;
  /** How many tickets, lists and replays one visitor may ask for. */
  requestsAMinute: number;
}

export interface Settings {
  /** A SQLite file, or a `postgres://` address. */
  database?: string;
  /** Other sites whose pages may call the server, or `'*'` for all. Without any, pages on this machine may. */
  origins?: readonly string[];
  /** How many proxies of yours add to `X-Forwarded-For`. With none, that header is not believed. */
  proxies?: number;
  /** By game, the sets of options that are ranked beside the defaults, as your pages give them. */
  options?: Readonly<Record<string, readonly object[]>>;
  /** The id of the visitor's account on your site, or nothing for a guest. */
  identify?: (request: Request) => string | null | undefined | Promise<string | null | undefined>;
  /** Names that the filter lets through. */
  allowedNames?: readonly string[];
  /** Words that no name may contain, beside the filter's English ones. */
  blockedWords?: readonly string[];
  /** How many checks run at once, each in a thread. */
  workers?: number;
  limits?: Partial<Limits>;
  /** Hears of the server's own failures, such as a database that is down. */
  onError?: (error: unknown) => void;
  /** The clock, in milliseconds. A test moves it on, and need not wait for as long as its run lasts. */
  now?: () => number;
}

export type FullSettings = Required<Settings> & { limits: Limits };

const MEGABYTE = 1024 * 1024;

function callback<Name extends 'identify' | 'onError' | 'now'>(
  initial: FullSettings[Name],
): v.GenericSchema<unknown, FullSettings[Name]> {
  const schema = such<FullSettings[Name]>('a function', (value) => typeof value === 'function');
  return v.optional(schema, () => initial) as v.GenericSchema<unknown, FullSettings[Name]>;
}

const ORIGIN = v.pipe(
  such<string>(
    'an address such as https://my.site, or *',
    (value) =>
      value === '*' || (typeof value === 'string' && /^https?:\/\//i.test(value) && URL.canParse(value)),
  ),
  v.transform((address) => (address === '*' ? address : new URL(address).origin)),
);

const DATABASE = such<string>(
  'a file or a postgres:// address',
  (value) => typeof value === 'string' && /^postgres(ql)?:\/\/|^(?!\w{2,}:)./.test(value),
);

const WORDS = v.optional(v.array(v.pipe(text(), v.trim(), v.nonEmpty('a word'))), []);

const SETTINGS = v.strictObject({
  database: v.optional(DATABASE, 'pocket-arcade.sqlite'),
  origins: v.optional(v.array(ORIGIN), []),
  proxies: v.optional(wholeNumber(0, 9), 0),
  options: v.optional(v.record(v.string(), v.array(v.looseObject({}))), {}),
  identify: callback<'identify'>(() => null),
  allowedNames: WORDS,
  blockedWords: WORDS,
  workers: v.optional(wholeNumber(1, 256), 2),
  limits: v.optional(
    v.strictObject({
      sentBytes: v.optional(wholeNumber(1, 64 * MEGABYTE), 2 * MEGABYTE),
      bodyBytes: v.optional(wholeNumber(1, 64 * MEGABYTE), 8 * MEGABYTE),
      waitingBytes: v.optional(wholeNumber(1, 4096 * MEGABYTE), 8 * MEGABYTE),
      checkSeconds: v.optional(numberBetween(0, 600), 30),
      scoresAMinute: v.optional(numberBetween(1, Infinity), 120),
      requestsAMinute: v.optional(numberBetween(1, Infinity), 1200),
    }),
    {},
  ),
  onError: callback<'onError'>((error) => console.error('pocket-arcade-server:', error)),
  now: callback<'now'>(() => Date.now()),
});

/** Fills in what is left out, or throws a sentence that names the setting that is wrong. */
export function readSettings(settings: unknown): FullSettings {
  return check(SETTINGS, settings, 'The settings');
}
