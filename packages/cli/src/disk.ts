import { createReadStream, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MOST_BYTES, messageOf } from '@pocket-arcade/levels';
import { globSync } from 'tinyglobby';

export const STANDARD_STREAM = '-';

/** An author's words, on one line and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, ' ');
}

export function tell(file: string, notes: readonly string[]): void {
  for (const note of notes) console.error(`${file}: note: ${printable(note)}`);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Reads no more than one byte past the limit, which is enough to refuse the file. */
export async function load(
  path: string,
  mostBytes: number,
): Promise<{ fileName: string; bytes: Uint8Array }> {
  const fileName = path === STANDARD_STREAM ? 'standard input' : path;
  if (path !== STANDARD_STREAM && isFolder(path))
    throw new Error(`${path}: This is a folder, and not a file.`);
  const stream = createReadStream(path, { end: mostBytes, ...(path === STANDARD_STREAM && { fd: 0 }) });
  const bytes = await buffer(stream).catch((thrown: unknown) => {
    throw new Error(`${fileName}: The file cannot be read: ${messageOf(thrown)}.`);
  });
  return { fileName, bytes };
}

/** Finds the plain files in a map's folder and below it. A link that leads out of it is not followed. */
export function siblingsOf(map: string): (path: string) => Uint8Array | undefined {
  return (path) => {
    if (map === STANDARD_STREAM) return undefined;
    const folder = realpathSync(dirname(map));
    if (!existsSync(join(folder, path))) return undefined;
    const real = realpathSync(join(folder, path));
    const way = relative(folder, real);
    if (isAbsolute(way) || way.split(sep)[0] === '..') return undefined;
    const stats = statSync(real);
    if (!stats.isFile()) return undefined;
    if (stats.size > MOST_BYTES) throw new Error(`${JSON.stringify(path)} is past the limit of 32 MB.`);
    return readFileSync(real);
  };
}

/** Windows's shells leave `*` to the program. A pattern that matches nothing stays, to be refused by name. */
export function expand(path: string): string[] {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const pattern = path.replaceAll(sep, '/').replaceAll(/[()[\]{}!]/g, '\\$&');
  const found = globSync(pattern, { absolute: isAbsolute(path), expandDirectories: false });
  return found.length > 0 ? found.toSorted() : [path];
}
