// What several test files need, and is dear to make: the first to ask makes it, and the others wait.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const RUN_FOLDER = 'POCKET_ARCADE_TEST_RUN';

/** A folder for this process and for all that it starts, until it exits. Vitest's own process asks first. */
export function runFolder(): string {
  const inherited = process.env[RUN_FOLDER];
  if (inherited) return inherited;
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-run-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return (process.env[RUN_FOLDER] = folder);
}

/** Gives the folder that `make` has filled. If it failed, every caller gets its error. */
export async function madeOnce(name: string, make: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(runFolder(), name);
  const [done, failed] = [`${folder}.done`, `${folder}.failed`];
  // Only the call that creates the folder is told its path.
  if (mkdirSync(folder, { recursive: true })) {
    await make(folder).then(
      () => writeFileSync(done, ''),
      (error: unknown) => writeFileSync(failed, String(error)),
    );
  }
  while (!existsSync(done)) {
    if (existsSync(failed)) throw new Error(readFileSync(failed, 'utf8'));
    await sleep(200);
  }
  return folder;
}
