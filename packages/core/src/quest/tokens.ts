import { COLOURS, STORY_LIMITS, type Colour } from './kinds.ts';
import { entitiesOf, type EntityOf, type Quest } from './quest.ts';
import { keyToken, type Token } from './story.ts';

export interface KnownToken extends Token {
  /** Its place among the world's tokens, after the keys. */
  index: number;
  /** Set for a key. */
  colour: Colour | null;
}

/** The keys and the world's own tokens, by name. Of two with one name the first counts. */
export function tokensOf(quest: Quest): Map<string, KnownToken> {
  const most = Math.max(STORY_LIMITS.count, entitiesOf(quest, 'key').length);
  const keys = COLOURS.map((colour) => ({ name: keyToken(colour), most, look: '', secret: false, colour }));
  const known = new Map<string, KnownToken>();
  for (const token of [...keys, ...(quest.tokens ?? [])])
    if (!known.has(token.name)) known.set(token.name, { colour: null, ...token, index: known.size });
  return known;
}

/** What picking something up gives. */
export function giftOf(pickup: EntityOf<'key' | 'item'>): { token: string; count: number } {
  return pickup.kind === 'key' ? { token: keyToken(pickup.colour), count: 1 } : pickup;
}
