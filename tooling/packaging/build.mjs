// Builds the installable package into dist/. It runs during `npm pack` and a git install, where
// there may be only Node 20 and npm, and the workspace is not linked.
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { npx, root } from '../bootstrap/npx.mjs';
import { buildForPackage } from '../embed/embed.mjs';
import { sourceOf } from './sources.mjs';
import { squeezeCss } from './squeeze-css.mjs';

const dist = join(root, 'dist');

/**
 * Where an import of a workspace package leads inside dist/.
 * @param {string} specifier
 * @returns {string}
 */
function builtFile(specifier) {
  return join(dist, relative(join(root, 'packages'), sourceOf(specifier)).replace(/\.ts$/, '.js'));
}

/**
 * Turns workspace names into relative paths, and the `.ts` that declarations keep into `.js`.
 * @param {string} file
 */
function relink(file) {
  const code = readFileSync(file, 'utf8')
    .replaceAll(/(?<=(?:from |import\()['"])@pocket-arcade\/[\w/-]+/g, (specifier) => {
      return `./${relative(dirname(file), builtFile(specifier)).replaceAll(sep, posix.sep)}`;
    })
    .replaceAll(/(?<=(?:from |import\()['"]\.[^'"]*)\.tsx?(?=['"])/g, '.js');
  writeFileSync(file, squeezeCss(code));
}

/** @type {{ devDependencies: { typescript: string } }} */
const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
rmSync(dist, { recursive: true, force: true });
npx([`typescript@${devDependencies.typescript}`], ['tsc', '--project', 'tooling/packaging']);
for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
  if (/\.(js|ts)$/.test(name)) relink(join(dist, name));
}
await buildForPackage(dist);
