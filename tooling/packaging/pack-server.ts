// Builds `pocket-arcade-server` from packages/server, and packs it.
import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../workspace.ts';

interface Manifest {
  name: string;
  version: string;
  description: string;
  license: string;
  engines: object;
  dependencies: Record<string, string>;
}

const source = join(root, 'packages/server');

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function run(command: string, cwd: string): void {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: 'inherit' });
  if (status !== 0) throw new Error(`${command} failed.`);
}

export function pack(folder: string, release: string): void {
  run(`npm pack --silent --pack-destination "${release}"`, folder);
}

/** Points the server at its peer's public entries, and at the `.js` of each `.ts` that it names. */
function relink(code: string): string {
  return code
    .replaceAll("'@pocket-arcade/core'", "'pocket-arcade/core'")
    .replaceAll("'@pocket-arcade/core/titles'", "'pocket-arcade/titles'")
    .replaceAll(/(?<=['"]\.\.?\/[\w./-]+)\.ts(?=['"])/g, '.js');
}

/** The two packages are released together, so the server has the version of its peer. */
function serverManifest(): object {
  const { name, version, license, engines } = manifestOf(root);
  const { description, dependencies } = manifestOf(source);
  return {
    name: `${name}-server`,
    version,
    description,
    license,
    type: 'module',
    bin: { [`${name}-server`]: 'dist/command/main.js' },
    exports: { '.': './dist/index.js', './package.json': './package.json' },
    dependencies: Object.fromEntries(
      Object.entries(dependencies).filter(([, range]) => !range.startsWith('workspace:')),
    ),
    peerDependencies: { [name]: `^${version}` },
    engines,
  };
}

function buildServer(folder: string): void {
  const dist = join(folder, 'dist');
  run(`"${join(root, 'node_modules/.bin/tsc')}" --project tsconfig.build.json --outDir "${dist}"`, source);
  for (const file of globSync('**/*.{js,ts}', { cwd: dist }).map((name) => join(dist, name)))
    writeFileSync(file, relink(readFileSync(file, 'utf8')));
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(serverManifest(), null, 2)}\n`);
  cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
  cpSync(join(root, 'docs/server.md'), join(folder, 'README.md'));
}

export function packServer(release: string): void {
  const staging = mkdtempSync(join(tmpdir(), 'pocket-arcade-server-'));
  try {
    buildServer(staging);
    pack(staging, release);
  } finally {
    rmSync(staging, { recursive: true });
  }
}
