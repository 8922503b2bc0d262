// Writes the page at the root of site/, which leads to its two parts.
import { writeFileSync } from 'node:fs';
import { root } from '../workspace.ts';

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pocket Arcade</title>
<style>
  :root { color-scheme: light dark; font: 18px/1.6 system-ui, sans-serif }
  main { max-width: 28em; margin: 20vh auto; padding: 0 1em }
</style>
<main>
  <h1>Pocket Arcade</h1>
  <p>Finished little games that drop into a React site as one tag.</p>
  <p><a href="storybook/">Play them in the catalog</a>, or <a href="editor/">draw a level of your own</a>.</p>
</main>
</html>
`;

writeFileSync(`${root}/site/index.html`, page);
