// Cuts the element's code into chunks, so that a page loads little that its game does not use.
import { bundle } from './bundler.mjs';
import { inPieces, isPiece } from './pieces.mjs';

/** @typedef {import('rolldown').OutputChunk} Chunk */

/** The title that needs the least of the shell. */
const PLAINEST = 'blindspot-pong';

/**
 * The chunks that have to be there before a title can be shown.
 * @param {Chunk[]} chunks
 * @param {string} slug
 * @returns {Chunk[]}
 */
export function firstLoadOf(chunks, slug) {
  const names = new Set(['mount.js', `${slug}.js`]);
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  for (const name of names) for (const next of byName.get(name)?.imports ?? []) names.add(next);
  return chunks.filter(({ fileName }) => names.has(fileName));
}

/**
 * Left alone, the bundler cuts a title's first load into dozens of scraps, which compress badly. Here what the
 * plainest title shares with others is the runtime, and what only one title needs first is a chunk of its own.
 * @param {Chunk[]} scraps
 * @param {string[]} slugs
 * @returns {(module: string) => string | null} the name of a module's chunk, or null to leave it to the bundler
 */
function chunkNamer(scraps, slugs) {
  const loads = slugs.map((slug) => ({
    slug,
    modules: new Set(firstLoadOf(scraps, slug).flatMap(({ moduleIds }) => moduleIds)),
  }));
  return (module) => {
    const users = loads.filter(({ modules }) => modules.has(module)).map(({ slug }) => slug);
    if (users.length === 1) return users[0] ?? null;
    if (users.includes(PLAINEST)) return 'runtime';
    return isPiece(module) && users.length > 0 ? 'pieces' : null;
  };
}

/**
 * @param {Record<string, string>} sources by name: `virtual:mount`, and `virtual:<slug>` for each title
 * @param {string[]} slugs
 * @returns {Promise<Chunk[]>} among which are `mount.js` and each `<slug>.js`
 */
export async function buildChunks(sources, slugs) {
  const input = Object.fromEntries(['mount', ...slugs].map((name) => [name, `virtual:${name}`]));
  const build = (/** @type {import('rolldown').OutputOptions} */ output) =>
    bundle(sources, { input, plugins: [inPieces()] }, { chunkFileNames: '[name].js', ...output });
  const name = chunkNamer(await build({ minify: false }), slugs);
  return build({ codeSplitting: { groups: [{ name, includeDependenciesRecursively: false }] } });
}
