// The peers are no dependency of the workspace, so that only a benchmark downloads them.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { root } from '../workspace.ts';

export const PEERS = {
  'box2d3-wasm': '5.2.0',
  'matter-js': '0.20.0',
  kaplay: '3001.0.19',
  kontra: '10.0.2',
  littlejsengine: '1.20.0',
  p5: '2.4.0',
  phaser: '4.3.0',
} as const;

export type PeerName = keyof typeof PEERS;

/** These have only named exports, of which a bundler keeps the ones that are used. */
const WITHOUT_DEFAULT = new Set<PeerName>(['kontra', 'littlejsengine']);

/** Installs a peer if it is not there, and gives the path of a module that has its exports. */
export function peerModule(name: PeerName): string {
  const folder = `${root}/.cache/bench/${name}-${PEERS[name]}`;
  const entry = `${folder}/entry.mjs`;
  if (existsSync(entry)) return entry;
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/package.json`,
    JSON.stringify({ private: true, dependencies: { [name]: PEERS[name] } }),
  );
  execSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
  // A module in that folder resolves the name as any user of the package would.
  writeFileSync(entry, `export ${WITHOUT_DEFAULT.has(name) ? '*' : '{ default }'} from '${name}';\n`);
  return entry;
}

export async function importPeer<Peer>(name: PeerName): Promise<Peer> {
  return ((await import(pathToFileURL(peerModule(name)).href)) as { default: Peer }).default;
}
