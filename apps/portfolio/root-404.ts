// A host serves the 404 page at any address, where relative ones lead nowhere. Unless BASE_PATH has given
// it absolute ones, it is told that the site stands at the root.
import { readFileSync, writeFileSync } from 'node:fs';

const PAGE = 'out/404.html';

if (process.env['BASE_PATH'] === undefined)
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace('<head>', '<head><base href="/">'));
