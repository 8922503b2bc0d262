import { COLOURS, keyToken } from '@pocket-arcade/core';
import type { Snapshot, Speaker } from '@pocket-arcade/core/adventure';
import type { Translate } from '@pocket-arcade/stage';
import type { StoryText } from '../text.ts';
import { inWords } from '../words.ts';

export interface Belonging {
  token: string;
  name: string;
  count: number;
}

/** What the player carries, with their keys first. */
export function belongingsOf({ keys, carried }: Snapshot, t: Translate<StoryText>): Belonging[] {
  return [
    ...COLOURS.map((colour) => ({ token: keyToken(colour), name: t(`${colour}Key`), count: keys[colour] })),
    ...carried.map(({ token, count }) => ({ token, name: inWords(t, token), count })),
  ].filter(({ count }) => count > 0);
}

export function tellBelongings(snapshot: Snapshot, t: Translate<StoryText>): string {
  const things = belongingsOf(snapshot, t).map(({ name, count }) =>
    count > 1 ? t('counted', { thing: name, count }) : name,
  );
  return things.length > 0 ? t('carrying', { things: things.join(t('comma')) }) : '';
}

export function nameOf({ name, kind }: Pick<Speaker, 'name' | 'kind'>, t: Translate<StoryText>): string {
  return inWords(t, name) || t(kind === 'person' ? 'someone' : 'something');
}

/** Whoever is at hand and what is carried, for a screen reader. A conversation reads itself out. */
export function tellSurroundings(snapshot: Snapshot, t: Translate<StoryText>): string {
  const names = snapshot.nearby.map((speaker) => nameOf(speaker, t)).join(t('comma'));
  return `${names && t('beside', { names })} ${tellBelongings(snapshot, t)}`.trim();
}

/** All that there is to say of how things stand in a world without fighting. */
export function describeVisit(snapshot: Snapshot, t: Translate<StoryText>): string {
  const { room, speech } = snapshot;
  const parts = [
    room && `${inWords(t, room)}.`,
    tellSurroundings(snapshot, t),
    inWords(t, speech?.text ?? ''),
  ];
  return parts.filter(Boolean).join(' ') || t('walk');
}
