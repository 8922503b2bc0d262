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
  [
    '鐘を鳴らすと、みんながやって来た。おばあちゃんが言う。',
    '「その剣は役に立ったかい。」きみはパンを切る。',
  ],
  [`${'あ'.repeat(30)}、`, 'い'.repeat(30)],
  ['Oma fragt: „War das Schwert nützlich?“', 'Du schneidest damit das Brot, und alle sehen dir zu.'],
  [
    'Mamie demande\u00a0: «\u00a0Elle a servi\u00a0?\u00a0»',
    'Tu coupes le pain avec, et tout le monde te regarde.',
  ],
  ['mot '.repeat(18).trim(), 'quoi\u00a0?'],
])('other languages are cut at their own marks: %s', (...pages) => {
  expect(pagesOf(pages.join(/\p{sc=Latin}/u.test(pages[0]) ? ' ' : ''))).toEqual(pages);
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
