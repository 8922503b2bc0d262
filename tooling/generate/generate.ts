// Measures the titles, and writes their sizes and their reference into the docs: `npm run generate`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { root } from '../workspace.ts';
import { referencePages } from './reference.ts';
import { SIZES_FILE, measureSizes } from './sizes.ts';
import { pagesWithTables } from './tables.ts';

const { values } = parseArgs({ options: { 'keep-sizes': { type: 'boolean' } } });
if (!values['keep-sizes']) writeFileSync(SIZES_FILE, JSON.stringify(await measureSizes()));
const pages = { ...pagesWithTables(), ...(await referencePages()) };
for (const [path, text] of Object.entries(pages)) writeFileSync(path, text);
execFileSync(`${root}/node_modules/.bin/oxfmt`, [SIZES_FILE, ...Object.keys(pages)]);
