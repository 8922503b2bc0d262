import { createApp } from './http/app.ts';
import { trustOf } from './http/origins.ts';
import { addressOf } from './http/visitors.ts';
import { Refusal } from './refusal.ts';
import { closeService, openService, type Service } from './service.ts';
import { readSettings, type Settings } from './settings.ts';

export interface Handler {
  /** Answers a request, under any base path. It takes nothing more, as each framework passes its own extras. */
  (request: Request): Promise<Response>;
  /** The same, for a host that knows the address of the connection. */
  from(address: string | undefined, request: Request): Promise<Response>;
  /** Opens the database now, or rejects with a sentence. Otherwise the first request does. */
  ready(): Promise<void>;
  /** Finishes the requests that are under way, and lets go of the database and the workers. */
  close(): Promise<void>;
}

/** Makes the score server as a Fetch handler. It opens nothing yet, so a build may import it. */
export function createHandler(given: Settings = {}): Handler {
  const settings = readSettings(given);
  const underWay = new Set<Promise<Response>>();
  let service: Promise<Service> | undefined;
  let isClosed = false;

  async function open(): Promise<Service> {
    if (isClosed) throw new Refusal(503, 'The server is stopping.', 1);
    service ??= openService(settings).catch((error: unknown) => {
      // A database that was down may be up for the next request.
      service = undefined;
      throw error;
    });
    return service;
  }

  const app = createApp(settings, open);

  function from(connection: string | undefined, request: Request): Promise<Response> {
    const address = addressOf(request, connection, settings.proxies);
    const response = Promise.resolve(
      app.fetch(request, { address, trust: trustOf(request, settings.origins) }),
    );
    underWay.add(response);
    return response.finally(() => underWay.delete(response));
  }

  return Object.assign((request: Request) => from(undefined, request), {
    from,
    async ready() {
      await open();
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(underWay);
      const opened = service;
      service = undefined;
      await opened?.then(closeService, () => {});
    },
  });
}
