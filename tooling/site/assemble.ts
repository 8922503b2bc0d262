// Puts the exported portfolio at the root of site/, beside the editor and the catalog.
import { cpSync, rmSync } from 'node:fs';
import { root } from '../workspace.ts';

rmSync(`${root}/site/_next`, { recursive: true, force: true });
cpSync(`${root}/apps/portfolio/out`, `${root}/site`, { recursive: true });
