// Whether one file may take the place of another without anybody's work being lost.
import { MAZE_FORMAT, generateMaze, isSame } from '@pocket-arcade/core';
import { exportLevel, formatsFor } from './export.ts';
import type { Content, Level } from './files/level.ts';
import { LevelError } from './files/refusal.ts';
import { toText } from './files/text.ts';
import { identify } from './identify.ts';
import { importLevel, type Imported } from './import.ts';
import { isAsWritten } from './page/read.ts';

/** What `task` gives, or undefined if it throws. */
function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** Whether the file is its level and no more: no comment, caption, layer or tileset of someone's own. */
function holdsOnlyLevel(content: Content, { level, notes }: Imported): boolean {
  const source = identify(content);
  if (source.format === 'picture') return false;
  if (source.format === 'page') return isAsWritten(source.text, level);
  const text = toText(content);
  const json: unknown = attempt(() => JSON.parse(text));
  const isBare =
    source.format === 'drawing' ||
    source.format === 'table' ||
    (source.format === 'array' && json !== undefined) ||
    (source.format === 'level' && json !== undefined && !('$schema' in source.json));
  if (isBare) return notes.length === 0;
  return formatsFor(level).some((format) => exportLevel(level, format).text === text);
}

/** A generated maze is named after its seed, so one that nobody has changed can be made again. */
function isAsGenerated(level: Level): boolean {
  const [, seed] = /^Maze (-?\d+)$/.exec(level.name) ?? [];
  if (level.format !== MAZE_FORMAT || seed === undefined) return false;
  const plan = { seed: Number(seed), width: level.rows[0]?.length, height: level.rows.length };
  return isSame(
    level,
    attempt(() => generateMaze(plan)),
  );
}

/** Whether all that `part` says, `whole` says too. What is blank says nothing. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (part === null || part === undefined || part === '') return true;
  if (typeof part !== 'object' || typeof whole !== 'object' || whole === null) return part === whole;
  return Object.entries(part).every(([name, value]) => isWithin(value, Reflect.get(whole, name)));
}

/** A sentence on what would be lost if `fresh` were written over `old`, or null if nothing would. */
export function lostByReplacing(old: Content, fresh: Content): string | null {
  // With no file name, a level that has no name of its own gets a blank one.
  const read = (content: Content): Imported => importLevel(content, { fileName: '' });
  const more = 'It holds more than a level, such as comments, layers or a tileset, which would be lost.';
  let before: Imported;
  try {
    before = read(old);
  } catch (thrown) {
    const isLevel = thrown instanceof LevelError && (thrown.question ?? thrown.missing);
    return isLevel ? more : 'It is not a level, and would be lost.';
  }
  if (!holdsOnlyLevel(old, before)) return more;
  const after = attempt(() => read(fresh).level);
  if (after && (isWithin({ ...before.level, version: null }, after) || isAsGenerated(before.level)))
    return null;
  return 'It holds a level that differs from the new one, and would be lost.';
}
