import { readFileSync } from 'node:fs';
import { gzipBytes } from '../browser/bundle.ts';
import { componentSource } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';
import ceilings from './ceilings.json' with { type: 'json' };

export const SIZES_FILE = `${root}/docs/sizes.json`;

/** KB gzip beyond React: what loads unasked, at the first press, for a profile, and for anything else. */
export interface Measured {
  kb: number;
  pressKb: number;
  profileKb: number;
  lazyKb: number;
}

export interface Size extends Measured {
  ceilingKb: number;
}

function inKb(bytes: number): number {
  return Math.round(bytes / 100) / 10;
}

/** Of the title in a `src` folder. */
export async function measureSize(folder: string): Promise<Measured> {
  const { first, press, profile, other } = await gzipBytes(componentSource(folder));
  return { kb: inKb(first), pressKb: inKb(press), profileKb: inKb(profile), lazyKb: inKb(other) };
}

export async function measureSizes(): Promise<Record<string, Size>> {
  const sizes: Record<string, Size> = {};
  for (const slug of slugs()) {
    const ceilingKb = (ceilings as Record<string, number>)[slug] ?? 0;
    sizes[slug] = { ...(await measureSize(`${root}/packages/games/${slug}/src`)), ceilingKb };
  }
  return sizes;
}

export function readSizes(): Record<string, Size> {
  return JSON.parse(readFileSync(SIZES_FILE, 'utf8')) as Record<string, Size>;
}
