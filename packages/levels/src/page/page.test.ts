import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverOf, importLevel, lostByReplacing, readLevel, writePage, writeTag } from '../index.ts';

const sample = (name) => readFileSync(`${import.meta.dirname}/../samples/${name}`, 'utf8');
const [maze, world] = ['maze-v1.json', 'quest-v2.json'].map((name) => readLevel(JSON.parse(sample(name))));
const pageOf = (level, script = '') => writePage(level, { slug: 'a-game', script }).text;

test('a page of version 1 opens whole', () => {
  expect(importLevel(sample('page-v1.html'))).toEqual({ level: maze, notes: [], guesses: [] });
});

test('any words come back from a page and a tag, and none of them is markup or a template', async () => {
  const pieces = [
    '</script>',
    '</title>',
    '<!--',
    "'",
    '"',
    '&amp;',
    '{{',
    '{%',
    '\\',
    '\u2028',
    '🌹',
    '$&',
    ' level="x"',
    'a',
  ];
  const names = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((all) => `a${all.join('')}a`);
  await fc.assert(
    fc.property(fc.constantFrom(maze, world), names, (base, name) => {
      const level = { ...base, name };
      const tag = writeTag(level, 'a-game');
      expect(tag.match(/<|'|\{[{%]/g)).toEqual(['<', "'", "'", '<']);
      expect(pageOf(level).match(/</g)).toEqual(pageOf(base).match(/</g));
      for (const text of [tag, pageOf(level)]) expect(importLevel(text).level).toEqual(level);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a game's script cannot end its own tag", () => {
  expect(pageOf(maze, 'say("</SCRIPT><!--")')).toContain('say("\\x3C/SCRIPT>\\x3C!--")');
});

test.each([
  ['<!doctype html><h1>Hello</h1>', 'there is no game in it'],
  ['<pocket-arcade game="a-game"></pocket-arcade>', 'has no level of its own'],
  ['<p><pocket-arcade level=/world.json>', 'in another file, "/world.json"'],
  [pageOf(maze).replace('page 1', 'page 2'), 'of version 2'],
  [pageOf(maze).replace(/"rows"[^]*/, ''), 'cut short'],
  [pageOf(maze).replace('"rows":', '"rows"'), 'line 18, '],
])('a page with no level to give is refused by cause (%#)', (text, cause) => {
  expect(() => importLevel(text)).toThrow(cause);
});

test("a page gives way to a newer game with its level, but not to another level or once it has someone's changes", () => {
  expect(lostByReplacing(pageOf(maze, 'old()'), pageOf(maze, 'fresh()'))).toBe(null);
  expect(lostByReplacing(pageOf(maze), pageOf(world))).toContain('differs');
  expect(lostByReplacing(pageOf(maze).replace('</body>', '<p>By me</p>'), pageOf(maze))).toContain(
    'more than a level',
  );
});

test('a page says which pictures it will not show, and a long name is made to fit its cover', () => {
  const works = [{ id: 'one', title: 'One', picture: '/one.png' }];
  expect(writePage({ ...world, works }, { slug: 'a-game', script: '' }).notes).toEqual([
    expect.stringContaining('1 work without'),
  ]);
  expect(['  ', 'Walk', 'x'.repeat(90)].map((name) => coverOf({ ...world, name }))).toEqual([
    null,
    { name: 'Walk', scale: 1 },
    { name: `${'x'.repeat(59)}…`, scale: 0.45 },
  ]);
});
