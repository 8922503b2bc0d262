import { readFileSync } from 'node:fs';
import { gzipBytes } from '../browser/bundle.ts';
import { componentSource } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';
import ceilings from './ceilings.json' with { type: 'json' };

export const SIZES_FILE = `${root}/docs/sizes.json`;

/** KB gzip beyond React: what loads unasked, and what loads later. */
export interface Measured {
  kb: number;
  lazyKb: number;
}

export interface Size extends Measured {
  ceilingKb: number;
}

/** Of the title in a `src` folder. */
export async function measureSize(folder: string): Promise<Measured> {
  const { first, lazy } = await gzipBytes(componentSource(folder));
  return { kb: Math.round(first / 100) / 10, lazyKb: Math.round(lazy / 100) / 10 };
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
