import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bootstrap/npx.mjs';

/**
 * The file that an import of a workspace package means, where the workspace may not be linked.
 * @param {string} specifier such as `@pocket-arcade/core/titles`
 * @returns {string}
 */
export function sourceOf(specifier) {
  const [, name = '', subpath] = specifier.split('/');
  const folder = join(root, 'packages', name);
  /** @type {{ exports: Record<string, string> }} */
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const source = subpath ? (exports[`./${subpath}`] ?? exports['./*']?.replace('*', subpath)) : exports['.'];
  if (!source) throw new Error(`@pocket-arcade/${name} does not export ${subpath}.`);
  return join(folder, source);
}
