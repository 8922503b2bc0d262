import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Running extends AsyncDisposable {
  url: string;
  /** Gives its exit code, and the last line that it printed. */
  stop(signal: NodeJS.Signals): Promise<{ code: number | null; lastLine: string }>;
}

/** Starts a server in a process of its own, and waits until it prints where on loopback it is. */
export async function startServer(node: string, args: readonly string[], cwd?: string): Promise<Running> {
  const child = spawn(node, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  let lastLine = '';
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      lastLine = line;
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (address) resolve(address);
    });
    closed.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)), reject);
  });
  const stop: Running['stop'] = async (signal) => {
    child.kill(signal);
    await closed;
    return { code: child.exitCode, lastLine };
  };
  return { url, stop, [Symbol.asyncDispose]: () => stop('SIGKILL').then(() => {}) };
}
