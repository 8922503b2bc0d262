import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../browser/chromium.ts';
import { serve } from '../browser/serve.ts';
import { complaintsOf, placesBeforeAndAfter } from '../browser/watch.ts';
import { componentName, needsThree, root, slugs } from '../workspace.ts';
import { copyCheckout, createApp, install, pack, run, serveApp, typeCheck } from './host-app.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-installed-'));
const checkout = join(scratch, 'checkout');
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * The TypeScript examples of some pages, by path. Each page has a folder, in which a block whose
 * first line is like `// rules.ts` has that name, so that the page's other blocks can import it.
 */
function examples(...patterns) {
  const files = globSync(patterns, { cwd: root }).flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/^```tsx?\n([^]*?)^```/gm)].map(([, code], index) => {
      const [, name = `${index}.tsx`] = /^\/\/ ([\w-]+\.tsx?)\n/.exec(code) ?? [];
      return [`typed/${basename(page)}/${name}`, code];
    }),
  );
  // An example may import a level of the reader's own.
  const levels = Object.entries({ 'my-maze.json': 'maze-v1.json', 'my-world.json': 'quest-v1.json' }).flatMap(
    ([name, sample]) =>
      files.map(([path]) => [
        join(dirname(path), name),
        readFileSync(join(root, 'packages/levels/src/samples', sample)),
      ]),
  );
  return Object.fromEntries([...levels, ...files]);
}

/** The examples that the catalog's guides run and show, by path. */
function guideExamples() {
  const folder = join(root, 'apps/storybook/src/guides');
  return Object.fromEntries(
    globSync('*.{example.tsx,json}', { cwd: folder }).map((name) => [
      `typed/guides/${name}`,
      readFileSync(join(folder, name)),
    ]),
  );
}

function writeFiles(app, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(app, name)), { recursive: true });
    writeFileSync(join(app, name), text);
  }
}

function writeApp(app, titles) {
  const imports = titles
    .map((slug) => `import { ${componentName(slug)} } from 'pocket-arcade/${slug}';`)
    .join('\n');
  const files = {
    'app.js': `import { createElement } from 'react';
      ${imports}
      export const App = () => [${titles.map(componentName).join()}].map((Game, key) => createElement(Game, { key, seed: 1 }));`,
    'client.js': `import { createElement } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      import { App } from './app.js';
      hydrateRoot(document.querySelector('main'), createElement(App), { onRecoverableError: reportError });`,
    'server.js': `import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { playBack, record } from 'pocket-arcade/core';
      import { App } from './app.js';
      for (const slug of ${JSON.stringify(slugs())}) {
        await import('pocket-arcade/' + slug);
        const { rules, autopilot } = await import('pocket-arcade/core/' + slug);
        playBack(rules, record(rules, autopilot, { seed: 1, ticks: 60 }));
      }
      console.log(renderToString(createElement(App)));`,
    'typed/games.tsx': `${imports}
      export const games = [${titles.map((slug) => `<${componentName(slug)} seed={1} onEnd={({ replay }) => replay.ticks} />`).join()}];
      ${titles.map((slug) => `// @ts-expect-error\nvoid (<${componentName(slug)} volume="loud" />);`).join('\n')}`,
    ...examples('README.md', 'docs/*.md', 'packages/games/*/src/*.mdx'),
    ...guideExamples(),
  };
  writeFiles(app, files);
}

async function checkApp(app, titles) {
  writeApp(app, titles);
  await typeCheck(app);

  const { stdout: html, stderr } = await run(app, process.execPath, 'server.js');
  expect(stderr).toBe('');
  expect([...html.matchAll(/data-arcade="([\w-]+)"/g)].map(([, slug]) => slug)).toEqual(titles);

  writeFileSync(
    join(app, 'index.html'),
    `<!doctype html><main>${html.trim()}</main><script type="module" src="/client.js"></script>`,
  );
  using site = await serveApp(app);
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  const complaints = complaintsOf(page);
  await page.goto(site.origin);
  for (const slug of titles) {
    const game = page.locator(`[data-arcade=${slug}]`);
    await game.scrollIntoViewIfNeeded();
    await game.locator('.pa-primary').click();
    await game.locator('canvas').waitFor();
    const first = await game.locator('canvas').screenshot();
    await expect
      .poll(async () => first.equals(await game.locator('canvas').screenshot()), { timeout: 30_000 })
      .toBe(false);
    expect(await game.getAttribute('data-phase')).toMatch(/playing|ended/);
  }
  expect(complaints).toEqual([]);
}

beforeAll(() => copyCheckout(checkout));
afterAll(() => rmSync(scratch, { recursive: true }));

let tarball;
const packOnce = () => (tarball ??= pack(checkout));

const sources = {
  'a git URL': async () => `git+${pathToFileURL(checkout).href}`,
  'a tarball': packOnce,
};

