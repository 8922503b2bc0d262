// The one way in which any command writes: whole files or nothing, and never over someone's work.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MOST_BYTES, lostByReplacing, messageOf, within, type Content } from '@pocket-arcade/levels';

export interface Output {
  path: string;
  content: Content;
  /** A sentence on what would be lost of a file that is there, or null. Without it, that file is judged as a level. */
  lossOf?: (old: Buffer) => string | null;
}

export interface Permission {
  /** Whether to write over a file even if something in it would be lost. */
  force?: boolean;
  /** Whether folders that are missing are made. */
  makesFolders?: boolean;
}

/** `path` is the file itself, past any link. */
interface Move extends Output {
  old?: Stats;
}

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const ANYONE_MAY_WRITE = 0o222;

function isReadOnly(path: string, { mode }: Stats): boolean {
  try {
    accessSync(path, constants.W_OK);
    // The superuser has access to everything, so the mode has the last word.
    return (mode & ANYONE_MAY_WRITE) === 0;
  } catch {
    return true;
  }
}

/** What it takes to write a file. That is nothing, if it is there already. */
function plan(output: Output, { force, makesFolders }: Permission): Move[] {
  const { path, content, lossOf = (old) => lostByReplacing(old, content) } = output;
  if (!lstatSync(path, { throwIfNoEntry: false })) {
    if (!makesFolders && !existsSync(dirname(path))) throw new Error('Its folder does not exist.');
    return [{ path, content }];
  }
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old?.isFile()) throw new Error('It is not a plain file. Use - for standard output.');
  const bytes = old.size <= MOST_BYTES ? readFileSync(path) : undefined;
  if (bytes?.equals(Buffer.from(content))) return [];
  if (isReadOnly(path, old)) throw new Error('The file is read-only.');
  const loss = force || old.size === 0 ? null : bytes ? lossOf(bytes) : 'It is too large to be a level.';
  if (loss)
    throw new Error(
      `The file is already there. ${loss} Choose another name, or use --force to write over it.`,
    );
  return [{ path: realpathSync(path), content, old }];
}

function writeDraft(draft: string, { content, old }: Move): void {
  mkdirSync(dirname(draft), { recursive: true });
  writeFileSync(draft, content, { flag: 'wx', mode: old?.mode });
  if (!old) return;
  if (process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
  // The umask has had its say in the mode that the draft was made with.
  chmodSync(draft, old.mode);
}

/** Writes each file beside its place first, and moves them in only when all are whole. */
function moveIn(moves: readonly Move[]): void {
  const drafts = moves.map((move, index) => ({
    move,
    draft: join(dirname(move.path), `.pocket-arcade-${process.pid}-${index}.part`),
  }));
  try {
    for (const { draft, move } of drafts) writeDraft(draft, move);
    for (const { draft, move } of drafts) renameSync(draft, move.path);
  } catch (thrown) {
    for (const { draft } of drafts) rmSync(draft, { force: true });
    throw new Error(`${moves.at(-1)?.path}: Nothing was written: ${messageOf(thrown)}.`);
  }
}

export async function writeFiles(outputs: readonly Output[], permission: Permission): Promise<void> {
  const moves = outputs.flatMap((output) =>
    within(`${output.path}: Nothing was written`, () => plan(output, permission)),
  );
  // A signal that has a listener waits for the event loop, so Ctrl-C takes effect once no draft is left.
  for (const signal of INTERRUPTIONS) process.once(signal, () => process.kill(process.pid, signal));
  moveIn(moves);
  // The loop hears of signals between two turns.
  await nextTurn();
  await nextTurn();
}
