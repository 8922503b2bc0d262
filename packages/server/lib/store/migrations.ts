import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Engine } from './tables.ts';

/** Gives the statements that take the schema from one version to the next. */
export type Migration = (types: Engine['types']) => string[];

/** A released one is never changed. Add another, and a sample of the database that it makes. */
export const MIGRATIONS: readonly Migration[] = [
  ({ key, bytes }) => [
    `create table arcade_boards (
      game ${key} not null, board ${key} not null, changes integer not null, primary key (game, board))`,
    `create table arcade_scores (
      id ${key} not null primary key, game ${key} not null, board ${key} not null, player ${key} not null,
      name text not null, score double precision not null, place ${key} not null, hidden integer not null,
      digest text not null, sent ${key} not null, day text not null, week text not null)`,
    `create index arcade_scores_by_player on arcade_scores (player, game, board, place)`,
    `create table arcade_replays (
      id ${key} not null primary key references arcade_scores on delete cascade, replay ${bytes} not null)`,
    `create table arcade_marks (
      id ${key} not null references arcade_scores on delete cascade, mark ${key} not null, primary key (id, mark))`,
    `create index arcade_marks_by_mark on arcade_marks (mark)`,
    `create table arcade_standings (
      ladder ${key} not null, player ${key} not null, place ${key} not null, id ${key} not null,
      primary key (player, ladder))`,
    `create unique index arcade_standings_by_place on arcade_standings (ladder, place)`,
    `create table arcade_tallies (
      ladder ${key} not null, head ${key} not null, size integer not null, primary key (ladder, head))`,
    `create table arcade_deleted (id ${key} not null primary key)`,
    `create table arcade_hidden_players (player ${key} not null primary key)`,
  ],
];

/** Brings a database up to date, wholly or not at all, and gives its secret. Processes may start together. */
export function migrate(engine: Engine, migrations: readonly Migration[] = MIGRATIONS): Promise<string> {
  return engine.db.transaction().execute(async (db) => {
    await engine.lockSchema(db);
    await sql`create table if not exists arcade_facts (name text primary key, value text not null)`.execute(
      db,
    );
    const facts = await db.selectFrom('arcade_facts').selectAll().execute();
    const known: Partial<Record<string, string>> = Object.fromEntries(
      facts.map(({ name, value }) => [name, value]),
    );
    const { version = '0', secret = randomBytes(32).toString('base64url') } = known;
    if (Number(version) > migrations.length)
      throw new Error(`It is of version ${version}, which needs a later pocket-arcade-server.`);

    for (const migration of migrations.slice(Number(version)))
      for (const statement of migration(engine.types)) await sql.raw(statement).execute(db);
    await db
      .insertInto('arcade_facts')
      .values([
        { name: 'version', value: String(migrations.length) },
        { name: 'secret', value: secret },
      ])
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: sql`excluded.value` }))
      .execute();
    return secret;
  });
}
