import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Served extends Disposable {
  origin: string;
}

/** Serves a folder on a free loopback port. */
export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Served> {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    if (request.url === '/favicon.ico') response.writeHead(204).end();
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
