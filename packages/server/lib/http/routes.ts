// The four requests.
import { oneOf, such, text } from '@pocket-arcade/core';
import { Hono } from 'hono';
import * as v from 'valibot';
import { parseBody, receiveBody } from '../body.ts';
import { PERIODS, datesOf } from '../calendar.ts';
import { playerOf } from '../digest.ts';
import { loadRanked, titleOf } from '../games.ts';
import { createNameFilter } from '../names.ts';
import { Refusal, check } from '../refusal.ts';
import type { Service } from '../service.ts';
import type { FullSettings } from '../settings.ts';
import { ladderOf, listLadder } from '../store/ladder.ts';
import { enterScore, findReplay, nameScore } from '../store/scores.ts';
import { isScoreId, newTicket, writeTicket } from '../tickets.ts';
import { inflating } from './download.ts';
import type { Trust } from './origins.ts';
import { createRate, createRoom } from './visitors.ts';

/** What is known of a request before it is routed. */
export interface Caller {
  address: string | undefined;
  trust: Trust;
}

export type Routes = Hono<{ Bindings: Caller }>;

const TICKET_BODY_BYTES = 4096;
const NAME_REFUSED = 'That name cannot be shown here.';

const PLAYER = v.nullish(text(128));
const DAILY = such<boolean | string>('true, or a date', (daily) =>
  ['boolean', 'string'].includes(typeof daily),
);
const TICKET_BODY = v.object({ game: text(), daily: v.nullish(DAILY, false), player: PLAYER });
const BOARD = such<string>('the name of a board', (board) => /^\P{C}{1,200}$/u.test(String(board)));
const LIST = v.object({ board: BOARD, period: v.optional(oneOf(PERIODS), 'all'), player: PLAYER });

/** Where there is no address, visitors are told apart as players, so that none can use up the limits of all. */
export function createRoutes(settings: FullSettings, open: () => Promise<Service>): Routes {
  const { limits, now } = settings;
  const countRequest = createRate(limits.requestsAMinute, 'requests', now);
  const countScore = createRate(limits.scoresAMinute, 'scores', now);
  const sentBytes = Math.min(limits.sentBytes, limits.bodyBytes);
  const enterWithScore = createRoom(
    limits.waitingBytes,
    sentBytes,
    'Too many scores are waiting to be checked.',
  );
  const enterForReplay = createRoom(
    limits.waitingBytes,
    limits.bodyBytes,
    'Too many replays are being fetched.',
  );
  const mayShow = createNameFilter(settings.allowedNames, settings.blockedWords);
  const routes: Routes = new Hono();

  /** Says whose a request is. One with an address has been counted before it was read. */
  async function admit(
    request: Request,
    { address, trust }: Caller,
    id?: string | null,
  ): Promise<string | null> {
    if (!address) countRequest(`player ${id ?? ''}`);
    const account = trust === 'trusted' && (await settings.identify(request));
    // As text, every user object would be the same player.
    if (account && typeof account === 'object')
      throw new Error("identify must give the account's id, not an object.");
    if (account) return playerOf('account', account);
    return id ? playerOf('browser', id) : null;
  }

  routes.post('/tickets', async ({ req, env, json }) => {
    if (env.address) countRequest(env.address);
    const body = parseBody(await receiveBody(req.raw, TICKET_BODY_BYTES), TICKET_BODY_BYTES);
    const { game, daily, player: id } = check(TICKET_BODY, body, 'The body');
    const player = await admit(req.raw, env, id);
    await loadRanked(titleOf(game));
    const ticket = newTicket(game, daily, player, now());
    return json({ ticket: writeTicket(ticket, (await open()).secret), seed: ticket.seed });
  });

  routes.post('/scores', async ({ req, env: { address }, json }) => {
    if (address) countScore(address);
    const visitor = address ?? '';
    const { take, leave } = enterWithScore(visitor);
    try {
      const submission = { body: await receiveBody(req.raw, sentBytes, take), now: now() };
      const { db, pool } = await open();
      const { ticket, name, run } = await pool.judge(visitor, submission);
      if (!address) countScore(ticket.player);
      const isShown = mayShow(name);
      if (!run && !isShown) throw new Refusal(422, NAME_REFUSED);
      if (!run) return json(await nameScore(db, ticket.id, name));
      // A name that is refused must not cost a player their score.
      const receipt = await enterScore(db, ticket, isShown ? name : '', run, submission.now);
      return json(isShown ? receipt : { ...receipt, nameRefused: NAME_REFUSED }, 201);
    } finally {
      leave();
    }
  });

  routes.get('/scores/:game/:board', async ({ req, env, json }) => {
    if (env.address) countRequest(env.address);
    const { board, period, player } = check(LIST, { ...req.query(), ...req.param() }, 'The query');
    const asker = await admit(req.raw, env, player);
    const ladder = ladderOf({ game: titleOf(req.param('game')).slug, board }, period, datesOf(now()));
    return json(await listLadder((await open()).db, ladder, asker));
  });

  routes.get('/replays/:id', async ({ req, env: { address } }) => {
    const id = req.param('id');
    const visitor = address ?? `replay ${id.slice(0, 20)}`;
    countRequest(visitor);
    const found = isScoreId(id) && (await findReplay((await open()).db, id));
    if (!found || found.hidden) throw new Refusal(404, 'There is no replay with that id.');
    const headers = { 'content-type': 'application/json' };
    // Nobody would read its body, or cancel it.
    if (req.method === 'HEAD') return new Response(null, { headers });
    const { take, leave } = enterForReplay(visitor);
    take(found.gzip.length);
    // Compressing is left to the host. Next, for one, does not pass on a body that is in gzip already.
    return new Response(inflating(found.gzip, leave), { headers });
  });

  return routes;
}
