import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

export const root: string = resolve(import.meta.dirname, '..');

export function slugs(): string[] {
  return readdirSync(`${root}/packages/games`);
}

/** `blindspot-pong` becomes `BlindspotPong`. */
export function componentName(slug: string): string {
  return slug.replaceAll(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

export function needsThree(slug: string): boolean {
  const manifest = readFileSync(`${root}/packages/games/${slug}/package.json`, 'utf8');
  return 'three' in (JSON.parse(manifest) as { dependencies: object }).dependencies;
}
