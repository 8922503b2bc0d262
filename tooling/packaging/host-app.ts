// Someone else's app, outside the checkout, for tests of the installed package.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { serve, type Served } from '../browser/serve.ts';
import { madeOnce } from '../made-once.ts';
import { root } from '../workspace.ts';

/** What npm and pnpm set for this test run must not steer the host's own npm. */
const INHERITED =
  /^(npm_(package|lifecycle|command|config_(call|package|local_prefix))|NODE_ENV$|NODE_PATH$)/;

export function run(
  cwd: string,
  command: string,
  ...args: string[]
): Promise<{ stdout: string; stderr: string }> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  return promisify(execFile)(command, args, { cwd, env }).catch((error: Error & { stdout: string }) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

/** Makes a git repository of the working tree as it is, with nothing installed or built. */
async function copyCheckout(folder: string): Promise<void> {
  const isBuilt = (path: string): boolean =>
    /^(node_modules|\.git|\.turbo|\.cache|\.next|out)$/.test(basename(path)) ||
    ['dist', 'site', 'shots'].some((name) => path === join(root, name));
  cpSync(root, folder, { recursive: true, filter: (path) => !isBuilt(path) });
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
}

/** The folder of that repository, which all the tests of a run share. */
export function checkout(): Promise<string> {
  return madeOnce('checkout', copyCheckout);
}

/** The path of the package as `npm pack` writes it there. */
export async function tarball(): Promise<string> {
  const folder = await madeOnce('tarball', async (destination) =>
    run(await checkout(), 'npm', 'pack', '--silent', '--pack-destination', destination),
  );
  return join(folder, ...readdirSync(folder));
}

export async function install(app: string, ...packages: string[]): Promise<void> {
  await run(app, 'npm', 'install', '--prefer-offline', ...packages);
}

/** Whatever is put in the app's `typed` folder is what `typeCheck` checks. */
export async function createApp(app: string, ...packages: string[]): Promise<void> {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'nodenext',
    target: 'es2022',
    types: [],
  };
  mkdirSync(join(app, 'typed'), { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['typed'] }));
  await install(app, ...packages);
}

export async function typeCheck(app: string): Promise<void> {
  await run(app, join(root, 'node_modules/.bin/tsc'));
}

/** Bundles the app's index.html with React's development checks, and serves it under a strict CSP. */
export async function serveApp(app: string): Promise<Served> {
  await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { minify: false },
  });
  return serve(join(app, 'dist'), { 'Content-Security-Policy': "default-src 'self'" });
}
