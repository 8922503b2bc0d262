// A board with very many players.
import { datesOf } from '../../../packages/server/lib/calendar.ts';
import { playerOf } from '../../../packages/server/lib/digest.ts';
import {
  ladderOf,
  listLadder,
  placesOf,
  rankOf,
  type Board,
} from '../../../packages/server/lib/store/ladder.ts';
import { openStore } from '../../../packages/server/lib/store/open.ts';
import { enter, fillBoard } from '../../../packages/server/tests/crowd.ts';
import { POSTGRES, askPostgres, type TestEngine } from '../../../packages/server/tests/databases.ts';

/** However many play, a game has only so many scores to give, so most are ties. */
const DIFFERENT_SCORES = 500;
const ASKERS = 50;

type Question = (round: number) => Promise<unknown>;

export interface Crowded extends AsyncDisposable {
  database: string;
  secret: string;
  /** Each round is another player's. */
  questions: Record<'top ten' | 'rank' | 'top ten and places round a player' | 'rank by count(*)', Question>;
}

export function askerOf(round: number): string {
  return `asker-${round % ASKERS}`;
}

export async function crowded(engine: TestEngine, board: Board, players: number): Promise<Crowded> {
  const scratch = await engine.create();
  const { database } = scratch;
  const { db, secret } = await openStore(database, console.error);
  await fillBoard(db, board, DIFFERENT_SCORES, players / DIFFERENT_SCORES);
  for (let round = 0; round < ASKERS; round++)
    await enter(db, { ...board, player: askerOf(round), score: 1 + (round * DIFFERENT_SCORES) / ASKERS });
  // It would do this by itself, in the middle of a measurement.
  if (engine === POSTGRES)
    await askPostgres(database, 'vacuum analyze arcade_scores, arcade_standings, arcade_tallies');

  const ladder = ladderOf(board, 'all', datesOf(0));
  const player = (round: number): string => playerOf('browser', askerOf(round));
  const place = async (round: number): Promise<string> =>
    (await placesOf(db, player(round), [ladder])).get(ladder) ??
    Promise.reject(new Error('An asker has no place.'));
  return {
    database,
    secret,
    questions: {
      'top ten': () => listLadder(db, ladder, null),
      rank: async (round) => rankOf(db, ladder, await place(round)),
      'top ten and places round a player': (round) => listLadder(db, ladder, player(round)),
      'rank by count(*)': async (round) =>
        db
          .selectFrom('arcade_standings')
          .select(({ fn }) => fn.countAll().as('ahead'))
          .where('ladder', '=', ladder)
          .where('place', '<', await place(round))
          .execute(),
    },
    async [Symbol.asyncDispose]() {
      await db.destroy();
      await scratch[Symbol.asyncDispose]();
    },
  };
}
