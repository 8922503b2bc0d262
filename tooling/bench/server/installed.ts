// The server as a user has it: packed, installed, and run by its command.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../../packages/server/tests/command.ts';
import { createApp, run } from '../../packaging/host-app.ts';
import { root } from '../../workspace.ts';

export const APP: string = join(root, '.cache/bench/server');
export const WORKERS = 2;

/** One address sends everything here, so its rates are lifted. The last line that it prints is its most memory. */
const CONFIG = `let most = 0;
setInterval(() => (most = Math.max(most, process.memoryUsage.rss())), 50).unref();
process.on('exit', () => console.log(most));
export default { workers: ${WORKERS}, limits: { scoresAMinute: Infinity, requestsAMinute: Infinity } };`;

export interface Served extends AsyncDisposable {
  url: string;
  /** Stops it, and gives the most bytes that it held. */
  stop(): Promise<number>;
}

export async function installServer(): Promise<void> {
  const release = join(APP, 'release');
  rmSync(APP, { recursive: true, force: true });
  mkdirSync(release, { recursive: true });
  await run(root, process.execPath, 'tooling/packaging/packages.ts', release);
  await createApp(APP, ...readdirSync(release).map((name) => join(release, name)));
  writeFileSync(join(APP, 'config.js'), CONFIG);
}

export async function serve(database: string): Promise<Served> {
  const command = join(APP, 'node_modules/pocket-arcade-server/dist/command/main.js');
  const flags = ['--port', '0', '--config', 'config.js', '--database', database];
  const running = await startServer(process.execPath, [command, ...flags], APP);
  return { ...running, stop: async () => Number((await running.stop('SIGTERM')).lastLine) };
}
