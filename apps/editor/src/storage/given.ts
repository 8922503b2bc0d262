// The files that someone chooses, drops or pastes.
import { LevelError } from '@pocket-arcade/levels';

export interface Given {
  /** With the folders that it came in, if any. */
  path: string;
  file: Blob;
  handle?: FileSystemFileHandle;
}

const MOST = { files: 10_000, megabytes: 256 };

/** Counts files before they are read, and throws as soon as they are too many or too large. */
export function createTally(): (bytes: number) => void {
  const sum = { files: 0, bytes: 0 };
  return (bytes) => {
    if (++sum.files > MOST.files) throw new LevelError(`That is past the limit of ${MOST.files} files.`);
    if ((sum.bytes += bytes) > MOST.megabytes * 2 ** 20)
      throw new LevelError(`That is past the limit of ${MOST.megabytes} MB in all.`);
  };
}

/** What systems and tools leave in a folder. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/.test(path);
}

export function fromFiles(files: Iterable<File & { handle?: FileSystemFileHandle }>): Given[] {
  return Array.from(files, (file) => ({
    path: file.webkitRelativePath || file.name,
    file,
    handle: file.handle,
  }));
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<Given> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  // A folder gives its entries a few at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return;
    for (const each of entries) if (!isClutter(each.name)) yield* filesUnder(each);
  }
}

/** To be called during the drop or the paste, after which the browser empties it. */
export async function fromTransfer({ items, files }: DataTransfer): Promise<Given[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return fromFiles(files);
  const tally = createTally();
  const given: Given[] = [];
  for (const entry of entries) {
    for await (const each of filesUnder(entry)) {
      tally(0);
      given.push(each);
    }
  }
  return given;
}

/** Not every browser can send a handle to a worker. */
export function withoutHandles(given: readonly Given[]): Given[] {
  return given.map(({ path, file }) => ({ path, file }));
}
