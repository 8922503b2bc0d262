import { existsSync, globSync, readFileSync } from 'node:fs';
import { titles } from '@pocket-arcade/core/titles';
import { expect, test } from 'vitest';
import { root } from '../workspace.ts';
import ceilings from './ceilings.json' with { type: 'json' };
import { referencePages, sentencesFor } from './reference.ts';
import { readSizes } from './sizes.ts';
import { pagesWithTables } from './tables.ts';

const unpadded = (page) => page.replaceAll(/ +/g, ' ').replaceAll(/-{2,}/g, '-');
const read = (path) => unpadded(readFileSync(path, 'utf8'));

test('the tables of the docs are those that the titles and their sizes give (npm run generate)', () => {
  const pages = Object.entries(pagesWithTables());
  expect(pages).toHaveLength(3);
  for (const [path, wanted] of pages) expect(read(path)).toBe(unpadded(wanted));
});

test('the reference is what the source gives (npm run generate)', async () => {
  const pages = await referencePages();
  expect(globSync(`${root}/docs/games/*`).toSorted()).toEqual(Object.keys(pages).toSorted());
  for (const [path, wanted] of Object.entries(pages)) expect(read(path)).toBe(unpadded(wanted));
});

test('the reference writes every type out, and ships in the package', () => {
  const ballz = read(`${root}/docs/games/ballz.md`);
  expect(ballz).toContain("| `'ring'` | `{ balls: number; column: number; row: number }` |");
  expect(ballz).toMatch(/## Result[^#]*`score` \| `number`[^#]*`turns` \| `number`/);
  expect(ballz).toContain('| `ringHint` | `Rings add balls: your score.` |');
  for (const { slug } of titles) {
    const [types] = /## Events[^]*## Keys/.exec(read(`${root}/docs/games/${slug}.md`));
    expect(types).not.toMatch(/\d+ more|\bany\b`|(: |`)(?!Array|Record)[A-Z]\w+(`| \}|;)/);
  }
  expect(JSON.parse(read(`${root}/package.json`)).files).toEqual(
    expect.arrayContaining(['docs', '!docs/pictures']),
  );
});

test.each(titles)('$slug has its ceiling, a poster, and a sentence for each option', ({ slug, options }) => {
  expect(readSizes()[slug].ceilingKb).toBe(ceilings[slug]);
  expect(existsSync(`${root}/apps/storybook/src/gallery/posters/${slug}.jpg`)).toBe(true);
  for (const name of Object.keys(options)) expect(sentencesFor(slug)[name]).toMatch(/^[A-Z].*\.$/);
});
