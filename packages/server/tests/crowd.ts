// Fills a board far faster than runs could be played.
import { sql } from 'kysely';
import { datesOf } from '../lib/calendar.ts';
import { digestOf, playerOf } from '../lib/digest.ts';
import { ladderOf, placeOf, tally, type Board } from '../lib/store/ladder.ts';
import { enterScore, type Receipt } from '../lib/store/scores.ts';
import type { Db } from '../lib/store/tables.ts';

/** With eight digits, a number in decimal is also a serial in hexadecimal. */
const FIRST_SERIAL = 10_000_000;

/** Puts `ties` players of long ago on each score from 1 to `scores`, of a board where higher is better. */
export async function fillBoard(
  store: Db,
  { game, board }: Board,
  scores: number,
  ties: number,
): Promise<void> {
  const { day, week } = datesOf(0);
  const ladder = ladderOf({ game, board }, 'all', { day, week });
  await store.transaction().execute(async (db) => {
    for (let score = scores; score >= 1; score--) {
      const first = FIRST_SERIAL + (scores - score) * ties;
      await sql`insert into arcade_scores (id, game, board, player, name, score, place, hidden, digest, sent, day, week)
        with recursive crowd (n) as (
          select cast(${first} as integer) union all select n + 1 from crowd where n + 1 < ${first + ties})
        select ${'0'.repeat(12)} || n, ${game}, ${board}, ${'0'.repeat(24)} || n, 'Crowd', ${score},
          ${placeOf(score, false, 0).slice(0, -8)} || n, 0, '', ${new Date(0).toISOString()}, ${day}, ${week}
        from crowd`.execute(db);
    }
    await sql`insert into arcade_standings (ladder, player, place, id)
      select ${ladder}, player, place, id from arcade_scores where game = ${game} and board = ${board}`.execute(
      db,
    );
    await db.insertInto('arcade_boards').values({ game, board, changes: 0x2000_0000 }).execute();
    await tally(db, [{ ladder, place: '' }], scores * ties);
  });
}

interface Entry extends Board {
  /** The id in the player's browser. */
  player: string;
  score: number;
  lowerIsBetter?: boolean;
  now?: number;
}

let entries = 0;

/** Enters a score as the server does, once its run has been checked. */
export function enter(
  db: Db,
  { game, board, player, score, lowerIsBetter = false, now = 0 }: Entry,
): Promise<Receipt> {
  const id = digestOf(String(entries++)).slice(0, 20);
  const ticket = { id, game, seed: 0, player: playerOf('browser', player), from: 0 };
  const run = { board, score, lowerIsBetter, replay: new Uint8Array(1), digest: id, marks: [] };
  return enterScore(db, ticket, player, run, now);
}
