import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a command from the given npm packages in the repository's root, and exits if it fails.
 * @param {string[]} packages
 * @param {string[]} command
 */
export function npx(packages, command) {
  const args = ['--yes', ...packages.flatMap((name) => ['-p', name]), '--', ...command];
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status } = spawnSync('npx', args, { cwd: root, stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}
