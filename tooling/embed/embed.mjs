// Builds the element: its first script and chunks, the frame page, and each title as one classic script.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../bootstrap/npx.mjs';
import { bundleScript } from './bundler.mjs';
import { buildChunks } from './chunks.mjs';
import { noticesOf } from './notices.mjs';

/** @typedef {import('rolldown').OutputChunk} Chunk */
/** @typedef {import('./describe.ts').Described} Described */
/** @typedef {typeof import('./describe.ts') & typeof import('./declarations.ts') & { described: Described[] }} Descriptions */

const GAMES = join(root, 'packages/games');

/** @param {...string} path */
const quoted = (...path) => JSON.stringify(join(...path));
/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/** @returns {Promise<Descriptions>} what only the titles' own code can say, run in a bundle, as Node 20 reads no TypeScript */
async function loadDescriptions() {
  const slugs = readdirSync(GAMES).filter((slug) => existsSync(join(GAMES, slug, 'src/title.ts')));
  const entry = `
    import { describeTitles } from ${quoted(root, 'tooling/embed/describe.ts')};
    export * from ${quoted(root, 'tooling/embed/describe.ts')};
    export * from ${quoted(root, 'tooling/embed/declarations.ts')};
    ${slugs.map((slug, index) => `import { title as t${index} } from ${quoted(GAMES, slug, 'src/title.ts')};`).join('\n')}
    export const described = describeTitles({ ${slugs.map((slug, index) => `'${slug}': t${index}`).join()} });`;
  const { code } = await bundleScript(entry, { minify: false, codeSplitting: false });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** @type {Promise<Descriptions> | undefined} */
let descriptions;
const describe = () => (descriptions ??= loadDescriptions());

/**
 * @param {Described} title
 * @returns {string} the source of its chunk
 */
function gameSource({ slug, component }) {
  const folder = join(GAMES, slug, 'src');
  const languages = (existsSync(join(folder, 'locales')) ? readdirSync(join(folder, 'locales')) : []).flatMap(
    (name) => /^[a-z]{2}(?=\.ts$)/.exec(name) ?? [],
  );
  const locales = languages.map(
    (tag) => `${tag}: () => import(${quoted(folder, 'locales', `${tag}.ts`)}).then((own) => own.${tag})`,
  );
  return `
    export { ${component} as Component } from ${quoted(folder, 'index.ts')};
    export { rules } from '@pocket-arcade/core/${slug}';
    export const locales = { ${locales.join()} };`;
}

/**
 * @param {Described[]} titles
 * @param {string} loader source that declares `load`
 * @returns {Promise<string>} the source of a script that defines the element
 */
async function scriptSource(titles, loader) {
  const { describeProps } = await describe();
  const games = Object.fromEntries(
    titles.map(({ slug, framed, background }) => [slug, { ...framed.shape, background }]),
  );
  // Words compress better than a list of strings.
  const props = Object.entries(describeProps()).map(
    ([scalar, names]) => `${scalar}: '${names.join()}'.split(',')`,
  );
  return `
    import { defineElement } from '@pocket-arcade/element/element';
    ${loader}
    defineElement({ games: ${JSON.stringify(games)}, props: { ${props.join()} }, load });`;
}

/**
 * @param {Described[]} titles
 * @param {(name: string) => string} addressOf where a title's chunk is, or `mount`
 * @returns {string} the source of a `load` whose imports a bundler can follow
 */
function literalLoader(titles, addressOf) {
  const imports = ['mount', ...titles.map(({ slug }) => slug)].map(
    (name) => `'${name}': () => import('${addressOf(name)}')`,
  );
  return `
    const chunks = { ${imports.join()} };
    const load = (slug) => Promise.all([chunks.mount(), chunks[slug]()]);`;
}

/**
 * @param {Described[]} titles
 * @returns {Record<string, string>} the sources of the chunks that a script asks for
 */
function chunkSources(titles) {
  return {
    // Left to itself, Preact asks for frames of its own to run effects in.
    'virtual:mount': `import { options } from 'preact';
      options.requestAnimationFrame = queueMicrotask;
      export { mount } from ${quoted(root, 'packages/element/src/mount.tsx')};`,
    ...Object.fromEntries(titles.map((title) => [`virtual:${title.slug}`, gameSource(title)])),
  };
}

/**
 * The element with one title and nothing more to load, for a page that can fetch no module. It travels alone, so
 * it holds its licences.
 * @param {string} slug
 * @returns {Promise<string>}
 */
export async function soloScript(slug) {
  const titles = (await describe()).described.filter((title) => title.slug === slug);
  const entry = await scriptSource(
    titles,
    literalLoader(titles, (name) => `virtual:${name}`),
  );
  const script = await bundleScript(entry, { format: 'iife', codeSplitting: false }, chunkSources(titles));
  return `${script.code}\n/*!\n${noticesOf([script]).replaceAll('*/', '* /')}*/\n`;
}

/**
 * @typedef {object} Element
 * @property {string} script the first script
 * @property {Chunk[]} chunks
 * @property {string} chunksFolder named after its content, so that it may be cached for ever
 */

/** @returns {Promise<Element>} */
export async function buildElement() {
  const { described } = await describe();
  const chunks = await buildChunks(
    chunkSources(described),
    described.map(({ slug }) => slug),
  );
  const hash = createHash('sha256').update(chunks.map(({ code }) => code).join());
  const chunksFolder = `chunks-${hash.digest('hex').slice(0, 8)}`;
  const loader = `
    import { loadFrom } from '@pocket-arcade/element/chunks';
    const load = loadFrom('${chunksFolder}');`;
  const { code: script } = await bundleScript(await scriptSource(described, loader));
  return { script, chunks, chunksFolder };
}

/**
 * @param {string} folder
 * @param {Record<string, string>} files by path
 */
function writeAll(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/**
 * Writes all that `pocket-arcade embed` copies, in place of whatever is in the folder.
 * @param {string} folder
 * @param {string[]} [soloSlugs] the titles that are to play in a sandbox, if not all
 * @returns {Promise<Element>}
 */
export async function buildEmbed(folder, soloSlugs) {
  const { described } = await describe();
  const framed = Object.fromEntries(described.map((title) => [title.slug, title.framed]));
  const opening = `import { openFrame } from '@pocket-arcade/element/frame'; openFrame(${JSON.stringify(framed)});`;
  const [element, frame, ...solos] = await Promise.all([
    buildElement(),
    bundleScript(opening, { format: 'iife' }),
    ...(soloSlugs ?? Object.keys(framed)).map(async (slug) => [`solo/${slug}.js`, await soloScript(slug)]),
  ]);
  const { script, chunks, chunksFolder } = element;
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, 'packages/element/frame'), folder, { recursive: true });
  writeAll(folder, {
    'pocket-arcade.js': script,
    'frame.js': frame.code,
    'licenses.txt': noticesOf([...chunks, frame]),
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [`${chunksFolder}/${fileName}`, code])),
    ...Object.fromEntries(solos),
  });
  return element;
}

/**
 * Writes `embed`, and `element` beside it: the script for a host's bundler, its types and its manifest.
 * @param {string} dist
 */
export async function buildForPackage(dist) {
  const { described, writeTypes, writeManifest } = await describe();
  const { chunksFolder } = await buildEmbed(join(dist, 'embed'));
  const loader = literalLoader(described, (name) => `../embed/${chunksFolder}/${name}.js`);
  writeAll(join(dist, 'element'), {
    'pocket-arcade.js': (await bundleScript(await scriptSource(described, loader))).code,
    'pocket-arcade.d.ts': writeTypes(read),
    'custom-elements.json': writeManifest(read),
  });
}
