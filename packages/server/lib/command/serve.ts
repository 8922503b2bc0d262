// The thread that listens. It serves until it gets a message, and then finishes what it has begun.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { getRequestListener } from '@hono/node-server';
import { createHandler } from '../handler.ts';
import { sweep } from '../heap.ts';
import { isPostgres } from '../store/open.ts';
import { settingsOf, type Flags } from './config.ts';

const SWEEP_MILLISECONDS = 10;
const PROXY_ADVICE =
  'A request came through a proxy. Until --proxies says how many are yours, all its visitors share one set of limits.';

async function serve(flags: Flags, starter: MessagePort): Promise<void> {
  const settings = await settingsOf(flags);
  const handler = createHandler(settings);
  let needsAdvice = settings.proxies === 0;
  const listener = getRequestListener((request, { incoming }) => {
    if (needsAdvice && request.headers.has('x-forwarded-for')) {
      needsAdvice = false;
      console.warn(PROXY_ADVICE);
    }
    return handler.from(incoming.socket.remoteAddress, request);
  });
  const server = createServer((incoming, outgoing) => void listener(incoming, outgoing));
  setInterval(sweep, SWEEP_MILLISECONDS).unref();

  try {
    await handler.ready();
    await once(server.listen(flags.port, flags.host), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`Port ${flags.port} is in use. Give another with --port.`)
        : error;
    });
    const { address, port } = server.address() as AddressInfo;
    const host = address.includes(':') ? `[${address}]` : address;
    const kept = isPostgres(settings.database) ? 'PostgreSQL' : resolve(settings.database);
    console.log(`Scores are served at http://${host}:${port} and kept in ${kept}`);
    await once(starter, 'message');
    await new Promise((closed) => server.close(closed));
  } finally {
    await handler.close();
  }
}

if (parentPort) {
  await serve(workerData as Flags, parentPort);
  // The owner's config may hold connections or timers of its own.
  process.exit();
}
