import { STORY_TEXT, type StoryText } from '@pocket-arcade/adventure';
import {
  ABOUT,
  TOWN_WORDS,
  TO_LET_WORDS,
  type ToLetWords,
  type TownWords,
} from '@pocket-arcade/core/portfolio-town';

const OWN = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Walk with W, A, S and D or the arrows, and talk with Space. Q opens a map, which lists every place and everyone around you, and takes you there. In a conversation, up and down choose an answer and Q follows a link. The ferry ends the visit. P pauses.',
  motto: 'Come in and look around',
  toLet: 'To let',
  enter: 'Visit',
  tapHint: 'Tap someone to talk, or anywhere to walk',
  clickHint: 'Walk, or click where to go',
  worksSeen: 'You saw {seen} of {count|one:# work|other:# works}',
} as const;

/** Some words under keys that begin with a prefix, as the shell has keys of the same names. */
type Prefixed<Prefix extends string, Words> = {
  [Key in keyof Words & string as `${Prefix}${Capitalize<Key>}`]: string;
};

function keyOf(prefix: string, word: string): string {
  return prefix + word.charAt(0).toUpperCase() + word.slice(1);
}

function prefixed<Prefix extends string, Words extends object>(
  prefix: Prefix,
  words: Words,
): Prefixed<Prefix, Words> {
  return Object.fromEntries(
    Object.entries(words).map(([word, text]) => [keyOf(prefix, word), text]),
  ) as Prefixed<Prefix, Words>;
}

export type Text = typeof OWN & StoryText & Prefixed<'town', TownWords> & Prefixed<'vacant', ToLetWords>;

/** `town…` are the words that a town is made with, and `vacant…` the profile of a town to let. */
export const TEXT: Text = {
  ...STORY_TEXT,
  ...OWN,
  ...prefixed('town', TOWN_WORDS),
  ...prefixed('vacant', TO_LET_WORDS),
};

function unprefixed<Words extends object>(prefix: string, words: Words, hosts: unknown): Words {
  const entries = Object.entries(words).map(([word, own]) => {
    const given: unknown = Reflect.get(Object(hosts), keyOf(prefix, word));
    return [word, typeof given === 'string' && given.trim() ? given : own];
  });
  return Object.fromEntries(entries) as Words;
}

/** The words of a town in a host's `text`, which has not been checked yet. */
export function wordsIn(hosts: unknown): { town: TownWords; vacant: ToLetWords } {
  return { town: unprefixed('town', TOWN_WORDS, hosts), vacant: unprefixed('vacant', TO_LET_WORDS, hosts) };
}
