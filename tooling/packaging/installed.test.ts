import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { componentName } from '@pocket-arcade/core';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lightLaunchOptions } from '../browser/chromium.ts';
import { openChromiumTab } from '../browser/chromium-tab.ts';
import { firefoxPath, launchFirefox } from '../browser/firefox.ts';
import { serve } from '../browser/serve.ts';
import { complaintsOf, placesBeforeAndAfter } from '../browser/watch.ts';
import { hasWebKit, launchWebKit } from '../browser/webkit.ts';
import { samplesOf } from '../test-kit/stored.ts';
import { needsThree, root, slugs } from '../workspace.ts';
import { buildElementApps, exampleIn } from './element-apps.ts';
import { checkout, createApp, install, run, serveApp, tarball, typeCheck } from './host-app.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-installed-'));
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
  return withLevels(files);
}

/** The programs that the manual of an earlier release showed, by path. */
function releasedExamples(release, page = '') {
  const programs = JSON.parse(
    readFileSync(`${import.meta.dirname}/samples/programs-${release}.json`, 'utf8'),
  );
  const files = Object.entries(programs).filter(([path]) => path.startsWith(page));
  return withLevels(files.map(([path, code]) => [`typed/${release}/${path}`, code]));
}

/** An example may import a level of the reader's own. */
function withLevels(files) {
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
    'typed/element.tsx': `import 'pocket-arcade/element';
      export const game = <pocket-arcade game="ballz" seed={1} auto-start onarcade-end={({ detail }) => detail.replay.ticks} />;
      export const phase = document.querySelector('pocket-arcade')?.store?.getState().phase;
      // @ts-expect-error
      void (<pocket-arcade game="ballz" difficulty="absurd" />);`,
    ...examples('README.md', 'docs/*.md', 'packages/games/*/src/*.mdx'),
    ...guideExamples(),
    ...releasedExamples('0.2.0'),
  };
  writeFiles(app, files);
}

/** Runs in the page. A WebGL canvas can be read only in the frame that drew it. */
function nextPicture(canvas) {
  return new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL('image/jpeg'))));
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
  await using page = await browser.newPage({ viewport: { width: 360, height: 800 } });
  const complaints = complaintsOf(page);
  await page.goto(site.origin);
  for (const slug of titles) {
    const game = page.locator(`[data-arcade=${slug}]`);
    await game.scrollIntoViewIfNeeded();
    await game.locator('.pa-primary').click();
    await game.locator('canvas').first().waitFor();
    const first = await game.locator('canvas').first().evaluate(nextPicture);
    await expect
      .poll(async () => first === (await game.locator('canvas').first().evaluate(nextPicture)), {
        timeout: 30_000,
      })
      .toBe(false);
    expect(await game.getAttribute('data-phase')).toMatch(/playing|ended/);
  }
  expect(complaints).toEqual([]);
}

let browser;
beforeAll(async () => {
  browser = await chromium.launch(lightLaunchOptions());
});
afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

const appOf = (source) => join(scratch, source.replaceAll(' ', '-'));
const packageIn = (app) => join(app, 'node_modules/pocket-arcade');

