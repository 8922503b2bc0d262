// A ladder is one board over one period, with each player's best. Counting all who stand ahead of a player
// would take as long as the ladder is, so it is cut into stretches, and a tally keeps the size of each.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Dates, Period } from '../calendar.ts';
import type { Db, ScoreRow, Tables } from './tables.ts';

const LONGEST_STRETCH = 2048;
const TOP_PLACES = 10;
const NEIGHBOURS = 2;

export type Board = Pick<ScoreRow, 'game' | 'board'>;
type Spot = Pick<Tables['arcade_standings'], 'ladder' | 'place'>;
type Shown = Pick<ScoreRow, 'id' | 'name' | 'score' | 'player'>;

export interface Row extends Pick<ScoreRow, 'id' | 'name' | 'score'> {
  rank: number;
  you?: true;
}

export function ladderOf({ game, board }: Board, period: Period, dates: Dates): string {
  return `${game}/${board}/${period === 'all' ? period : `${period}-${dates[period]}`}`;
}

/** Text that sorts as scores rank: the better first, and of two that are equal the earlier. */
export function placeOf(score: number, lowerIsBetter: boolean, serial: number): string {
  const bytes = Buffer.alloc(12);
  // Adding zero makes one number of 0 and -0.
  const cost = (lowerIsBetter ? score : -score) + 0;
  bytes.writeDoubleBE(cost);
  // The bits of a double sort as it does once its sign is flipped, and the rest too if it is negative.
  bytes.writeBigUInt64BE(bytes.readBigUInt64BE() ^ (cost < 0 ? 2n ** 64n - 1n : 2n ** 63n));
  bytes.writeUInt32BE(serial, 8);
  return bytes.toString('hex');
}

/** Keeps other writers off a board until the transaction ends, and gives a number that only rises. */
export async function holdBoard(db: Db, { game, board }: Board): Promise<number> {
  const { changes } = await db
    .insertInto('arcade_boards')
    .values({ game, board, changes: 1 })
    .onConflict((conflict) =>
      conflict.columns(['game', 'board']).doUpdateSet({ changes: sql`arcade_boards.changes + 1` }),
    )
    .returning('changes')
    .executeTakeFirstOrThrow();
  return changes;
}

function headOf(ladder: string, place: string): RawBuilder<string> {
  return sql`coalesce((select max(head) from arcade_tallies where ladder = ${ladder} and head <= ${place}), '')`;
}

async function split(db: Db, ladder: string, head: string, size: number): Promise<void> {
  if (size <= LONGEST_STRETCH) return;
  const half = Math.floor(size / 2);
  const { place: middle } = await db
    .selectFrom('arcade_standings')
    .select('place')
    .where('ladder', '=', ladder)
    .where('place', '>=', head)
    .orderBy('place')
    .limit(1)
    .offset(half)
    .executeTakeFirstOrThrow();
  await db
    .updateTable('arcade_tallies')
    .set({ size: half })
    .where('ladder', '=', ladder)
    .where('head', '=', head)
    .execute();
  await db
    .insertInto('arcade_tallies')
    .values({ ladder, head: middle, size: size - half })
    .execute();
  await split(db, ladder, head, half);
  await split(db, ladder, middle, size - half);
}

/** Counts standings that have come to the stretch of a place, or that have left it. Each is on another ladder. */
export async function tally(db: Db, spots: readonly Spot[], change: number): Promise<void> {
  const tallies = await db
    .insertInto('arcade_tallies')
    .values(spots.map(({ ladder, place }) => ({ ladder, head: headOf(ladder, place), size: change })))
    .onConflict((conflict) =>
      conflict.columns(['ladder', 'head']).doUpdateSet({ size: sql`arcade_tallies.size + excluded.size` }),
    )
    .returningAll()
    .execute();
  for (const { ladder, head, size } of tallies) await split(db, ladder, head, size);
}

