// Puts the exported portfolio at the root of site/, beside the editor, the catalog and the element.
import { cpSync, rmSync } from 'node:fs';
import { buildEmbed } from '../embed/embed.mjs';
import { root } from '../workspace.ts';

rmSync(`${root}/site/_next`, { recursive: true, force: true });
cpSync(`${root}/apps/portfolio/out`, `${root}/site`, { recursive: true });
await buildEmbed(`${root}/site/embed`);
