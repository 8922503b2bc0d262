import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '@pocket-arcade/levels';

export const STANDARD_STREAM = '-';

export function tell(file: string, notes: readonly string[]): void {
  for (const note of notes) console.error(`${file}: note: ${note}`);
}

/** Reads no more than one byte past the limit, which is enough to refuse the file. */
export async function load(
  path: string,
  mostBytes: number,
): Promise<{ fileName: string; bytes: Uint8Array }> {
  const fileName = path === STANDARD_STREAM ? 'standard input' : path;
  const stream = createReadStream(path, { end: mostBytes, ...(path === STANDARD_STREAM && { fd: 0 }) });
  const bytes = await buffer(stream).catch((thrown: unknown) => {
    throw new Error(`${fileName}: The file cannot be read: ${messageOf(thrown)}.`);
  });
  return { fileName, bytes };
}

/** Writes each file beside its place first, and moves them in only when all are whole. */
export function writeWhole(files: readonly { path: string; content: string | Uint8Array }[]): void {
  const moves = files.map(({ path, content }) => {
    const old = existsSync(path) ? statSync(path) : undefined;
    if (old && !old.isFile()) throw new Error(`${path} is not a plain file. Use - for standard output.`);
    const target = old ? realpathSync(path) : path;
    return {
      target,
      draft: join(dirname(target), `.${basename(target)}.${process.pid}.part`),
      content,
      mode: old?.mode,
    };
  });
  try {
    for (const { draft, content, mode } of moves) writeFileSync(draft, content, { mode });
    for (const { draft, target } of moves) renameSync(draft, target);
  } finally {
    for (const { draft } of moves) rmSync(draft, { force: true });
  }
}
