import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { EXTENSIONS, exportLevel, formatsFor, type Format } from '../export.ts';
import type { ImportSettings, Level } from '../files/level.ts';
import { MOST_BYTES } from '../files/limits.ts';
import { LevelError, messageOf, within } from '../files/refusal.ts';
import { importLevel } from '../import.ts';

const STANDARD_STREAM = '-';

function tell(file: string, notes: readonly string[]): void {
  for (const note of notes) console.error(`${file}: note: ${note}`);
}

export async function loadLevel(path: string, settings: ImportSettings): Promise<Level> {
  const fileName = path === STANDARD_STREAM ? 'standard input' : path;
  // One byte past the limit is enough to refuse the file.
  const stream = createReadStream(path, { end: MOST_BYTES, ...(path === STANDARD_STREAM && { fd: 0 }) });
  const bytes = await buffer(stream).catch((thrown: unknown) => {
    throw new LevelError(`${fileName}: The file cannot be read: ${messageOf(thrown)}.`);
  });
  const { level, notes } = importLevel(bytes, { ...settings, fileName });
  tell(fileName, notes);
  return level;
}

/** Writes each file beside its place first, and moves them in only when all are whole. */
function writeWhole(files: readonly { path: string; content: string | Uint8Array }[]): void {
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

export function saveLevel(level: Level, path: string, asked?: Format): void {
  const extension = path === STANDARD_STREAM ? EXTENSIONS.json : extname(path).toLowerCase();
  const format = asked ?? formatsFor(level).find((each) => EXTENSIONS[each] === extension);
  if (!format) {
    const endings = formatsFor(level).map((each) => EXTENSIONS[each]);
    throw new LevelError(
      `${path}: The name does not say what to write. End it in ${endings.join(', ')}, or use --to.`,
    );
  }
  const { text, companions, notes } = within(path, () => exportLevel(level, format));
  if (path === STANDARD_STREAM) {
    process.stdout.write(text);
    tell('standard output', [
      ...notes,
      ...companions.map(({ name }) => `${name} was not written. Write to a file to get it.`),
    ]);
    return;
  }
  const beside = companions.map(({ name, bytes }) => ({ path: join(dirname(path), name), content: bytes }));
  within(`${path}: Nothing was written`, () => writeWhole([...beside, { path, content: text }]));
  tell(path, [...notes, ...companions.map(({ name }) => `${name} was written beside it.`)]);
}