describe.each([
  ['a git URL', '19', async () => `git+${pathToFileURL(await checkout()).href}`],
  ['a tarball', '18.3', tarball],
])('the package from %s, outside the checkout', (source, version, locate) => {
  const app = appOf(source);

  beforeAll(async () => {
    await createApp(
      app,
      await locate(),
      ...['react', 'react-dom', '@types/react'].map((name) => `${name}@${version}`),
    );
  });

  test(`type-checks, renders on a server and plays with React ${version} and without three`, async () => {
    expect(manifestOf(join(app, 'node_modules/react')).version).toMatch(new RegExp(`^${version}\\.`));
    expect(existsSync(join(app, 'node_modules/three'))).toBe(false);
    await checkApp(
      app,
      slugs().filter((slug) => !needsThree(slug)),
    );
  });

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

  test('makes a profile of a résumé, by the command and by the function', async () => {
    const resume = { basics: { name: 'Your Name', email: 'you@example.org', summary: '<p>A **game**</p>' } };
    writeFiles(app, { 'resume.json': JSON.stringify(resume) });
    const command = join(app, 'node_modules/.bin/pocket-arcade');
    expect((await run(app, command, 'profile', 'resume.json', 'profile.json')).stderr).toContain(
      'basics.email',
    );
    const script = `import { readProfile } from 'pocket-arcade/profile';
      import resume from './resume.json' with { type: 'json' };
      console.log(JSON.stringify(readProfile(resume).profile));`;
    const { stdout } = await run(app, process.execPath, '--input-type=module', '-e', script);
    for (const json of [stdout, readFileSync(join(app, 'profile.json'), 'utf8')])
      expect(JSON.parse(json)).toEqual({ version: 1, name: 'Your Name', about: 'A game' });
  });

  test("begins each title with 'use client', and holds no tests or stories", () => {
    const dist = join(app, 'node_modules/pocket-arcade/dist');
    for (const slug of slugs())
      expect(readFileSync(join(dist, 'games', slug, 'src/index.js'), 'utf8')).toMatch(/^['"]use client/);
    expect(globSync('**/{*.test,*.stories,poses,review}.*', { cwd: dist })).toEqual([]);
  });
});

test('a git URL and a tarball install the same files, so what holds for one holds for both', () => {
  const [fromGit, fromTarball] = ['a git URL', 'a tarball'].map((source) => {
    const cwd = packageIn(appOf(source));
    const names = globSync('{dist,packages}/**/*.{js,ts,json,html,css,txt}', { cwd }).toSorted();
    return names.map((name) => `${name} ${hash('sha1', readFileSync(join(cwd, name)))}`);
  });
  expect(fromGit.length).toBeGreaterThan(500);
  expect(fromGit).toEqual(fromTarball);
});

test('publint and arethetypeswrong find nothing, with each game named', async () => {
  const tool = (name, ...args) => run(scratch, join(root, 'tooling/node_modules/.bin', name), ...args);
  const entries = [
    'core',
    'titles',
    'levels',
    'profile',
    'audio',
    'stage',
    'element',
    ...slugs().flatMap((slug) => [slug, `core/${slug}`]),
  ];
  expect((await tool('publint', await tarball(), '--strict')).stdout).toContain('All good');
  const { stdout } = await tool(
    'attw',
    await tarball(),
    '--profile',
    'esm-only',
    '--entrypoints',
    ...entries,
  );
  for (const entry of entries) expect(stdout).toContain(`"pocket-arcade/${entry}"`);
});

test('a plain Node script with no React lists the titles, and verifies a replay of each that is scored', async () => {
  const app = join(scratch, 'server');
  await createApp(app, '--omit=peer', await tarball());
  expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
  const replays = slugs().map((slug) => [slug, samplesOf(slug, 'format-2/replay-*.json')[0][1].replay]);
  writeFiles(app, {
    'replays.json': JSON.stringify(Object.fromEntries(replays)),
    'list.js': `import { verify } from 'pocket-arcade/core';
      import { titles } from 'pocket-arcade/titles';
      import replays from './replays.json' with { type: 'json' };
      for (const { slug, component, name, blurb, options, load } of titles) {
        const { rules } = await load();
        const verified = rules.scoring && verify(rules, replays[slug]);
        console.log(JSON.stringify({ component, name, blurb, options: Object.keys(options), verified }));
      }`,
  });
  const listed = (await run(app, process.execPath, 'list.js')).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(listed.map(({ component }) => component)).toEqual(slugs().map(componentName));
  expect(listed.filter(({ verified }) => verified?.score > 0)).toHaveLength(8);
  expect(listed).toContainEqual({
    component: 'Bubbles',
    name: 'Bubbles',
    blurb: 'Touch every drifting bubble to wake a sleeping reef.',
    options: ['count', 'mode', 'rounds'],
    verified: { board: 'touch-10-3', score: 23_333, lowerIsBetter: true, ticks: 1670 },
  });
});

test.each([
  ['the newest', ['three', '@react-three/fiber']],
  ['the oldest that the README names', ['three@0.163.0', '@react-three/fiber@9.1.0']],
])('the 3D titles play once the host has installed three and fiber: %s', async (_, packages) => {
  const app = appOf('a git URL');
  await install(app, ...packages);
  expect(slugs().filter(needsThree)).not.toEqual([]);
  await checkApp(app, slugs().filter(needsThree));
});

test.each([
  ['today', 'typed', () => examples('docs/new-game.md')],
  ['at 0.2.0', 'typed/0.2.0', () => releasedExamples('0.2.0', 'new-game.md')],
])(
  'the example of docs/new-game.md %s builds against the tarball and is played to its end',
  async (when, folder, files) => {
    const app = appOf(`new game ${when}`);
    // As under pnpm, the package's own dependencies are out of the app's reach.
    const packages = [await tarball(), 'react@19', 'react-dom@19', '@types/react@19'];
    await createApp(app, '--install-strategy=shallow', ...packages);
    expect(existsSync(join(app, 'node_modules/valibot'))).toBe(false);
    writeFiles(app, {
      ...files(),
      'index.html': '<!doctype html><main></main><script type="module" src="/client.js"></script>',
      'client.js': `import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Page } from './${folder}/new-game.md/page.tsx';
      createRoot(document.querySelector('main')).render(createElement(Page));`,
    });
    await typeCheck(app);

    using site = await serveApp(app);
    await using page = await browser.newPage({ viewport: { width: 500, height: 500 } });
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
    await game.getByRole('button', { name: 'Add your name' }).click();
    await game.getByRole('textbox', { name: 'Your name' }).waitFor();
    expect(complaints).toEqual([]);
  },
);

test('a one-page Astro site builds from the tarball, and hydrates with no warning or shift', async () => {
  const app = join(scratch, 'astro');
  await createApp(app, await tarball(), 'astro@7.5.3', '@astrojs/react@7.1.9', 'react@19', 'react-dom@19');
  writeFiles(app, {
    'astro.config.js': `import react from '@astrojs/react'; export default { integrations: [react()] };`,
    'src/pages/index.astro': /^```astro\n([^]*?)^```/m.exec(
      readFileSync(join(root, 'docs/embedding.md'), 'utf8'),
    )[1],
    'src/pages/element.astro': exampleIn('astro'),
  });
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  await run(app, join(app, 'node_modules/.bin/astro'), 'build');

  using site = await serve(join(app, 'dist'));
  await using page = await browser.newPage({ viewport: { width: 500, height: 700 } });
  const complaints = complaintsOf(page);
  await page.goto(site.origin);
  const { before, after } = await placesBeforeAndAfter(page);
  expect(after).toHaveLength(3);
  expect(after).toEqual(before);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  expect(await page.getAttribute('[data-arcade]', 'data-phase')).toBe('playing');

  await page.goto(`${site.origin}/element/`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.locator('pocket-arcade[data-phase=playing]').waitFor();
  expect(complaints).toEqual([]);
});

describe('the element from the tarball, with no React', () => {
  const app = appOf('element');
  const tool = (name, ...args) => run(app, join(app, 'node_modules/.bin', name), ...args);
  beforeAll(async () => buildElementApps(app, await tarball()));

  test('is safe to import on a server, and has a manifest', async () => {
    expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
    const script = `import 'pocket-arcade/element'; console.log(typeof customElements);`;
    expect(await run(app, process.execPath, '--input-type=module', '-e', script)).toEqual({
      stdout: 'undefined\n',
      stderr: '',
    });
    const manifest = readFileSync(join(packageIn(app), manifestOf(packageIn(app)).customElements), 'utf8');
    expect(manifest).not.toContain('undefined');
    expect(JSON.parse(manifest).modules[0].declarations[0].attributes).toContainEqual(
      expect.objectContaining({ name: 'auto-start', fieldName: 'autoStart' }),
    );
  });

  test('has types in Vue and Svelte, which pass the manual and refuse a wrong value', async () => {
    for (const language of ['vue', 'svelte'])
      writeFiles(app, { [`typed/Wrong.${language}`]: exampleIn(language).replace('"hard"', '"absurd"') });
    const checks = [tool('vue-tsc'), tool('svelte-check', '--output', 'machine')];
    const said = await Promise.all(
      checks.map((check) =>
        check.then(
          () => '',
          ({ message }) => message,
        ),
      ),
    );
    expect(said.map((words) => words.split('\n').filter((line) => / error TS| ERROR /.test(line)))).toEqual([
      [expect.stringMatching(/Wrong.vue.*absurd/)],
      [expect.stringMatching(/Wrong.svelte.*absurd/)],
    ]);
  });

  // .ci/run knows by the browser's name that these may not be skipped there.
  for (const { name, isInstalled, launch } of [
    { name: 'Chromium', isInstalled: true, launch: () => openChromiumTab(browser) },
    { name: 'Firefox', isInstalled: firefoxPath !== undefined, launch: launchFirefox },
    { name: 'WebKit', isInstalled: hasWebKit, launch: launchWebKit },
  ]) {
    test.skipIf(!isInstalled)(
      `${name} plays it on a plain page, in Vue, in Svelte and from one file`,
      async () => {
        using site = await serve(join(app, 'dist'), { 'Content-Security-Policy': "default-src 'self'" });
        await using tab = await launch();
        const soon = (read) => expect.poll(() => tab.evaluate(read), { timeout: 60_000 });
        const look = () => {
          const game = document.querySelector('pocket-arcade');
          const box = game?.shadowRoot?.querySelector('.pa-primary')?.getBoundingClientRect();
          return {
            phase: game?.dataset.phase,
            button: box && { x: box.x + box.width / 2, y: box.y + box.height / 2 },
            options: game?.store?.getState().options,
            seed: game?.seed,
            starts: document.querySelector('output')?.textContent,
          };
        };
        const pong = { options: { opponent: 'hard' }, seed: 3 };
        for (const [url, wanted] of [
          [`${site.origin}/plain.html`, pong],
          [`${site.origin}/vue.html`, { ...pong, starts: '1' }],
          [`${site.origin}/svelte.html`, { ...pong, starts: '1' }],
          [pathToFileURL(join(app, 'dist/maze.html')).href, { options: { levels: [{ name: 'Maze 3' }] } }],
        ]) {
          await tab.open(url, { width: 500, height: 600 });
          await soon(look).toMatchObject({ button: { x: expect.any(Number) } });
          await tab.drag([(await tab.evaluate(look)).button]);
          await soon(look).toMatchObject({ ...wanted, phase: 'playing' });
          await tab.press('KeyP');
          await soon(look).toMatchObject({ phase: 'paused' });
        }
      },
    );
  }
});
