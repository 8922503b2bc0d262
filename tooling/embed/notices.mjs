// The licences of whatever is in a bundle, from the packages themselves.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../bootstrap/npx.mjs';

const PACKAGE = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/;

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), 'utf8');

/**
 * @param {string} folder a package's
 * @returns {string}
 */
function noticeOf(folder) {
  /** @type {{ name: string, version: string, license: string, author?: string | { name: string }, homepage?: string }} */
  const { name, version, license, author, homepage } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const by = typeof author === 'object' ? author.name : author;
  const text = file ? read(folder, file) : `By ${by}, under the ${license} licence: ${homepage}`;
  return `${name} ${version}\n\n${text.trim()}`;
}

/**
 * @param {import('rolldown').OutputChunk[]} chunks
 * @returns {string} our own licence, and those of the libraries and typefaces in the chunks
 */
export function noticesOf(chunks) {
  const modules = chunks.flatMap((chunk) =>
    Object.entries(chunk.modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? id : [])),
  );
  const folders = modules.flatMap((id) => {
    const [folder] = PACKAGE.exec(id) ?? [];
    // The checkout may itself lie in a node_modules folder.
    return folder && !root.startsWith(folder) ? folder : [];
  });
  const typefaces = readdirSync(join(root, 'licenses'))
    .map((file) => basename(file, '.txt'))
    .filter((name) => modules.some((id) => basename(id).startsWith(name)))
    .map((name) => `The typeface ${name}\n\n${read(root, 'licenses', `${name}.txt`).trim()}`);
  const libraries = [...new Set([...new Set(folders)].map(noticeOf))].toSorted();
  return `${[noticeOf(root), ...libraries, ...typefaces].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
