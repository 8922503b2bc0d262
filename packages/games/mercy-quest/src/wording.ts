import { inWords } from '@pocket-arcade/adventure';
import type { Options, Snapshot } from '@pocket-arcade/core/mercy-quest';
import type { Translate } from '@pocket-arcade/stage';
import { storied } from './parts.ts';
import type { Text } from './text.ts';

export function describe(snapshot: Snapshot, t: Translate<Text>, { level }: Options): string {
  const { room, health, mostHealth, keys, friends, kills, speech, peaceful } = snapshot;
  const story = level.version > 1 ? storied.get() : undefined;
  if (story && peaceful) return story.describeVisit(snapshot, t);
  const status = t('status', {
    room: room && `${inWords(t, room)}.`,
    hearts: health / 2,
    most: mostHealth / 2,
    keys: Object.values(keys).reduce((sum, count) => sum + count),
    friends,
    kills,
    speech: inWords(t, speech?.text ?? ''),
  });
  return `${status} ${story?.tellSurroundings(snapshot, t) ?? ''}`.trim();
}
