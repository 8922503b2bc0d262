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
import type { Trust } from './origins.ts';
import { createRate, createWaitingRoom } from './visitors.ts';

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
  const waitingRoom = createWaitingRoom(limits.waitingBytes, limits.bodyBytes);
  const mayShow = createNameFilter(settings.allowedNames, settings.blockedWords);
  const routes: Routes = new Hono();

  /** Counts a request, and says whose it is. */
  async function admit(
    request: Request,
    { address, trust }: Caller,
    id?: string | null,
  ): Promise<string | null> {
    countRequest(address ?? `player ${id ?? ''}`);
    const account = trust === 'trusted' && (await settings.identify(request));
    // As text, every user object would be the same player.
    if (account && typeof account === 'object')
      throw new Error("identify must give the account's id, not an object.");
    if (account) return playerOf('account', account);
    return id ? playerOf('browser', id) : null;
  }

  routes.post('/tickets', async ({ req, env, json }) => {
    const body = parseBody(await receiveBody(req.raw, TICKET_BODY_BYTES), TICKET_BODY_BYTES);
    const { game, daily, player: id } = check(TICKET_BODY, body, 'The body');
    const player = await admit(req.raw, env, id);
    await loadRanked(titleOf(game));
    const ticket = newTicket(game, daily, player, now());
    return json({ ticket: writeTicket(ticket, (await open()).secret), seed: ticket.seed });
  });

  routes.post('/scores', ({ req, env: { address }, json }) => {
    if (address) countScore(address);
    const visitor = address ?? '';
    return waitingRoom(visitor, async (take) => {
      const submission = { body: await receiveBody(req.raw, limits.bodyBytes, take), now: now() };
      const { db, pool } = await open();
      const { ticket, name, run } = await pool.judge(visitor, submission);
      if (!address) countScore(ticket.player);
      const isShown = mayShow(name);
      if (!run && !isShown) throw new Refusal(422, NAME_REFUSED);
      if (!run) return json(await nameScore(db, ticket.id, name));
      // A name that is refused must not cost a player their score.
      const receipt = await enterScore(db, ticket, isShown ? name : '', run, submission.now);
      return json(isShown ? receipt : { ...receipt, nameRefused: NAME_REFUSED }, 201);
    });
  });

  routes.get('/scores/:game/:board', async ({ req, env, json }) => {
    const { board, period, player } = check(LIST, { ...req.query(), ...req.param() }, 'The query');
    const asker = await admit(req.raw, env, player);
    const ladder = ladderOf({ game: titleOf(req.param('game')).slug, board }, period, datesOf(now()));
    return json(await listLadder((await open()).db, ladder, asker));
  });

  routes.get('/replays/:id', async ({ req, env: { address } }) => {
    const id = req.param('id');
    countRequest(address ?? `replay ${id.slice(0, 20)}`);
    const found = isScoreId(id) && (await findReplay((await open()).db, id));
    if (!found || found.hidden) throw new Refusal(404, 'There is no replay with that id.');
    // Compressing is left to the host. Next, for one, does not pass on a body that is in gzip already.
    const json = new Blob([found.gzip]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Response(json, { headers: { 'content-type': 'application/json' } });
  });

  return routes;
}
