import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { titles } from '@pocket-arcade/core/titles';

export const root: string = resolve(import.meta.dirname, '..');

export function slugs(): string[] {
  return titles.map(({ slug }) => slug);
}

export function needsThree(slug: string): boolean {
  const manifest = readFileSync(`${root}/packages/games/${slug}/package.json`, 'utf8');
  return 'three' in (JSON.parse(manifest) as { dependencies: object }).dependencies;
}
