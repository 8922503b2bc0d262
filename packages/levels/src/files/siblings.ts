// The files that a map refers to. A file names them, so a name is never trusted to stay in the folder.
import type { Content, FindSibling, ImportSettings } from './level.ts';
import { checkBytes } from './limits.ts';
import { LevelError } from './refusal.ts';

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function nameWithoutEnding(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w+$/, '');
}

const ABSOLUTE = /^([/\\]|\w+:)/;

/** The path from the map's folder, of one that is written in the file at `referrer`. */
export function resolvePath(referrer: string, written: string): string {
  if (ABSOLUTE.test(written)) return written;
  const steps: string[] = [];
  for (const step of [...referrer.split('/').slice(0, -1), ...written.split(/[/\\]/)]) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

function leavesFolder(path: string): boolean {
  return ABSOLUTE.test(path) || path.split('/')[0] === '..';
}

function finderIn(files: Record<string, Content>): FindSibling {
  const byPath = new Map<string, Content>();
  const byName = new Map<string, Content | undefined>();
  for (const [path, content] of Object.entries(files)) {
    byPath.set(resolvePath('', path), content);
    byName.set(baseName(path), byName.has(baseName(path)) ? undefined : content);
  }
  const meant = new Map<string, string>();
  return (path) => {
    if (byPath.has(path)) return byPath.get(path);
    // One file cannot stand for two of its name in different folders.
    const name = baseName(path);
    if (!meant.has(name)) meant.set(name, path);
    return meant.get(name) === path ? byName.get(name) : undefined;
  };
}

/** Finds siblings by paths that `resolvePath` gave. They share one limit with the map, of `mapBytes`. */
export function createFinder(siblings: ImportSettings['siblings'] = {}, mapBytes: number): FindSibling {
  const find: FindSibling =
    typeof siblings === 'function'
      ? (path) => (leavesFolder(path) ? undefined : siblings(path))
      : finderIn(siblings);
  let bytes = mapBytes;
  return (path) => {
    const content = find(path);
    bytes += content?.length ?? 0;
    checkBytes(bytes, 'The file, with those that it refers to,');
    return content;
  };
}

const LONGEST_PATH = 260;

/** The start of a sentence, such as `The tileset "a.tsx" was not found`. */
export function notFound(what: string, path: string): string {
  const why = leavesFolder(path) ? 'is outside the folder, where nothing is read' : 'was not found';
  return `The ${what} ${JSON.stringify(path.slice(-LONGEST_PATH))} ${why}`;
}

export function missingSibling(what: string, path: string): LevelError {
  return new LevelError(`${notFound(what, path)}, and it is needed.`, { missing: path });
}
