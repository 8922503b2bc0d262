// What holds for every request: its base path, its origin, and the form of a refusal.
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { Refusal } from '../refusal.ts';
import type { Service } from '../service.ts';
import type { FullSettings } from '../settings.ts';
import { createRoutes, type Routes } from './routes.ts';

const PREFLIGHT_SECONDS = 7200;
const FAILURE_SECONDS = 5;

/** A route is known by how its path ends, so the handler needs no telling where it is mounted. */
const ROUTE = /^.*(\/(?:tickets|scores|replays\/[^/]+|scores\/[^/]+\/[^/]+))\/?$/;

function answer({ status, message, retrySeconds }: Refusal): Response {
  const headers = retrySeconds === undefined ? undefined : { 'retry-after': String(retrySeconds) };
  return Response.json({ error: message }, { status, headers });
}

export function createApp(settings: FullSettings, open: () => Promise<Service>): Routes {
  const app: Routes = new Hono({ getPath: ({ url }) => ROUTE.exec(new URL(url).pathname)?.[1] ?? '/' });

  app.use(async (context, next) => {
    if (context.env.trust === 'stranger')
      throw new Refusal(
        403,
        "This server does not answer pages of that site. Its owner can add the site's origin.",
      );
    await next();
    // A list is out of date at once, and a replay that is hidden must be gone at once.
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
  });
  app.use(
    cors({
      origin: (origin) => origin,
      allowMethods: ['GET', 'POST'],
      exposeHeaders: ['Retry-After'],
      credentials: true,
      maxAge: PREFLIGHT_SECONDS,
    }),
  );
  app.route('/', createRoutes(settings, open));

  app.notFound(() =>
    answer(
      new Refusal(
        404,
        'This server answers POST /tickets, POST /scores, GET /scores/:game/:board and GET /replays/:id.',
      ),
    ),
  );
  app.onError((error) => {
    if (error instanceof Refusal) return answer(error);
    settings.onError(error);
    return answer(new Refusal(503, 'The server cannot do that just now.', FAILURE_SECONDS));
  });
  return app;
}
