// What visitors do to the store. Each change is one transaction, which has committed before it is answered.
import { sql } from 'kysely';
import { PERIODS, datesOf } from '../calendar.ts';
import type { CheckedRun } from '../checks/judge.ts';
import { Refusal } from '../refusal.ts';
import type { Ticket } from '../tickets.ts';
import { holdBoard, ladderOf, placeOf, placesOf, rankOf, stand, stepDown } from './ladder.ts';
import type { Db, ScoreRow } from './tables.ts';

export interface Receipt extends Pick<ScoreRow, 'id' | 'board' | 'score'> {
  /** Where the player's best stands on the list of all time, or null if a moderator has left them none. */
  rank: number | null;
}

/** `best` is the player's place on the list of all time, where that is known. */
async function receiptOf(db: Db, row: ScoreRow, best?: string): Promise<Receipt> {
  const { id, board, score, player } = row;
  const ladder = ladderOf(row, 'all', row);
  const place = best ?? (await placesOf(db, player, [ladder])).get(ladder);
  return { id, board, score, rank: place ? await rankOf(db, ladder, place) : null };
}

async function findScore(db: Db, id: string): Promise<ScoreRow | undefined> {
  const row = await db.selectFrom('arcade_scores').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row && (await db.selectFrom('arcade_deleted').select('id').where('id', '=', id).executeTakeFirst()))
    throw new Refusal(410, "The server's owner has deleted this score.");
  return row;
}

async function setName(db: Db, id: string, name: string): Promise<void> {
  await db.updateTable('arcade_scores').set({ name }).where('id', '=', id).execute();
}

async function keepMarks(db: Db, { id, player }: Ticket, marks: readonly string[]): Promise<void> {
  if (marks.length === 0) return;
  const original = await db
    .selectFrom('arcade_marks')
    .innerJoin('arcade_scores', 'arcade_scores.id', 'arcade_marks.id')
    .select('arcade_scores.id')
    .where('mark', 'in', marks)
    .where('player', '!=', player)
    .limit(1)
    .executeTakeFirst();
  if (original) throw new Refusal(409, "The run is a copy of another player's.");
  for (const mark of marks) await db.insertInto('arcade_marks').values({ id, mark }).execute();
}

/** Puts a score on each ladder where it is its player's best, and gives their place on that of all time. */
async function climb(db: Db, row: ScoreRow): Promise<string> {
  const { player, place } = row;
  const ladders = PERIODS.map((period) => ladderOf(row, period, row));
  const places = await placesOf(db, player, ladders);
  const beaten = [...places].filter(([, before]) => place < before).map(([ladder]) => ladder);
  await stepDown(db, player, beaten);
  await stand(
    db,
    row,
    ladders.filter((ladder) => beaten.includes(ladder) || !places.has(ladder)),
  );
  const earlier = places.get(ladderOf(row, 'all', row));
  return earlier && earlier < place ? earlier : place;
}

function spent(): Refusal {
  return new Refusal(409, 'The ticket has been used for another run.');
}

/** Stores a run, unless it is there already. Sent again with a name, it takes that name. */
export function enterScore(
  store: Db,
  ticket: Ticket,
  name: string,
  run: CheckedRun,
  now: number,
): Promise<Receipt> {
  const { id, game, player } = ticket;
  const { board, score, lowerIsBetter, digest, replay, marks } = run;
  return store.transaction().execute(async (db) => {
    const serial = await holdBoard(db, { game, board });
    const earlier = await findScore(db, id);
    if (earlier) {
      if (earlier.digest !== digest) throw spent();
      if (name) await setName(db, id, name);
      return receiptOf(db, earlier);
    }

    const [place, sent] = [placeOf(score, lowerIsBetter, serial), new Date(now).toISOString()];
    const hidden = sql<0 | 1>`(select count(*) from arcade_hidden_players where player = ${player})`;
    const row = await db
      .insertInto('arcade_scores')
      .values({ id, game, board, player, name, score, place, hidden, digest, sent, ...datesOf(now) })
      // Another process may be using the ticket at this moment, on another board.
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(spent);
    await keepMarks(db, ticket, marks);
    await db
      .insertInto('arcade_replays')
      .values({ id, replay: Buffer.from(replay) })
      .execute();
    return receiptOf(db, row, row.hidden ? undefined : await climb(db, row));
  });
}

export function nameScore(store: Db, id: string, name: string): Promise<Receipt> {
  return store.transaction().execute(async (db) => {
    const row = await findScore(db, id);
    if (!row) throw new Refusal(400, 'replay is missing, and no run has been sent with this ticket.');
    await holdBoard(db, row);
    await setName(db, id, name);
    return receiptOf(db, row);
  });
}

/** A replay's JSON in gzip, and whether its score is hidden. */
export async function findReplay(
  db: Db,
  id: string,
): Promise<{ gzip: Uint8Array; hidden: 0 | 1 } | undefined> {
  const found = await db
    .selectFrom('arcade_replays')
    .innerJoin('arcade_scores', 'arcade_scores.id', 'arcade_replays.id')
    .select(['replay', 'hidden'])
    .where('arcade_replays.id', '=', id)
    .executeTakeFirst();
  // SQLite gives an ArrayBuffer.
  return found && { gzip: new Uint8Array(found.replay), hidden: found.hidden };
}
