import { expect, test } from 'vitest';
import { pagesOf } from './captions.ts';

test('a story is cut between sentences', () => {
  const [first, second] = [
    'You ring the bell. It is a lovely sound, and it goes on.',
    'The soup gets cold, and nobody comes.',
  ];
  expect(pagesOf(`${first} ${second}`)).toEqual([first, second]);
});

test.each([
  '',
  'A',
  'mumble on '.repeat(50),
  'x'.repeat(500),
  '鐘が鳴る。'.repeat(60),
  '🔔'.repeat(200),
  ' One.\n\nTwo ',
])('story %# loses no letter, and has no caption too long for its place', (story) => {
  const pages = pagesOf(story);
  expect(pages.join('').replaceAll(/\s/g, '')).toBe(story.replaceAll(/\s/g, ''));
  expect(pages.filter((page) => Array.from(page).length > 77 || !page.isWellFormed())).toEqual([]);
});
