import { inWords, pagesOf } from '@pocket-arcade/adventure';
import { check } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/mercy-quest';
import { expect, test } from 'vitest';
import { createTranslate } from '../../../../stage/src/text.ts';
import { text } from './english.ts';
import * as locales from './index.ts';

/** What the bar of speech holds at once. The rules time it by the English, so a second caption would be cut short. */
const MOST_SPOKEN_LETTERS = 110;

const { legend: _, ...level } = check(rules.options, {}).level;

/** Every string under a key that holds words, however deep. */
function wordsIn(value, key = '') {
  if (typeof value === 'string')
    return value && /^(name|intro|title|text|message|label)$/.test(key) ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([name, each]) => wordsIn(each, name));
}

test.each(Object.entries({ en: text, ...locales }))(
  '%s has every word of the world, and no other',
  (_, table) => {
    const keys = Object.keys(table).filter((key) => key.startsWith('world:') && table[key].trim());
    expect(new Set(keys)).toEqual(new Set(wordsIn(level).map((words) => `world:${words}`)));
  },
);

test.each(Object.entries(locales))('%s speaks in one caption, and ends in whole sentences', (_, table) => {
  const say = (words) => inWords(createTranslate({}, table), words);
  const spoken = [level.intro, ...wordsIn(level.entities)].map(say);
  expect(spoken.filter((words) => words.length > MOST_SPOKEN_LETTERS)).toEqual([]);
  const captions = Object.values(level.endings).flatMap((ending) => pagesOf(say(ending.text)));
  expect(captions.filter((caption) => !/[.。]$/.test(caption))).toEqual([]);
});
