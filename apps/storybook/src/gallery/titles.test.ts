import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gzipBytes } from '../../../../tooling/browser/bundle.ts';
import { componentSource } from '../../../../tooling/test-kit/site.ts';
import { root, slugs } from '../../../../tooling/workspace.ts';
import sizes from './sizes.json' with { type: 'json' };

const listings = readFileSync(`${import.meta.dirname}/titles.ts`, 'utf8');

test.each(slugs())('the gallery has the poster, page and size of %s (npm run posters)', async (slug) => {
  const folder = `${root}/packages/games/${slug}/src`;
  const [, name] = /title: 'Games\/(.+?)'/.exec(readFileSync(`${folder}/${slug}.stories.tsx`, 'utf8'));
  expect(listings).toContain(`['${slug}', '${name}',`);
  expect(existsSync(`${import.meta.dirname}/posters/${slug}.jpg`)).toBe(true);
  expect(Math.abs(sizes[slug] - (await gzipBytes(componentSource(folder))) / 1000)).toBeLessThan(1);
});
