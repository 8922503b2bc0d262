// Files that came together, and what each reads as. It runs in a worker, as a large one takes seconds.
import {
  LevelError,
  MOST_BYTES,
  importLevel,
  mainFiles,
  messageOf,
  within,
  type ImportSettings,
  type Imported,
  type Question,
} from '@pocket-arcade/levels';
import { hashIn, readHash } from '../share/link.ts';
import { levelTextIn } from '../share/snippet.ts';
import { readArchive } from './archive.ts';
import { createTally, isClutter, type Given } from './given.ts';

export interface Success extends Imported {
  /** Whether it is a file in our own format, which saving may replace. */
  isOurs: boolean;
  /** Whether it refers to a file that it could do without, and did. */
  lacksFile: boolean;
}

export interface Refusal {
  level?: undefined;
  message: string;
  question?: Question;
  missing?: string;
}

export type Outcome = Success | Refusal;

export interface Batch {
  /** Takes files, and what is in any zip among them. Gives the paths of those that are levels to open. */
  take(given: readonly Given[]): Promise<string[]>;
  /** Takes files that a level was found to need. */
  takeSiblings(given: readonly Given[]): Promise<void>;
  read(path: string, settings: ImportSettings): Promise<Outcome>;
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The way from the folder of one file to another. */
function wayTo(path: string, from: string): string {
  const [steps, folders] = [path.split('/'), from.split('/').slice(0, -1)];
  const parting = folders.findIndex((folder, index) => folder !== steps[index]);
  const shared = parting < 0 ? folders.length : parting;
  return '../'.repeat(folders.length - shared) + steps.slice(shared).join('/');
}

async function readOne(bytes: Uint8Array, settings: ImportSettings): Promise<Success> {
  const text = bytes.length > MOST_BYTES ? '' : new TextDecoder().decode(bytes);
  const linked = await readHash(hashIn(text) ?? '');
  if (linked) return { level: linked, notes: [], guesses: [], isOurs: false, lacksFile: false };
  const inSnippet = levelTextIn(text);
  const imported = importLevel(inSnippet ?? bytes, settings);
  return {
    ...imported,
    isOurs: inSnippet === null && !/^\s*</.test(text) && /"format"\s*:\s*"pocket-arcade\//.test(text),
    lacksFile: imported.notes.some((note) => /" (was not found|is outside the folder)/.test(note)),
  };
}

export function createBatch(): Batch {
  const mains = new Map<string, Uint8Array>();
  const siblings = new Map<string, Uint8Array>();
  const tally = createTally();

  function admit(path: string, bytes: number): boolean {
    if (!isClutter(path)) tally(bytes);
    return !isClutter(path);
  }

  async function load(given: readonly Given[]): Promise<Map<string, Uint8Array>> {
    const files = new Map<string, Uint8Array>();
    function add(path: string, bytes: Uint8Array): void {
      let free = path;
      for (let number = 2; files.has(free); number++) free = `${number}/${path}`;
      files.set(free, bytes);
    }
    for (const { path, file } of given) {
      // By its name, since a spreadsheet is a zip as well.
      const isZip = /\.zip$/i.test(path);
      // A little past the limit is enough for a reader to refuse it by name.
      const part = isZip ? file : file.slice(0, MOST_BYTES + 1);
      tally(part.size);
      const bytes = new Uint8Array(await part.arrayBuffer());
      if (!isZip) add(path, bytes);
      else
        for (const [inner, content] of Object.entries(within(path, () => readArchive(bytes, admit))))
          add(`${path}/${inner}`, content);
    }
    return files;
  }

  return {
    async take(given) {
      const files = await load(given);
      const paths = files.size > 1 ? mainFiles(Object.fromEntries(files)) : [...files.keys()];
      const isMain = new Set(paths);
      for (const [path, bytes] of files) (isMain.has(path) ? mains : siblings).set(path, bytes);
      return paths;
    },
    async takeSiblings(given) {
      for (const [path, bytes] of await load(given)) siblings.set(path, bytes);
    },
    async read(path, settings) {
      const near = Object.fromEntries([...siblings].map(([other, bytes]) => [wayTo(other, path), bytes]));
      try {
        const bytes = mains.get(path) ?? new Uint8Array();
        return await readOne(bytes, { ...settings, fileName: nameIn(path), siblings: near });
      } catch (thrown) {
        if (!(thrown instanceof LevelError)) return { message: messageOf(thrown) };
        return { message: thrown.message, question: thrown.question, missing: thrown.missing };
      }
    },
  };
}
