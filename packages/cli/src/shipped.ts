// The element's files, as the package ships them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { titles } from '@pocket-arcade/core/titles';
import { kindOf, type Kind, type Level, type Player } from '@pocket-arcade/levels';

/** The shape of the option by which a title takes levels of each kind. */
const SHAPES: Record<Kind, string> = { maze: 'mazes', quest: 'world' };

export function embedFolder(): string {
  // The source and the built file lie equally deep in the package.
  const folder = fileURLToPath(new URL('../../../dist/embed', import.meta.url));
  if (!existsSync(folder))
    throw new Error('The element has not been built. In a checkout, run npm pack first.');
  return folder;
}

export function playerOf(level: Level): Player {
  const { slug = '' } =
    titles.find(({ options }) =>
      Object.values(options).some((field) => field.type === 'data' && field.shape === SHAPES[kindOf(level)]),
    ) ?? {};
  return { slug, script: readFileSync(join(embedFolder(), 'solo', `${slug}.js`), 'utf8') };
}
