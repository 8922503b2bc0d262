// Builds the element: its first script and chunks, the frame page, and each title as one classic script.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bootstrap/npx.mjs';
import { bundle, bundleWhole } from './bundler.mjs';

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
  const code = await bundleWhole({ 'virtual:entry': entry }, { minify: false });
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
 * @param {(name: string) => string} addressOf where a title's chunk is, or `mount`
 * @returns {Promise<string>} the source of a script that defines the element
 */
async function scriptSource(titles, addressOf) {
  const { describeProps } = await describe();
  const loader = (/** @type {string} */ name) => `() => import(${JSON.stringify(addressOf(name))})`;
  const games = titles.map(
    ({ slug, framed, background }) =>
      `'${slug}': { ...${JSON.stringify({ ...framed.shape, background })}, load: ${loader(slug)} }`,
  );
  return `
    import { defineElement } from '@pocket-arcade/element/element';
    defineElement({
      games: { ${games.join()} },
      props: ${JSON.stringify(describeProps())},
      loadMount: ${loader('mount')},
    });`;
}

/**
 * @param {Described[]} titles
 * @returns {Record<string, string>} the sources of the chunks that a script asks for
 */
function chunkSources(titles) {
  return {
    'virtual:mount': `export { mount } from ${quoted(root, 'packages/element/src/mount.tsx')};`,
    ...Object.fromEntries(titles.map((title) => [`virtual:${title.slug}`, gameSource(title)])),
  };
}

/**
 * The element with one title and nothing more to load, for a page that can fetch no module.
 * @param {string} slug
 * @returns {Promise<string>}
 */
export async function soloScript(slug) {
  const titles = (await describe()).described.filter((title) => title.slug === slug);
  const entry = await scriptSource(titles, (name) => `virtual:${name}`);
  return bundleWhole({ 'virtual:entry': entry, ...chunkSources(titles) }, { format: 'iife' });
}

/**
 * The chunks that have to be there before some others can run, with those.
 * @param {Chunk[]} chunks
 * @param {(chunk: Chunk) => boolean} isWanted
 * @returns {Chunk[]}
 */
export function withImports(chunks, isWanted) {
  const needed = new Set(chunks.filter(isWanted));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/**
 * Left alone, the bundler cuts a title's first load into a dozen scraps, which compress badly. Here what most
 * titles need first is one chunk, and what only one needs first is another.
 * @param {Chunk[]} scraps
 * @param {string[]} slugs
 * @returns {(module: string) => string | null} the name of a module's chunk, or null to leave it to the bundler
 */
function chunkNamer(scraps, slugs) {
  const loads = slugs.map((slug) => ({
    slug,
    modules: withImports(scraps, ({ name, isEntry }) => isEntry && [slug, 'mount'].includes(name)).flatMap(
      ({ moduleIds }) => moduleIds,
    ),
  }));
  return (module) => {
    const users = loads.filter(({ modules }) => modules.includes(module));
    if (users.length > 0.6 * slugs.length) return 'runtime';
    return users.length === 1 ? (users[0]?.slug ?? null) : null;
  };
}

/**
 * Writes the first script and its chunks. Their folder is named after their content, so they may be cached
 * for ever, and none of them imports the script.
 * @param {string} folder
 * @returns {Promise<{ script: string, firstLoadOf: (slug: string) => Chunk[] }>}
 */
export async function buildElement(folder) {
  const { described } = await describe();
  const slugs = described.map(({ slug }) => slug);
  const sources = chunkSources(described);
  const input = Object.fromEntries(['mount', ...slugs].map((name) => [name, `virtual:${name}`]));
  const name = chunkNamer(await bundle(sources, { input }, { minify: false }), slugs);
  const chunks = await bundle(
    sources,
    { input },
    {
      chunkFileNames: '[name].js',
      codeSplitting: { groups: [{ name, includeDependenciesRecursively: false }] },
    },
  );
  const hash = createHash('sha256').update(chunks.map(({ code }) => code).join());
  const chunksFolder = `chunks-${hash.digest('hex').slice(0, 10)}`;
  mkdirSync(join(folder, chunksFolder), { recursive: true });
  for (const { fileName, code } of chunks) writeFileSync(join(folder, chunksFolder, fileName), code);

  const entryOf = (/** @type {string} */ own) =>
    chunks.find((chunk) => chunk.facadeModuleId === `virtual:${own}`);
  const entry = await scriptSource(described, (own) => `./${chunksFolder}/${entryOf(own)?.fileName}`);
  const script = await bundleWhole({ 'virtual:entry': entry }, { format: 'es' });
  writeFileSync(join(folder, 'pocket-arcade.js'), script);
  return {
    script,
    firstLoadOf: (slug) => withImports(chunks, (chunk) => [entryOf(slug), entryOf('mount')].includes(chunk)),
  };
}

/**
 * Writes all that `pocket-arcade embed` copies, in place of whatever is in the folder.
 * @param {string} folder
 */
export async function buildEmbed(folder) {
  const { described } = await describe();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'solo'), { recursive: true });
  cpSync(join(root, 'packages/element/frame'), folder, { recursive: true });
  cpSync(join(root, 'licenses'), join(folder, 'licenses'), { recursive: true });
  const framed = Object.fromEntries(described.map((title) => [title.slug, title.framed]));
  const frame = `import { openFrame } from '@pocket-arcade/element/frame'; openFrame(${JSON.stringify(framed)});`;
  await Promise.all([
    buildElement(folder),
    bundleWhole({ 'virtual:entry': frame }, { file: join(folder, 'frame.js'), format: 'iife' }),
    ...described.map(async ({ slug }) =>
      writeFileSync(join(folder, 'solo', `${slug}.js`), await soloScript(slug)),
    ),
  ]);
}

/**
 * Writes the element's types and its manifest.
 * @param {string} folder
 */
export async function writeDeclarations(folder) {
  const { writeTypes, writeManifest } = await describe();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'pocket-arcade.d.ts'), writeTypes(read));
  writeFileSync(join(folder, 'custom-elements.json'), writeManifest(read));
}
