// For tests of challenges and shared scores: a site with a real score server, and runs as devices would make them.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { quantise, record, type Driver, type Replay, type Types } from '@pocket-arcade/core';
import type { Title } from '@pocket-arcade/stage';
import sirv from 'sirv';
import { linkTo, packChallenge } from '../../packages/stage/src/contest/link.ts';
import { choicesIn, measureOf, termsOf } from '../../packages/stage/src/contest/measure.ts';
import { createLobby } from './lobby.ts';
import { STRICT_CSP, type Site } from './site.ts';

export const API = '/api/arcade';
/** A test plays faster than time passes, so the server's clock jumps by this as each score arrives. */
const RUN_MILLISECONDS = 60_000;

type Handler = ((request: Request) => Promise<Response>) & { close(): Promise<void> };

export interface ScoredSite extends Site, AsyncDisposable {
  handler: Handler;
  database: string;
  /** The server's clock. */
  time: number;
  /** A `dying` server takes one score, and is down before it has answered. A `hung` one never answers. */
  health: 'up' | 'down' | 'dying' | 'hung';
}

/** Serves a site's files again, with a score server at `API`. The server's types need Node's alone, so a test brings it. */
export async function withScoreServer(
  site: Site,
  name: string,
  createHandler: (settings: object) => Handler,
): Promise<ScoredSite> {
  const database = join(site.files, `${name}.sqlite`);
  const files = sirv(site.files, { dev: true });
  const handler: Handler = createHandler({ database, workers: 1, now: () => scored.time });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method, url = '' } = request;
    if (scored.health === 'hung') return undefined;
    if (scored.health === 'down') return response.destroy();
    const isScore = url.endsWith('/scores');
    if (isScore) scored.time += RUN_MILLISECONDS;
    const body = method === 'POST' ? await buffer(request) : undefined;
    const headers = request.headers as Record<string, string>;
    const reply = await handler(new Request(origin + url, { method, headers, body }));
    if (isScore && scored.health === 'dying') {
      scored.health = 'down';
      return response.destroy();
    }
    return response.writeHead(reply.status, [...reply.headers].flat()).end(await reply.bytes());
  }

  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(STRICT_CSP)));
    if (request.url?.startsWith(API)) void answer(request, response);
    else if (request.url === '/favicon.ico') response.writeHead(204).end();
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const scored: ScoredSite = {
    ...site,
    origin,
    lobby: createLobby(site.browser, origin),
    handler,
    database,
    time: Date.now(),
    health: 'up',
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await handler.close();
    },
  };
  return scored;
}

/** Rounds what a driver does as the devices round a person's input. */
export function asDevices(driver: Driver<Types>): Driver<Types> {
  return (state) => {
    const { seat: { move, pointer, ...seat } = {}, ...rest } = driver(state);
    const rounded = {
      move: move && { x: quantise(move.x, 16), y: quantise(move.y, 16) },
      pointer: pointer && { ...pointer, x: quantise(pointer.x, 4), y: quantise(pointer.y, 4) },
    };
    return { ...rest, seat: { ...seat, ...rounded } };
  };
}

export function autopilotRun({ rules, autopilot }: Title<Types>, seed: number, options?: object): Replay {
  return record(rules, asDevices(autopilot), { seed, options, ticks: 200_000 });
}

/** The link that a page at `address` would make of a run. */
export async function challengeOf(
  title: Title<Types>,
  replay: Replay,
  name: string,
  address = '',
): Promise<string> {
  await title.raced?.load();
  const { seed, options, result, game } = replay;
  const score = measureOf(title)?.of(result, replay) ?? 0;
  const challenge = { seed, score, choices: choicesIn(title, options), terms: termsOf(title, options) };
  return linkTo(address, game, name, await packChallenge(address, game, challenge, replay));
}
