import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { lightLaunchOptions } from '@pocket-arcade/tooling/browser/chromium';
import { serve } from '@pocket-arcade/tooling/browser/serve';
import { complaintsOf } from '@pocket-arcade/tooling/browser/watch';
import { run } from '@pocket-arcade/tooling/host-app';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ENDINGS } from '../../../packages/core/src/quest/quest.ts';
import { titles } from '../../../packages/core/src/titles.ts';

const app = join(import.meta.dirname, '..');
const { scripts } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
const SOURCES = [
  'next.config.ts',
  'package.json',
  'profile.json',
  'public',
  'root-404.ts',
  'src',
  'tsconfig.json',
];
let copy;

// Next.js lets one process at a time use a folder. A copy inside the app still finds the app's libraries.
beforeAll(() => {
  mkdirSync(join(app, '.cache'), { recursive: true });
  copy = mkdtempSync(join(app, '.cache/copy-'));
  for (const name of SOURCES) cpSync(join(app, name), join(copy, name), { recursive: true });
  const config = readFileSync(join(app, 'tsconfig.json'), 'utf8');
  writeFileSync(join(copy, 'tsconfig.json'), config.replaceAll('"../../', '"../../../../'));
  writeFileSync(join(copy, 'src/app/page.tsx'), 'export default () => <h1>Home</h1>;');
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  process.env.PATH = `${join(app, 'node_modules/.bin')}:${process.env.PATH}`;
});
afterAll(() => rmSync(copy, { recursive: true }));

test("the default build's 404 page is styled, plays and leads home at any depth of a site's root", async () => {
  await run(copy, 'sh', '-c', scripts.build);
  using site = await serve(join(copy, 'out'));
  await using browser = await chromium.launch(lightLaunchOptions());
  const page = await browser.newPage();
  const complaints = complaintsOf(page);
  await page.route('**/a/deep/address', (route) => route.fulfill({ path: join(copy, 'out/404.html') }));
  await page.goto(`${site.origin}/a/deep/address`);
  await page.locator('[data-arcade] canvas').first().waitFor();
  const home = page.getByRole('link', { name: 'Go home' });
  expect(await home.evaluate((link) => getComputedStyle(link).borderRadius)).toBe('30px');
  expect(
    await page.locator('footer a').evaluateAll((links) => links.map(({ pathname }) => pathname)),
  ).toEqual(['/storybook/', '/editor/']);
  await home.click();
  await page.getByRole('heading', { name: 'Home' }).waitFor();
  expect(complaints).toEqual([]);
});

test('starting the site leaves nothing that git would see', async () => {
  const config = readFileSync(join(copy, 'tsconfig.json'), 'utf8');
  const [command, ...args] = scripts.start.replace(/--port \d+/, '--port 0').split(' ');
  const env = { ...process.env, NODE_ENV: 'development' };
  const server = spawn(command, args, { cwd: copy, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    let output = '';
    server.stdout.on('data', (text) => (output += text));
    await expect.poll(() => output, { timeout: 120_000 }).toContain('Ready');
    expect((await fetch(`${/http:\/\/127[\d.:]+/.exec(output)[0]}/icon.svg`)).ok).toBe(true);
  } finally {
    server.kill();
    await once(server, 'exit');
  }
  const made = readdirSync(copy, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(copy, join(parentPath, name)).replace(/\/.*/, '/'))
    .filter((name, place, all) => all.indexOf(name) === place && !SOURCES.includes(name.replace('/', '')));
  expect((await run(app, 'git', 'check-ignore', ...made)).stdout.trim().split('\n')).toEqual(made);
  expect(readFileSync(join(copy, 'tsconfig.json'), 'utf8')).toBe(config);
});

test('the portfolio and the catalog count the games and the endings rightly, wherever they do', () => {
  const numbers = 'two three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(' ');
  const counted = new RegExp(`\\b(${numbers.join('|')}) (?:finished |little )*(games|endings)`, 'gi');
  const pages = globSync(['apps/{portfolio,storybook}/src/**/*.{tsx,mdx}', 'packages/games/*/src/*.mdx'], {
    cwd: join(app, '../..'),
  });
  const claims = pages.flatMap((page) => [
    ...readFileSync(join(app, '../..', page), 'utf8').matchAll(counted),
  ]);
  const truth = { games: titles.length, endings: ENDINGS.length };
  expect(claims.length).toBeGreaterThan(0);
  const wrong = claims.filter(([, number, things]) => numbers[truth[things] - 2] !== number.toLowerCase());
  expect(wrong.map(([claim]) => claim)).toEqual([]);
});
