// Both tarballs as a user installs them, on the system's own Node, which may be the oldest that we support.
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import which from 'which';
import { startServer } from '../../packages/server/tests/command.ts';
import { visit } from '../../packages/server/tests/visitor.ts';
import { root } from '../workspace.ts';
import { createApp, run, tarball, typeCheck } from './host-app.ts';
import { filesOfPage } from './manual.ts';
import { packServer } from './pack-server.ts';

const node = which.sync('node', { all: true }).at(-1);
const examples = filesOfPage('docs/server.md');
const manifestOf = (name) =>
  JSON.parse(readFileSync(join(app, 'node_modules', name, 'package.json'), 'utf8'));

// Next follows links only within one workspace, and the workspace's own copy of it saves an install.
mkdirSync(join(root, '.cache'), { recursive: true });
const app = mkdtempSync(join(root, '.cache/server-'));

beforeAll(async () => {
  packServer(app);
  const packages = [await tarball(), ...globSync(`${app}/*.tgz`)];
  await createApp(app, '--omit=peer', '--no-package-lock', '--no-audit', ...packages);
});
afterAll(() => rmSync(app, { recursive: true }));

test('the server is a package apart, which takes only the public entries of its peer', async () => {
  const [peer, server] = ['pocket-arcade', 'pocket-arcade-server'].map(manifestOf);
  expect(server.peerDependencies).toEqual({ 'pocket-arcade': `^${peer.version}` });
  const shared = Object.keys(server.dependencies).filter((name) => name in peer.dependencies);
  expect(shared).toEqual(['commander', 'valibot']);
  expect(existsSync(join(app, 'node_modules/pocket-arcade/dist/server'))).toBe(false);

  const code = globSync(`${app}/node_modules/pocket-arcade-server/dist/**/*.{js,ts}`).map((file) =>
    readFileSync(file, 'utf8'),
  );
  const imported = [...code.join().matchAll(/(?:from |import\()['"]((?:@[^/]+\/)?[^.][^'"]*)/g)].map(
    ([, name]) => name,
  );
  const libraries = imported
    .filter((name) => !name.startsWith('node:'))
    .map((name) => name.replace('hono/cors', 'hono'));
  expect(new Set(libraries)).toEqual(
    new Set([...Object.keys(server.dependencies), 'pocket-arcade/core', 'pocket-arcade/titles']),
  );

  writeFileSync(
    join(app, 'typed/route.ts'),
    `import { createHandler, type Settings } from 'pocket-arcade-server';
    const settings: Settings = { identify: async ({ headers }) => headers.get('x-user'), limits: { checkSeconds: 5 } };
    export const GET: (request: Request, context: { params: Promise<object> }) => Promise<Response> = createHandler(settings);
    // @ts-expect-error
    createHandler({ workers: 'two' });`,
  );
  await typeCheck(app);
});

test('the command starts with no setting, and a Next route with none takes its ticket and its database', async () => {
  const command = join(app, 'node_modules/.bin/pocket-arcade-server');
  await using server = await startServer(node, [command, '--port', '0'], app);
  const direct = visit(fetch, server.url);
  const score = await direct.play({ player: 'secret' });
  expect(
    (await direct.post('/scores', { ...score, replay: { ...score.replay, ticks: 0, changes: [] } })).body,
  ).toEqual({
    error: 'The run is unfinished: the replay stops before an ending.',
  });
  const port = new URL(server.url).port;
  await expect(run(app, node, command, '--port', port)).rejects.toThrow(`Port ${port} is in use.`);

  for (const name of ['next', 'react', 'react-dom'])
    symlinkSync(
      realpathSync(join(root, 'apps/portfolio/node_modules', name)),
      join(app, 'node_modules', name),
    );
  const route = join(app, 'app/api/arcade/[...path]');
  mkdirSync(route, { recursive: true });
  // The manual's route, an hour ahead, so that the run has had time to be played.
  const later = 'createHandler({ now: () => Date.now() + 3_600_000 })';
  writeFileSync(join(route, 'route.js'), examples['route.js'].replace('createHandler()', later));
  rmSync(join(app, 'tsconfig.json'));
  rmSync(join(app, 'typed'), { recursive: true });
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const next = join(app, 'node_modules/next/dist/bin/next');
  const { stdout, stderr } = await run(app, node, next, 'build');
  expect(stdout + stderr).not.toMatch(/warning/i);

  await using site = await startServer(node, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], app);
  const routed = visit(fetch, `${site.url}/api/arcade`);
  const zipped = gzipSync(JSON.stringify({ ...score, name: 'Ada' }));
  const { status, body } = await routed.post('/scores', zipped, {
    origin: site.url,
    'content-encoding': 'gzip',
  });
  expect(status).toBe(201);
  expect((await routed.get(`/replays/${body.id}`)).body).toEqual(score.replay);
  expect((await direct.get(`/scores/bubbles/${body.board}?player=secret`)).body).toEqual([
    { id: body.id, name: 'Ada', score: score.replay.result.milliseconds, rank: 1, you: true },
  ]);

  writeFileSync(join(app, 'arcade.config.mjs'), examples['arcade.config.mjs']);
  cpSync(join(root, 'packages/levels/src/samples/quest-v1.json'), join(app, 'my-world.json'));
  expect((await run(app, node, command, 'list', '--config', 'arcade.config.mjs')).stdout).toContain(body.id);
});
