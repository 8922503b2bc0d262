// What an ending has to share, and handing it to the share sheet or the clipboard.
import { linkTo, pageOf } from '../../contest/link.ts';
import { storedName } from '../../storage/scores.ts';
import type { ContestShell } from './use-contest.ts';

export interface Message {
  text: string;
  url: string;
  /** What goes to the clipboard. */
  plain: string;
}

/** Each is also the key of its words. */
export type Handed = 'copied' | 'shared' | 'copyByHand';

/** The key of the words for what the ending offers, if anything. */
export function purposeOf({
  news: { outcome, rival, day },
}: ContestShell): 'challengeBack' | 'challengeFriend' | 'shareResult' | null {
  if (outcome?.packed) return rival ? 'challengeBack' : 'challengeFriend';
  return outcome && day ? 'shareResult' : null;
}

export function ownName({ session, shown }: ContestShell): string {
  const shelf = session.runs()?.shelf;
  return shown.standings.latest?.name || (shelf ? storedName(shelf) : '');
}

export function messageOf({ title, news, t, write }: ContestShell, name: string): Message {
  const { outcome, day, streak } = news;
  const score = typeof outcome?.score === 'number' ? write(outcome.score) : '';
  const url = outcome?.packed
    ? linkTo(location.href, title.rules.id, name, outcome.packed)
    : pageOf(location.href);
  if (!day) return { text: t('dare', { score, game: t('name') }), url, plain: url };
  const text = [t('name'), t('dailyGame', { day }), score, t('streak', { days: streak })]
    .filter(Boolean)
    .join(' · ');
  return { text, url, plain: `${text}\n${url}` };
}

export function canShare(): boolean {
  return 'share' in navigator;
}

/** Call it within a press, with nothing awaited before it: Safari copies only then. */
export async function copy({ plain }: Message): Promise<Handed> {
  try {
    await navigator.clipboard.writeText(plain);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/** Null when the visitor has closed the share sheet. */
export function handOver(message: Message): Promise<Handed | null> {
  if (!canShare()) return copy(message);
  return navigator.share({ text: message.text, url: message.url }).then(
    () => 'shared',
    ({ name }: Error) => (name === 'AbortError' ? null : copy(message)),
  );
}