/** A player's places, on those of some ladders that they stand on. */
export async function placesOf(
  db: Db,
  player: string,
  ladders: readonly string[],
): Promise<Map<string, string>> {
  const standings = await db
    .selectFrom('arcade_standings')
    .select(['ladder', 'place'])
    .where('player', '=', player)
    .where('ladder', 'in', ladders)
    .execute();
  return new Map(standings.map(({ ladder, place }) => [ladder, place]));
}

/** Takes a player off some ladders of a board that is held. */
export async function stepDown(db: Db, player: string, ladders: readonly string[]): Promise<void> {
  if (ladders.length === 0) return;
  const left = await db
    .deleteFrom('arcade_standings')
    .where('player', '=', player)
    .where('ladder', 'in', ladders)
    .returning(['ladder', 'place'])
    .execute();
  if (left.length > 0) await tally(db, left, -1);
}

/** Puts a score on some ladders of a board that is held, and which its player is not on. */
export async function stand(
  db: Db,
  { id, player, place }: ScoreRow,
  ladders: readonly string[],
): Promise<void> {
  if (ladders.length === 0) return;
  const standings = ladders.map((ladder) => ({ ladder, player, place, id }));
  await db.insertInto('arcade_standings').values(standings).execute();
  await tally(db, standings, 1);
}

export async function rankOf(db: Db, ladder: string, place: string): Promise<number> {
  const head = headOf(ladder, place);
  const { rows } = await sql<{ ahead: number | string }>`select
    (select coalesce(sum(size), 0) from arcade_tallies where ladder = ${ladder} and head < ${head}) +
    (select count(*) from arcade_standings where ladder = ${ladder} and place >= ${head} and place < ${place})
    as ahead`.execute(db);
  return Number(rows[0]?.ahead) + 1;
}

function shownOn(
  db: Db,
  ladder: string,
): SelectQueryBuilder<Tables, 'arcade_standings' | 'arcade_scores', Shown> {
  return db
    .selectFrom('arcade_standings')
    .innerJoin('arcade_scores', 'arcade_scores.id', 'arcade_standings.id')
    .select(['arcade_scores.id', 'name', 'score', 'arcade_scores.player'])
    .where('ladder', '=', ladder);
}

function ranked(shown: readonly Shown[], firstRank: number, asker: string | null): Row[] {
  return shown.map(({ id, name, score, player }, index) => ({
    id,
    name,
    score,
    rank: firstRank + index,
    ...(player === asker && { you: true }),
  }));
}

async function topOf(db: Db, ladder: string, asker: string | null): Promise<Row[]> {
  return ranked(
    await shownOn(db, ladder).orderBy('arcade_standings.place').limit(TOP_PLACES).execute(),
    1,
    asker,
  );
}

async function placesRound(db: Db, ladder: string, asker: string): Promise<Row[]> {
  const place = (await placesOf(db, asker, [ladder])).get(ladder);
  if (!place) return [];
  const side = (operator: '<' | '>=', order: 'asc' | 'desc', count: number): Promise<Shown[]> =>
    shownOn(db, ladder)
      .where('arcade_standings.place', operator, place)
      .orderBy('arcade_standings.place', order)
      .limit(count)
      .execute();
  const ahead = (await side('<', 'desc', NEIGHBOURS)).reverse();
  const rest = await side('>=', 'asc', 1 + NEIGHBOURS);
  return ranked([...ahead, ...rest], (await rankOf(db, ladder, place)) - ahead.length, asker);
}

/** The top ten, and then any places round the asker that are not in it, all as of one moment. */
export function listLadder(db: Db, ladder: string, asker: string | null): Promise<Row[]> {
  if (!asker) return topOf(db, ladder, null);
  const reading = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return reading.execute(async (moment) => [
    ...(await topOf(moment, ladder, asker)),
    ...(await placesRound(moment, ladder, asker)).filter(({ rank }) => rank > TOP_PLACES),
  ]);
}
