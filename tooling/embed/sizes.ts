import { gzipSync } from 'node:zlib';
import { firstLoadOf } from './chunks.mjs';
import type { Element } from './embed.mjs';

/** Gzip bytes of all that a page loads unasked for a title, the first script included. */
export function firstLoadBytes({ script, chunks }: Element, slug: string): number {
  const sources = [script, ...firstLoadOf(chunks, slug).map(({ code }) => code)];
  return sources.reduce((bytes, source) => bytes + gzipSync(source).length, 0);
}
