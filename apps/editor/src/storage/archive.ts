// All of someone's levels as one file: a zip of ordinary level files, each of which a game takes as it is.
import { LevelError, exportLevel, type Level } from '@pocket-arcade/levels';
import { strToU8, unzipSync, zipSync } from 'fflate';

export function fileNameOf({ name }: Level, extension: string): string {
  return (
    (name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'level') + extension
  );
}

export function writeArchive(levels: readonly Level[]): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  for (const level of levels) {
    let name = fileNameOf(level, '.json');
    for (let number = 2; name in files; number++) name = fileNameOf(level, `-${number}.json`);
    files[name] = strToU8(exportLevel(level).text);
  }
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

/** `admit` hears of each file before it is inflated, and may pass over it or throw. */
export function readArchive(
  bytes: Uint8Array,
  admit: (path: string, bytes: number) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, {
      filter: ({ name, originalSize }) => !name.endsWith('/') && admit(name, originalSize),
    });
  } catch (thrown) {
    throw thrown instanceof LevelError ? thrown : new LevelError('The zip is damaged, or was cut short.');
  }
}
