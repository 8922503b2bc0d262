import { existsSync } from 'node:fs';
import { titles } from '@pocket-arcade/core/titles';
import { expect, test } from 'vitest';
import { root } from '../workspace.ts';
import ceilings from './ceilings.json' with { type: 'json' };
import { readSizes } from './sizes.ts';
import { generatedPages, sentencesFor } from './tables.ts';

const unpadded = (page) => page.replaceAll(/ +/g, ' ').replaceAll(/-{2,}/g, '-');

test('the tables of the docs are those that the titles and their sizes give (npm run generate)', () => {
  const pages = generatedPages();
  expect(pages).toHaveLength(3);
  for (const { now, wanted } of pages) expect(unpadded(now)).toBe(unpadded(wanted));
});

test.each(titles)('$slug has its ceiling, a poster, and a sentence for each option', ({ slug, options }) => {
  expect(readSizes()[slug].ceilingKb).toBe(ceilings[slug]);
  expect(existsSync(`${root}/apps/storybook/src/gallery/posters/${slug}.jpg`)).toBe(true);
  for (const name of Object.keys(options)) expect(sentencesFor(slug)[name]).toMatch(/^[A-Z].*\.$/);
});
