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
import { STANDARD_STREAM, load, tell, writeWhole } from './disk.ts';

export async function loadLevel(path: string, settings: ImportSettings): Promise<Level> {
  const { fileName, bytes } = await load(path, MOST_BYTES);
  const { level, notes } = importLevel(bytes, { ...settings, fileName });
  tell(fileName, notes);
  return level;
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
