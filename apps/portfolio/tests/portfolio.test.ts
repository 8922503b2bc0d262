import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { axeViolations } from '@pocket-arcade/tooling/browser/axe';
import { lightLaunchOptions } from '@pocket-arcade/tooling/browser/chromium';
import { serve } from '@pocket-arcade/tooling/browser/serve';
import { complaintsOf, placesBeforeAndAfter } from '@pocket-arcade/tooling/browser/watch';
import { run } from '@pocket-arcade/tooling/host-app';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const app = join(import.meta.dirname, '..');
const files = mkdtempSync(join(tmpdir(), 'pocket-arcade-portfolio-'));
const patience = { timeout: 60_000 };
const RESUME = {
  basics: { name: 'Another Owner', label: 'Placeholder', email: 'private@example.org' },
  work: [{ company: 'Example Company', position: 'Maker', website: 'example.org/job' }],
};
let browser, server;

beforeAll(async () => {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  writeFileSync(join(files, 'resume.json'), JSON.stringify(RESUME));
  for (const [folder, profile] of [
    ['another', join(files, 'resume.json')],
    ['any/base', 'profile.json'],
  ]) {
    process.env.PROFILE = profile;
    await run(app, join(app, 'node_modules/.bin/next'), 'build');
    cpSync(join(app, 'out'), join(files, folder), { recursive: true });
  }
  [browser, server] = await Promise.all([chromium.launch(lightLaunchOptions()), serve(files)]);
});

afterAll(async () => {
  await browser?.close();
  server?.[Symbol.dispose]();
  rmSync(files, { recursive: true });
});

async function visit(path, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const complaints = complaintsOf(page);
  page.setDefaultTimeout(patience.timeout);
  onTestFinished(() => page.close());
  await page.goto(`${server.origin}/any/base/${path}`);
  return { page, complaints };
}

test.each([
  ['', 1280, 6],
  ['', 360, 6],
  ['404.html', 360, 1],
])('/%s hydrates at %i px with no warning, shift or axe violation', async (path, width, games) => {
  const { page, complaints } = await visit(path, width);
  const { before, after } = await placesBeforeAndAfter(page);
  expect(after).toHaveLength(games + 2);
  expect(after).toEqual(before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  expect(await page.locator('[data-phase=failed]').count()).toBe(0);
  expect(await axeViolations({ page }, 'html')).toEqual([]);
  expect(complaints).toEqual([]);
});

test('the hero plays itself, and follows the visitor into dark mode', async () => {
  const { page } = await visit('');
  const canvas = page.locator('[data-arcade] canvas').first();
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const brightness = () =>
    canvas.evaluate((element) => element.getContext('2d').getImageData(element.width / 5, 40, 1, 1).data[1]);
  await expect.poll(brightness, patience).toBeGreaterThan(200);
  const first = await picture();
  await expect.poll(async () => (await picture()) === first, patience).toBe(false);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(brightness, patience).toBeLessThan(60);
  expect(await axeViolations({ page }, 'html')).toEqual([]);
});

test("a game shows the site's own pictures", async () => {
  const { page, complaints } = await visit('');
  const cafe = page.locator('[data-arcade=cozy-cafe]');
  // The site scrolls smoothly, and a click on a moving page can miss.
  await cafe.evaluate((element) => element.scrollIntoView({ behavior: 'instant', block: 'center' }));
  await cafe.locator('canvas').first().waitFor();
  await cafe.getByRole('button', { name: 'Works by Your Name' }).click();
  await cafe.getByRole('button', { name: 'Lemons' }).press('Enter');
  const picture = cafe.locator('.pa-work-card img');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), patience).toBeGreaterThan(0);
  expect(complaints).toEqual([]);
});

test("another file makes the whole site its owner's, and keeps their private details out", () => {
  const built = globSync('another/**/*.{html,txt,js}', { cwd: files }).map((file) =>
    readFileSync(join(files, file), 'utf8'),
  );
  expect(built.filter((text) => /Your Name|Night train|private@example/.test(text))).toEqual([]);
  const home = readFileSync(join(files, 'another/index.html'), 'utf8');
  expect(home).toContain('<title>Another Owner</title>');
  // Once in the page, and twice in each of the six games.
  expect(home.match(/<a href="https:\/\/example.org\/job"/g)).toHaveLength(13);
});
