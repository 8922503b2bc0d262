// Bundles our source for the element. It runs during `npm pack` too, where the workspace is not linked.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../bootstrap/npx.mjs';
import { squeezeCss } from '../packaging/squeeze-css.mjs';
import { sourceOf } from '../packaging/sources.mjs';

const BUILD_LIBRARIES = ['rolldown', 'preact', 'leven', 'react', 'three', '@react-three/fiber'];

/** @returns {string} a node_modules folder with all that the build needs, installed if the checkout has none */
function findLibraries() {
  const own = join(root, 'node_modules');
  if (BUILD_LIBRARIES.every((name) => existsSync(join(own, name)))) return own;
  /** @type {Record<'dependencies' | 'devDependencies', Record<string, string>>} */
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const versions = { ...dependencies, ...devDependencies };
  const wanted = [...Object.keys(dependencies), ...BUILD_LIBRARIES].map(
    (name) => `${name}@${versions[name]}`,
  );
  const flags = [
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--silent',
    '--no-dry-run',
    '--prefer-offline',
  ];
  // On Windows npm is a batch file, which only a shell can start, and a shell would take the ^ of a range.
  const shell = process.platform === 'win32';
  const args = [
    'install',
    '--prefix',
    '.cache/embed',
    ...flags,
    ...wanted.map((each) => (shell ? `"${each}"` : each)),
  ];
  const { status } = spawnSync('npm', args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) throw new Error('The libraries that build the element could not be installed.');
  return join(root, '.cache/embed/node_modules');
}

const libraries = findLibraries();
/** @type {typeof import('rolldown')} */
const { build } = await import(pathToFileURL(createRequire(`${libraries}/`).resolve('rolldown')).href);

/** @type {Record<string, string | undefined>} */
const PREACT = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
};

/**
 * Fiber needs the real React, and so does a scene that it draws. The shell round that scene does not.
 * @param {string} file
 * @returns {boolean}
 */
function needsRealReact(file) {
  const [, title] = /^(.*[/\\]games[/\\][\w-]+)[/\\]src[/\\]scene[/\\]/.exec(file) ?? [];
  if (title) return readFileSync(join(title, 'package.json'), 'utf8').includes('@react-three/fiber');
  return /[/\\]node_modules[/\\]/.test(file.slice(root.length - 1));
}

/**
 * @param {Record<string, string>} modules sources by name, each of which begins with `virtual:`
 * @returns {import('rolldown').Plugin}
 */
function ourSource(modules) {
  return {
    name: 'our source',
    resolveId: {
      filter: { id: /^(virtual:|@pocket-arcade\/|react)/ },
      handler(id, importer = '') {
        if (id in modules) return id;
        if (id.startsWith('@pocket-arcade/')) return this.resolve(sourceOf(id));
        const alias = PREACT[id];
        return alias && !needsRealReact(importer) ? this.resolve(alias, join(libraries, 'index.js')) : null;
      },
    },
    load: { filter: { id: /^virtual:/ }, handler: (id) => modules[id] },
    transform: { filter: { id: /packages[/\\].*\.ts$/, code: 'css`' }, handler: squeezeCss },
  };
}

/**
 * @param {Record<string, string>} modules sources by name
 * @param {{ input: import('rolldown').InputOptions['input'], plugins?: import('rolldown').Plugin[] }} settings
 * @param {import('rolldown').OutputOptions} output
 * @returns {Promise<import('rolldown').OutputChunk[]>}
 */
export async function bundle(modules, { input, plugins = [] }, output) {
  const built = await build({
    cwd: root,
    input,
    external: /\/chunks-\w+\//,
    makeAbsoluteExternalsRelative: false,
    optimization: { inlineConst: { mode: 'all' } },
    plugins: [ourSource(modules), ...plugins],
    platform: 'browser',
    resolve: { modules: ['node_modules', libraries] },
    preserveEntrySignatures: 'allow-extension',
    tsconfig: false,
    transform: { target: 'es2022', define: { 'process.env.NODE_ENV': '"production"' } },
    logLevel: 'silent',
    onLog(_, log) {
      if (log.code === 'UNRESOLVED_IMPORT') throw new Error(log.message);
    },
    write: false,
    output: { minify: true, comments: { legal: true, annotation: false, jsdoc: false }, ...output },
  });
  return built.output.filter((file) => file.type === 'chunk');
}

/**
 * @param {string} source
 * @param {import('rolldown').OutputOptions} output
 * @param {Record<string, string>} modules sources by name, which it may import
 * @returns {Promise<import('rolldown').OutputChunk>} the script, which must have no parts of its own to load
 */
export async function bundleScript(source, output = {}, modules = {}) {
  const [script, part] = await bundle(
    { ...modules, 'virtual:entry': source },
    { input: 'virtual:entry' },
    output,
  );
  if (!script || part) throw new Error(`A script that is to be whole would load ${part?.fileName}.`);
  return script;
}
