// Packs `pocket-arcade` and `pocket-arcade-server` into release/, or into the folder that is named.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from '../workspace.ts';
import { pack, packServer } from './pack-server.ts';

const release = resolve(root, process.argv[2] ?? 'release');
mkdirSync(release, { recursive: true });
pack(root, release);
packServer(release);
