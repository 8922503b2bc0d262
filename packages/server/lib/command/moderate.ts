// The owner's commands. They go to the database itself, so the server has no request that could be abused.
import { chmodSync, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { playerOf } from '../digest.ts';
import { titleOf } from '../games.ts';
import { allScores, findScores, moderate, type Action, type Filter } from '../store/moderation.ts';
import { isPostgres, openStore } from '../store/open.ts';
import { findReplay } from '../store/scores.ts';
import type { Db, ScoreRow } from '../store/tables.ts';
import { settingsOf, type Flags } from './config.ts';

export interface Search extends Pick<Filter, 'game' | 'board' | 'name'> {
  account?: string;
}

const DONE: Record<Action, string> = { hide: 'hidden', show: 'shown', delete: 'deleted' };

async function withStore(flags: Flags, work: (db: Db, database: string) => Promise<void>): Promise<void> {
  const { database, onError } = await settingsOf(flags);
  if (!isPostgres(database) && !existsSync(database))
    throw new Error(`There is no ${database} here. Give the --database or --config that the server has.`);
  const { db } = await openStore(database, onError);
  try {
    await work(db, database);
  } finally {
    await db.destroy();
  }
}

function filterOf({ game, board, name, account }: Search): Filter {
  return { game: game && titleOf(game).slug, board, name, player: account && playerOf('account', account) };
}

function described({
  id,
  game,
  board,
  name,
  score,
  sent,
  hidden,
  player,
}: ScoreRow): Record<string, unknown> {
  return { id, game, board, name, score, sent, hidden: hidden === 1, player };
}

export function list(flags: Flags & Search & { best?: boolean; limit: number }): Promise<void> {
  return withStore(flags, async (db) => {
    const rows = await findScores(db, filterOf(flags), flags.best ? 'best' : 'newest', flags.limit);
    if (rows.length === 0) console.log('There are no such scores.');
    else console.table(rows.map((row) => ({ ...described(row), player: row.player.slice(0, 6) })));
  });
}

export function exportScores(flags: Flags & Search & { replays?: boolean }): Promise<void> {
  async function* lines(db: Db): AsyncGenerator<string> {
    for await (const row of allScores(db, filterOf(flags))) {
      const found = flags.replays ? await findReplay(db, row.id) : undefined;
      const replay: unknown = found && JSON.parse(gunzipSync(found.gzip).toString());
      yield `${JSON.stringify({ version: 1, ...described(row), replay })}\n`;
    }
  }
  return withStore(flags, (db) =>
    pipeline(lines(db), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
      // A reader such as `head` may close the pipe before it has had everything.
      if (error.code !== 'EPIPE') throw error;
    }),
  );
}

export function act(
  action: Action,
  ids: readonly string[],
  flags: Flags & { player?: boolean },
): Promise<void> {
  return withStore(flags, async (db) => {
    const targets = [];
    for (const id of ids) {
      const [row] = await findScores(db, { id }, 'newest', 1);
      if (!row) throw new Error(`There is no score with the id ${id}, so nothing has been changed.`);
      targets.push(flags.player ? { player: row.player } : { id });
    }
    let count = 0;
    for (const target of targets) count += await moderate(db, action, target);
    console.log(`${count} ${count === 1 ? 'score is' : 'scores are'} ${DONE[action]}.`);
  });
}

export function backUp(file: string, flags: Flags): Promise<void> {
  return withStore(flags, async (db, database) => {
    if (isPostgres(database)) throw new Error("Back up PostgreSQL with pg_dump --table 'arcade_*'.");
    if (existsSync(file)) throw new Error(`${file} is already there.`);
    await sql`vacuum into ${file}`.execute(db);
    chmodSync(file, 0o600);
    console.log(`${file} is a whole copy of ${database}.`);
  });
}
