// Calls a server as a page would.
import { record, type Replay } from '@pocket-arcade/core';
import { titleOf } from '../lib/games.ts';

export interface Reply {
  status: number;
  headers: Headers;
  body: unknown;
}

export interface Visitor {
  get: (path: string, headers?: Record<string, string>) => Promise<Reply>;
  /** Text and bytes are sent as they are. */
  post: (path: string, body: unknown, headers?: Record<string, string>) => Promise<Reply>;
  /** Fetches a ticket and lets the autopilot play it. It gives the body of a score. */
  play: (
    asked?: { game?: string; player?: string; daily?: boolean | string },
    options?: object,
  ) => Promise<Played>;
}

export interface Played {
  ticket: string;
  replay: Replay;
}

/** The shortest ranked game there is. */
const QUICK = { game: 'bubbles', options: { count: 3 } };

const replays = new Map<string, Replay>();

export async function autopilotRun(game: string, seed: number, options: object = {}): Promise<Replay> {
  const { rules, autopilot } = await titleOf(game).load();
  const key = JSON.stringify([game, seed, options]);
  const replay = replays.get(key) ?? record(rules, autopilot, { seed, options, ticks: 200_000 });
  replays.set(key, replay);
  return replay;
}

export function visit(
  send: (request: Request) => Promise<Response>,
  base: string = 'http://127.0.0.1',
): Visitor {
  async function call(path: string, init: RequestInit): Promise<Reply> {
    const response = await send(new Request(base + path, init));
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  const post: Visitor['post'] = (path, body, headers) => {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    return call(path, { method: 'POST', headers, body: isRaw ? body : JSON.stringify(body) });
  };
  return {
    get: (path, headers) => call(path, { headers }),
    post,
    async play({ game, ...asked } = {}, options = game ? {} : QUICK.options) {
      const { body } = await post('/tickets', { game: game ?? QUICK.game, ...asked });
      const { ticket, seed } = body as { ticket: string; seed: number };
      return { ticket, replay: await autopilotRun(game ?? QUICK.game, seed, options) };
    },
  };
}
