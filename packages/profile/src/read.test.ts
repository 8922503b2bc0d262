import { readFileSync } from 'node:fs';
import { checkProfile, linkKind } from '@pocket-arcade/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_BYTES, readProfile } from './index.ts';

const sample = (file) => readFileSync(`${import.meta.dirname}/samples/${file}`, 'utf8');
const name = 'Your Name';
const many = (length, item) => Array.from({ length }, (_, index) => item(index));

test('a stored profile of version 1 reads as it was written', () => {
  const text = sample('profile-v1.json');
  expect(readProfile(text)).toEqual({ profile: JSON.parse(text), notes: [] });
});

test('a name alone is a profile', () => {
  expect(readProfile({ name }).profile).toStrictEqual({ version: 1, name });
});

test('a version may be written as text', () => {
  expect(readProfile({ version: '1', name }).profile.version).toBe(1);
});

test('our own format has its addresses mended, and its unknown fields named', () => {
  const links = [
    { label: 'Site', url: 'example.org' },
    { label: 'Script', url: 'javascript:go()' },
  ];
  expect(
    readProfile({ name, links, email: 'you@example.org', works: [{ title: 'Maze', sumary: 'x' }] }),
  ).toEqual({
    profile: {
      version: 1,
      name,
      links: [{ label: 'Site', url: 'https://example.org' }],
      works: [{ title: 'Maze' }],
    },
    notes: [
      'Left out as private: email.',
      'Left out, as it is not a web address or a path: links[1].url.',
      'Taken for a site, and given https://: links[0].url.',
      'A profile has no place for: works[].sumary.',
    ],
  });
});

test.each([
  ['parsed JSON', (text) => JSON.parse(text)],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['bytes with one', (text) => Buffer.from(`\uFEFF${text}`)],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['comments and trailing commas', (text) => `// Mine\n${text.replace(/\n}/, ', /* end */\n}')}`],
  ['Markdown fences', (text) => `\`\`\`json\n${text}\`\`\`\n`],
])('%s reads like a clean file', (_, change) => {
  expect(readProfile(change(sample('resume.json')))).toEqual(readProfile(sample('resume.json')));
});

test.each(
  [
    [' \n', 'The file is empty.'],
    ['%PDF-1.7\n', 'This is a PDF'],
    [Buffer.from('%PDF-1.7\n%\xE2\xE3', 'latin1'), 'This is a PDF'],
    [Buffer.from('PK\x03\x04\xFF', 'latin1'), 'This is a Word document'],
    [Buffer.from('{ "name": "café" }', 'latin1'), 'The file is not UTF-8 text.'],
    ['<!doctype html>', 'This is HTML'],
    ['basics:\n  name: x', 'This is YAML'],
    ['{\r\n  "name": "x"\r\n  "about": "y" }', 'line 3, column 3: This is not valid JSON'],
    ['{ "basics": {', 'line 1, column 14: The file ends too soon'],
    ['[]', 'This is a list, and not a résumé'],
    [undefined, 'This is undefined, and not a résumé'],
    [sample('../../package.json'), 'This is a package.json'],
    [{ name: 'site', version: '1.0.0' }, 'This is a package.json'],
    [sample('../../../levels/src/samples/maze-v1.json'), 'This is a level'],
    [sample('../../../levels/src/samples/0.2.0/maze.tmj'), 'This is a Tiled map'],
    [{ name, info: {}, employment: {} }, 'in the FRESH format'],
    [{ compilerOptions: {} }, 'neither "basics" nor "name"'],
    [{ name, icons: [] }, 'a "name" but no "basics" or "works"'],
    [{ version: 2, name, gallery: [] }, 'is of version 2, and this release reads only version 1. Update'],
    [{ version: 'one', name }, 'version must be the number 1'],
    [{ name, works: [{ summary: 'x' }] }, 'works[0].title is missing.'],
    [{ basics: { name: '' } }, 'basics.name is missing'],
    [{ basics: name }, 'basics must be an object, not text.'],
    [{ basics: { name }, work: { name } }, 'work must be a list, not an object.'],
    [{ basics: { name }, projects: [{}, { name: true }] }, 'projects[1].name must be text, not true.'],
    [' '.repeat(MOST_BYTES + 1), 'past the limit of 4 MB.'],
    [
      { basics: { name, summary: 'x'.repeat(20_001) } },
      'basics.summary has 20001 characters, past the limit of 20000.',
    ],
    [
      { basics: { name }, work: many(501, () => ({ name })) },
      '501 projects, jobs and publications, past the limit of 500.',
    ],
    [{ basics: { name }, skills: many(501, String) }, '501 skills and keywords, past the limit of 500.'],
    [{ basics: { name, profiles: many(101, (index) => `/${index}`) } }, '101 links, past the limit of 100.'],
    [{ basics: { name }, work: many(1001, () => null) }, '1001 items in work, past the limit of 1000.'],
  ].map(([source, message]) => [message, source]),
)('refuses with: %s', (message, source) => {
  expect(() => readProfile(source)).toThrow(message);
});

test('any résumé gives a profile that passes the check, has safe links, keeps no e-mail address and reads back the same', async () => {
  const pieces = [
    'javascript:go()',
    'example.org/x',
    '/x',
    '//',
    'https://',
    '<b>',
    '**',
    '&#1;',
    '2020',
    ',',
    '\n',
    ' you@example.org ',
  ];
  const text = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })), {
      maxLength: 3,
    })
    .map((parts) => parts.join(''));
  const value = fc.oneof({ arbitrary: text, weight: 8 }, fc.constant(null), fc.integer());
  const list = (item) => fc.array(item, { maxLength: 3 });
  const entry = (keys, lists = {}) =>
    fc.record(
      { ...Object.fromEntries(keys.split(' ').map((key) => [key, value])), ...lists },
      { requiredKeys: [] },
    );
  const works = list(
    entry('name company position summary url image startDate endDate publisher', {
      highlights: list(value),
      keywords: list(value),
    }),
  );
  const resumes = fc.record({
    basics: entry('label summary url picture phone', { profiles: list(entry('network url')) }).map(
      (basics) => ({ ...basics, name }),
    ),
    skills: list(entry('name keywords')),
    projects: works,
    work: works,
    publications: works,
  });
  await fc.assert(
    fc.property(resumes, (resume) => {
      const { profile, notes } = readProfile(resume);
      expect(checkProfile(profile)).toEqual(profile);
      const urls = [...(profile.links ?? []), ...(profile.works ?? [])].flatMap(({ url }) => url ?? []);
      expect(urls.filter((url) => !['site', 'path'].includes(linkKind(url)))).toEqual([]);
      expect(JSON.stringify([profile, notes])).not.toContain('you@example.org');
      expect(readProfile(JSON.stringify(profile))).toEqual({ profile, notes: [] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});
