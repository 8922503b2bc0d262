import type { Profile } from '../../index.ts';

/** What a town shows while it has no owner. */
export const TO_LET_WORDS = {
  nobody: 'Nobody',
  headline: 'This town is to let.',
  about: 'It comes with a gallery, a bakery and a cat. Give it a profile, and your name goes over the door.',
  firstWork: 'Your first work',
  firstSummary: 'This frame is kept for the thing that you are proudest of.',
  secondWork: 'Your next work',
  secondSummary: 'The light is especially good here in the afternoon.',
  thirdWork: 'The one that got away',
  thirdSummary: 'Nobody has finished it yet. Nobody is very proud.',
  firstSkill: 'Dusting',
  secondSkill: 'Waiting patiently',
} as const;

export type ToLetWords = Record<keyof typeof TO_LET_WORDS, string>;

export function toLetProfile(words: ToLetWords = TO_LET_WORDS): Profile {
  return {
    name: words.nobody,
    headline: words.headline,
    about: words.about,
    skills: [words.firstSkill, words.secondSkill],
    works: (['first', 'second', 'third'] as const).map((id) => ({
      id,
      title: words[`${id}Work`],
      summary: words[`${id}Summary`],
    })),
  };
}
