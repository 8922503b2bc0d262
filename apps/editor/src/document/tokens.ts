import { STORY_LIMITS, entitiesOf, type Entity, type Quest, type Token } from '@pocket-arcade/core';
import { hasSpaceFor, isBuiltIn, namesIn, withAdded, withReplaced } from './kit.ts';
import { referencesOf } from './references.ts';

/** The stock looks of things to carry. */
export const GOODS = ['parcel', 'letter', 'coin', 'loaf', 'gem', 'flower'] as const;

/** How many of each token someone has. */
export type Hand = ReadonlyMap<string, number>;

export function tokenNamed({ tokens }: Pick<Quest, 'tokens'>, name: string): Token | undefined {
  return tokens?.find((token) => token.name === name);
}

/** One whose name speaks of a picture that is at hand, as "gold coin" does, begins with that picture. */
export function createToken(quest: Quest, name: string, secret = false): Token {
  const words = [name, ...name.toLowerCase().split(/\s+/)];
  const looks = [...namesIn(quest, 'look'), ...GOODS];
  return { name, most: 1, look: (!secret && looks.find((look) => words.includes(look))) || '', secret };
}

function withRoomFor(quest: Quest, name: string, count: number): Quest {
  const index = namesIn(quest, 'token').indexOf(name);
  const token = quest.tokens?.[index];
  const most = Math.min(count, STORY_LIMITS.count);
  return token && token.most < most ? withReplaced(quest, 'token', index, { ...token, most }) : quest;
}

/** Whoever asks for three of a token, or gives three, means that three can be carried. */
export function withRoomForAmounts(quest: Quest, before: Entity, after: Entity): Quest {
  const old = referencesOf(before);
  return referencesOf(after)
    .filter(
      ({ sort, name, count }) =>
        sort === 'token' && !old.some((each) => each.name === name && each.count === count),
    )
    .reduce((roomier, { name, count = 1 }) => withRoomFor(roomier, name, count), quest);
}

/** The world before an item is put down: it has the item's token, and all such items can be carried at once. */
export function readyFor(quest: Quest, entity: Entity): Quest {
  if (entity.kind !== 'item' || !entity.token || isBuiltIn('token', entity.token)) return quest;
  const { token, count } = entity;
  const isMissing = !tokenNamed(quest, token) && hasSpaceFor(quest, 'token');
  const lying = entitiesOf(quest, 'item').filter((item) => item.token === token);
  return withRoomFor(
    isMissing ? withAdded(quest, 'token', createToken(quest, token)) : quest,
    token,
    lying.reduce((sum, item) => sum + item.count, count),
  );
}
