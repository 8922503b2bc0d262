import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { root } from '../../workspace.ts';

/** The peers are no dependency of the workspace, so that only a benchmark downloads them. */
export const PEERS = { 'box2d3-wasm': '5.2.0', 'matter-js': '0.20.0' } as const;

const FOLDER = `${root}/.cache/bench`;

function isInstalled(name: string, version: string): boolean {
  const manifest = `${FOLDER}/node_modules/${name}/package.json`;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

/** Gives a peer's default export, after installing the peers if they are not there. */
export async function importPeer<Peer>(name: keyof typeof PEERS): Promise<Peer> {
  mkdirSync(FOLDER, { recursive: true });
  if (!isInstalled(name, PEERS[name])) {
    writeFileSync(`${FOLDER}/package.json`, JSON.stringify({ private: true, dependencies: PEERS }));
    execSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: FOLDER, stdio: 'inherit' });
  }
  // A module in that folder resolves the name as any user of the package would.
  const entry = `${FOLDER}/${name}.mjs`;
  writeFileSync(entry, `export { default } from '${name}';\n`);
  return ((await import(pathToFileURL(entry).href)) as { default: Peer }).default;
}
