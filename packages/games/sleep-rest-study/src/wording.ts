import type { Options, Snapshot } from '@pocket-arcade/core/sleep-rest-study';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

const NEWS: Partial<Record<number, keyof Text>> = {
  1: 'basicsNote',
  2: 'coffeeNote',
  3: 'doomscrollingNote',
  4: 'deadlineNote',
  5: 'midtermsNote',
  7: 'exerciseNote',
  11: 'finalsNote',
};

/** The news of the moment, if there is any. */
export function noteOf(
  { week, earlyInWeek, tired }: Snapshot,
  { things }: Options,
  t: Translate<Text>,
): string {
  const news = NEWS[week];
  const names = things.filter(({ fromWeek }) => fromWeek === week).map(({ id, name = id }) => name);
  if (earlyInWeek && news) return t(news);
  if (names.length > 0 && (earlyInWeek || !tired)) return t('ownNote', { names: names.join(t('comma')) });
  return tired ? t('tiredNote') : '';
}
