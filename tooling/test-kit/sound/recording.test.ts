// A host's own track, in a Chromium that ignores an element's volume as iOS does.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { afterAll, expect, test } from 'vitest';
import { launchOptions } from '../../browser/chromium.ts';
import { serve } from '../../browser/serve.ts';
import type { Volume } from '../page/turntable.ts';
import { servePage } from '../site.ts';
import { toneFile } from './wave-file.ts';

const held = new AsyncDisposableStack();
afterAll(() => held.disposeAsync());
const browser = held.use(await chromium.launch(launchOptions()));
const site = held.use(
  await servePage(`import { installTurntable } from ${JSON.stringify(join(import.meta.dirname, '../page/turntable.ts'))};
    installTurntable();`),
);
await writeFile(join(site.files, 'tone.wav'), toneFile(2, 1));
const withCors = held.use(await serve(site.files, { 'Access-Control-Allow-Origin': '*' }));
const withoutCors = held.use(await serve(site.files));

async function play(volume: Volume, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(site.origin);
  await page.click('#after');
  await page.evaluate((given) => turntable.play(given.volume, given.url), { volume, url });
  return page;
}

async function expectLevel(page: Page, level: number): Promise<void> {
  await expect.poll(() => page.evaluate(() => turntable.level()), { timeout: 20_000 }).toBeCloseTo(level, 2);
}

test.each<[string, Volume, string, number]>([
  ["the page's own file is at the game's volume", 'read-only', '/tone.wav', 0.15],
  ['so it is where a new volume is shown and then taken back', 'taken back', '/tone.wav', 0.15],
  ['so is a blob', 'read-only', 'blob', 0.15],
  ["so is another origin's file with CORS", 'read-only', `${withCors.origin}/tone.wav`, 0.15],
  ['a file without CORS is still heard', 'read-only', `${withoutCors.origin}/tone.wav`, 1],
  ['where volume works, it needs no CORS', 'working', `${withoutCors.origin}/tone.wav`, 0.15],
])('%s, and mute silences it', async (_, volume, url, level) => {
  await using page = await play(volume, url);
  await expectLevel(page, level);
  await page.evaluate(() => turntable.player.setVolume(0));
  await expectLevel(page, 0);
  await page.evaluate(() => turntable.player.setVolume(0.5));
  await expectLevel(page, level);
  expect(await page.evaluate(() => turntable.sent)).toEqual([]);
});

test('a file that is not there is reported once', async () => {
  await using page = await play('read-only', `${withoutCors.origin}/gone.wav`);
  await page.waitForFunction(() => turntable.sent.length > 0);
  expect(await page.evaluate(() => turntable.sent)).toEqual([{ type: 'missing' }]);
});
