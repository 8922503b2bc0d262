import { dirname, extname, join } from 'node:path';
import {
  EXTENSIONS,
  FORMATS,
  LevelError,
  MOST_BYTES,
  exportLevel,
  formatsFor,
  importLevel,
  within,
  writePage,
  type Format,
  type ImportSettings,
  type Level,
} from '@pocket-arcade/levels';
import { STANDARD_STREAM, load, siblingsOf, tell } from './disk.ts';
import { describeGuess, howToAnswer } from './flags.ts';
import { playerOf } from './shipped.ts';
import { writeFiles, type Permission } from './write.ts';

export async function loadLevel(path: string, settings: ImportSettings): Promise<Level> {
  const { fileName, bytes } = await load(path, MOST_BYTES);
  try {
    const { level, notes, guesses } = importLevel(bytes, {
      ...settings,
      fileName,
      siblings: siblingsOf(path),
    });
    tell(fileName, [...notes, ...guesses.map(describeGuess)]);
    return level;
  } catch (thrown) {
    if (!(thrown instanceof LevelError) || !thrown.question) throw thrown;
    throw new LevelError(`${thrown.message} ${howToAnswer(thrown.question)}`, thrown);
  }
}

/** A page is no format of the library's, as it needs its game's script from the disk. */
type Target = Format | 'html';

export const TARGETS: readonly Target[] = [...FORMATS, 'html'];
const ENDINGS: Record<Target, string> = { ...EXTENSIONS, html: '.html' };

export interface Saving extends Permission {
  /** The format, if not the one that the name's ending says. */
  to?: Target;
}

export async function saveLevel(level: Level, path: string, saving: Saving): Promise<void> {
  const extension = path === STANDARD_STREAM ? EXTENSIONS.json : extname(path).toLowerCase();
  const targets: Target[] = [...formatsFor(level), 'html'];
  // A format for the other kind of level is refused by its writer, which says so.
  const format = saving.to ?? [...targets, ...TARGETS].find((each) => ENDINGS[each] === extension);
  if (!format) {
    const endings = targets.map((each) => ENDINGS[each]);
    throw new LevelError(
      `${path}: The name does not say what to write. End it in ${endings.join(', ')}, or use --to.`,
    );
  }
  const { text, companions, notes } = within(path, () =>
    format === 'html' ? writePage(level, playerOf(level)) : exportLevel(level, format),
  );
  if (path === STANDARD_STREAM) {
    process.stdout.write(text);
    tell('standard output', [
      ...notes,
      ...companions.map(({ name }) => `${name} was not written. Write to a file to get it.`),
    ]);
    return;
  }
  const beside = companions.map(({ name, bytes }) => ({ path: join(dirname(path), name), content: bytes }));
  await writeFiles([...beside, { path, content: text }], saving);
  tell(path, [...notes, ...companions.map(({ name }) => `${name} was written beside it.`)]);
}
