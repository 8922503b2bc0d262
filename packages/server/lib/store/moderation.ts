// What the owner does to the store, from another process and while it is in use.
import { sql, type ExpressionBuilder, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { PERIODS } from '../calendar.ts';
import { holdBoard, ladderOf, stand, stepDown } from './ladder.ts';
import type { Db, ScoreRow, Tables } from './tables.ts';

const PAGE = 500;

export type Action = 'hide' | 'show' | 'delete';

/** Scores that have these values, and whose names contain `name`. */
export type Filter = Partial<Pick<ScoreRow, 'id' | 'game' | 'board' | 'player' | 'name'>>;

type Condition = (builder: ExpressionBuilder<Tables, 'arcade_scores'>) => Expression<SqlBool>;

function matching({ name, ...values }: Filter): Condition {
  return (builder) => {
    if (name === undefined) return builder.and(values);
    const pattern = `%${name.replaceAll(/[!%_]/g, '!$&')}%`;
    return builder.and([builder.and(values), sql<SqlBool>`lower(name) like lower(${pattern}) escape '!'`]);
  };
}

function scoresOf(db: Db, filter: Filter): SelectQueryBuilder<Tables, 'arcade_scores', ScoreRow> {
  return db.selectFrom('arcade_scores').selectAll().where(matching(filter));
}

export function findScores(
  db: Db,
  filter: Filter,
  order: 'best' | 'newest',
  limit: number,
): Promise<ScoreRow[]> {
  const scores = scoresOf(db, filter).limit(limit);
  return (
    order === 'best'
      ? scores.orderBy('game').orderBy('board').orderBy('place')
      : scores.orderBy('sent', 'desc')
  ).execute();
}

/** Reads a page at a time, so that a large store neither fills the memory nor is held. */
export async function* allScores(db: Db, filter: Filter): AsyncGenerator<ScoreRow> {
  for (let last: string | undefined = ''; last !== undefined;) {
    const page: ScoreRow[] = await scoresOf(db, filter)
      .where('id', '>', last)
      .orderBy('id')
      .limit(PAGE)
      .execute();
    yield* page;
    last = page.at(-1)?.id;
  }
}

/** Puts a player's best remaining score on each ladder that some changed scores of theirs belong to. */
async function standAgain(db: Db, changed: readonly ScoreRow[]): Promise<void> {
  const ladders = new Map(
    changed.flatMap((row) => PERIODS.map((period) => [ladderOf(row, period, row), { row, period }] as const)),
  );
  for (const [ladder, { row, period }] of ladders) {
    const { game, board, player } = row;
    const shown = scoresOf(db, { game, board, player }).where('hidden', '=', 0).orderBy('place').limit(1);
    const best = await (period === 'all' ? shown : shown.where(period, '=', row[period])).executeTakeFirst();
    await stepDown(db, player, [ladder]);
    if (best) await stand(db, best, [ladder]);
  }
}

async function apply(db: Db, action: Action, filter: Filter): Promise<ScoreRow[]> {
  if (action !== 'delete') {
    const hidden = action === 'hide' ? 1 : 0;
    return db.updateTable('arcade_scores').set({ hidden }).where(matching(filter)).returningAll().execute();
  }
  const ids = db.selectFrom('arcade_scores').select('id').where(matching(filter));
  await db.insertInto('arcade_deleted').columns(['id']).expression(ids).execute();
  return db.deleteFrom('arcade_scores').where(matching(filter)).returningAll().execute();
}

/** Acts on one score or on all of a player's, and counts them. A hidden player's later scores are hidden too. */
export async function moderate(
  store: Db,
  action: Action,
  which: { id: string } | { player: string },
): Promise<number> {
  if ('player' in which && action === 'hide')
    await store
      .insertInto('arcade_hidden_players')
      .values(which)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  if ('player' in which && action === 'show')
    await store.deleteFrom('arcade_hidden_players').where('player', '=', which.player).execute();

  const boards = await store
    .selectFrom('arcade_scores')
    .select(['game', 'board'])
    .distinct()
    .where(matching(which))
    .execute();
  let count = 0;
  for (const board of boards) {
    count += await store.transaction().execute(async (db) => {
      await holdBoard(db, board);
      const changed = await apply(db, action, { ...which, ...board });
      await standAgain(db, changed);
      return changed.length;
    });
  }
  return count;
}
