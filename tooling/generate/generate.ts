// Measures the titles, and writes their sizes and options into the docs: `npm run generate`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { root } from '../workspace.ts';
import { SIZES_FILE, measureSizes } from './sizes.ts';
import { generatedPages } from './tables.ts';

writeFileSync(SIZES_FILE, JSON.stringify(await measureSizes()));
const pages = generatedPages();
for (const { path, wanted } of pages) writeFileSync(path, wanted);
execFileSync(`${root}/node_modules/.bin/oxfmt`, [SIZES_FILE, ...pages.map(({ path }) => path)]);
