import { winsOf, type Options, type Snapshot } from '@pocket-arcade/core/granny-maze';
import type { Translate } from '@pocket-arcade/stage';
import { TEXT, type Text } from './text.ts';

export function tallyOf({ winners }: Snapshot, t: Translate<Text>): string {
  return t('tally', { kitty: winsOf(winners, 'kitty'), bear: winsOf(winners, 'bear') });
}

const CASTLE = ['roseWalk', 'fountainCourt', 'greatMaze'] as const;

/** The names of our own mazes are text like any other. A host's are as they wrote them. */
export function nameMaze({ mazeName }: Snapshot, t: Translate<Text>, { fresh }: Options): string {
  const key = fresh ? 'freshMaze' : CASTLE.find((each) => TEXT[each] === mazeName);
  return key ? t(key, { number: mazeName.replace(/\D/g, '') }) : mazeName;
}

export function describe(snapshot: Snapshot, t: Translate<Text>, options: Options): string {
  const { stage, round } = snapshot;
  return stage === 'closing'
    ? tallyOf(snapshot, t)
    : t('standing', { round, maze: nameMaze(snapshot, t, options) });
}

/** A host's words, set apart so that they run in their own direction inside a sentence. */
export function isolated(words: string): string {
  return `\u2068${words}\u2069`;
}
