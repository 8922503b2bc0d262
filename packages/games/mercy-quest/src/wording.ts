import type { Result, Snapshot } from '@pocket-arcade/core/mercy-quest';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

/** About 76 letters: whole sentences if any fit, or else whole words, or else as many letters as fit. */
const PAGE = /\S.{0,74}(?:[.!?…]["”]?(?=\s)|[。！？]|.$)|\S.{0,75}(?=\s)|\S.{0,75}/gsu;

export function describe(
  { room, health, mostHealth, keys, friends, kills, speech }: Snapshot,
  t: Translate<Text>,
): string {
  return t('status', {
    room: room && `${room}.`,
    hearts: health / 2,
    most: mostHealth / 2,
    keys: Object.values(keys).reduce((sum, count) => sum + count),
    friends,
    kills,
    speech: speech?.text ?? '',
  }).trim();
}

export function tallyOf({ friends, kills, creatures, seconds }: Result, t: Translate<Text>): string {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return t('tally', { friends, kills, creatures, time });
}

/** Cuts a story into captions. */
export function pagesOf(story: string): string[] {
  return story.trim().match(PAGE) ?? [];
}