describe.each(Object.keys(sources))('the package from %s, outside the checkout', (source) => {
  const app = join(scratch, source.replaceAll(' ', '-'));

  beforeAll(async () => {
    await createApp(app, await sources[source](), 'react@18.3', 'react-dom@18.3');
  });

  test.each(['18.3', '19'])(
    'type-checks, renders on a server and plays with React %s and without three',
    async (version) => {
      await install(app, ...['react', 'react-dom', '@types/react'].map((name) => `${name}@${version}`));
      expect(manifestOf(join(app, 'node_modules/react')).version).toMatch(new RegExp(`^${version}\\.`));
      expect(existsSync(join(app, 'node_modules/three'))).toBe(false);
      await checkApp(
        app,
        slugs().filter((slug) => !needsThree(slug)),
      );
    },
  );

  test('has a command that generates, converts and checks, and the same functions and a schema to import', async () => {
    const command = (...args) => run(app, join(app, 'node_modules/.bin/pocket-arcade'), ...args);
    expect((await command('--help')).stdout).toContain('Examples:');
    await command('generate', 'made.tmj', '--seed', '3');
    await command('convert', 'made.tmj', 'made.json');
    expect((await command('check', 'made.json')).stdout).toContain('playable, and fair');
    const script = `import { checkMaze, readMaze } from 'pocket-arcade/levels';
      import schema from 'pocket-arcade/levels/maze.schema.json' with { type: 'json' };
      import made from './made.json' with { type: 'json' };
      console.log(checkMaze(readMaze(made)).fair, schema.title);`;
    expect((await run(app, process.execPath, '--input-type=module', '-e', script)).stdout).toBe(
      'true Pocket Arcade maze\n',
    );
  });

  test("begins each title with 'use client', and holds no tests or stories", () => {
    const dist = join(app, 'node_modules/pocket-arcade/dist');
    for (const slug of slugs())
      expect(readFileSync(join(dist, 'games', slug, 'src/index.js'), 'utf8')).toMatch(/^['"]use client/);
    expect(globSync('**/{*.test,*.stories,poses,review}.*', { cwd: dist })).toEqual([]);
  });
});

test('the 3D titles play once the host has installed three and fiber', async () => {
  const app = join(scratch, 'a-tarball');
  await install(app, 'three', '@react-three/fiber');
  expect(slugs().filter(needsThree)).not.toEqual([]);
  await checkApp(app, slugs().filter(needsThree));
});

test('the example of docs/new-game.md builds against the tarball and is played to its end', async () => {
  const app = join(scratch, 'new-game');
  // As under pnpm, the package's own dependencies are out of the app's reach.
  const packages = [await packOnce(), 'react@19', 'react-dom@19', '@types/react@19'];
  await createApp(app, '--install-strategy=shallow', ...packages);
  expect(existsSync(join(app, 'node_modules/valibot'))).toBe(false);
  writeFiles(app, {
    ...examples('docs/new-game.md'),
    'index.html': '<!doctype html><main></main><script type="module" src="/client.js"></script>',
    'client.js': `import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Page } from './typed/new-game.md/page.tsx';
      createRoot(document.querySelector('main')).render(createElement(Page));`,
  });
  await typeCheck(app);

  using site = await serveApp(app);
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 500, height: 500 } });
  const complaints = complaintsOf(page);
  await page.goto(site.origin);
  const game = page.locator('[data-arcade]');
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  expect(await game.locator('.pa-hints').textContent()).toMatch(/^\d touched$/);
  const { x, y, width, height } = await game.locator('.pa-scene').boundingBox();
  for (let stroke = 0; (await game.getAttribute('data-phase')) === 'playing'; stroke++) {
    await page.mouse.move(x + 1 + (stroke % 2) * (width - 2), y + 1 + ((stroke * 13) % (height - 2)));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  expect(await game.locator('.pa-heading').textContent()).toBe('You Win!');
  expect(await game.getByRole('textbox', { name: 'Your name' }).isVisible()).toBe(true);
  expect(complaints).toEqual([]);
});

test('a one-page Astro site builds from the tarball, and hydrates with no warning or shift', async () => {
  const app = join(scratch, 'astro');
  await createApp(app, await packOnce(), 'astro@7.5.3', '@astrojs/react@7.1.9', 'react@19', 'react-dom@19');
  writeFiles(app, {
    'astro.config.js': `import react from '@astrojs/react'; export default { integrations: [react()] };`,
    'src/pages/index.astro': /^```astro\n([^]*?)^```/m.exec(
      readFileSync(join(root, 'docs/embedding.md'), 'utf8'),
    )[1],
  });
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  await run(app, join(app, 'node_modules/.bin/astro'), 'build');

  using site = await serve(join(app, 'dist'));
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 500, height: 700 } });
  const complaints = complaintsOf(page);
  await page.goto(site.origin);
  const { before, after } = await placesBeforeAndAfter(page);
  expect(after).toHaveLength(3);
  expect(after).toEqual(before);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  expect(await page.getAttribute('[data-arcade]', 'data-phase')).toBe('playing');
  expect(complaints).toEqual([]);
});
