import { dirname, extname, join } from 'node:path';
import {
  EXTENSIONS,
  LevelError,
  MOST_BYTES,
  exportLevel,
  formatsFor,
  importLevel,
  within,
  type Format,
  type ImportSettings,
  type Level,
} from '@pocket-arcade/levels';
import { STANDARD_STREAM, load, siblingsOf, tell } from './disk.ts';
import { describeGuess, howToAnswer } from './flags.ts';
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

export interface Saving extends Permission {
  /** The format, if not the one that the name's ending says. */
  to?: Format;
}

export async function saveLevel(level: Level, path: string, saving: Saving): Promise<void> {
  const extension = path === STANDARD_STREAM ? EXTENSIONS.json : extname(path).toLowerCase();
  const format = saving.to ?? formatsFor(level).find((each) => EXTENSIONS[each] === extension);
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
  await writeFiles([...beside, { path, content: text }], saving);
  tell(path, [...notes, ...companions.map(({ name }) => `${name} was written beside it.`)]);
}
