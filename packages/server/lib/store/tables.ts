// The tables as the last migration leaves them. Their names let them share a database with the host's own.
import type { Kysely } from 'kysely';

export interface ScoreRow {
  id: string;
  game: string;
  board: string;
  player: string;
  name: string;
  score: number;
  /** Sorts the scores of a board, best first. */
  place: string;
  hidden: 0 | 1;
  /** Of the replay, which tells the same run sent again from another on the same ticket. */
  digest: string;
  sent: string;
  day: string;
  week: string;
}

export interface Tables {
  /** The schema's version, and the secret that signs tickets. */
  arcade_facts: { name: 'version' | 'secret'; value: string };
  /** Whoever changes a board holds its row. */
  arcade_boards: { game: string; board: string; changes: number };
  arcade_scores: ScoreRow;
  arcade_replays: { id: string; replay: Uint8Array };
  arcade_marks: { id: string; mark: string };
  /** Each player's best score on each ladder. */
  arcade_standings: { ladder: string; player: string; place: string; id: string };
  /** How many standings there are from the place `head` up to the next tally's. */
  arcade_tallies: { ladder: string; head: string; size: number };
  /** The ids of deleted scores, whose tickets must not bring them back. */
  arcade_deleted: { id: string };
  arcade_hidden_players: { player: string };
}

export type Db = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  db: Db;
  /** The column types of bytes, and of text that sorts by its bytes. */
  types: { bytes: string; key: string };
  /** Makes other processes wait until this transaction has ended. */
  lockSchema(transaction: Db): Promise<unknown>;
}
