import { winsOf, type Snapshot } from '@pocket-arcade/core/granny-maze';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

export function tallyOf({ winners }: Snapshot, t: Translate<Text>): string {
  return t('tally', { kitty: winsOf(winners, 'kitty'), bear: winsOf(winners, 'bear') });
}

export function describe(snapshot: Snapshot, t: Translate<Text>): string {
  const { stage, round, mazeName } = snapshot;
  return stage === 'closing' ? tallyOf(snapshot, t) : t('standing', { round, maze: mazeName });
}

/** A host's words, set apart so that they run in their own direction inside a sentence. */
export function isolated(words: string): string {
  return `\u2068${words}\u2069`;
}
