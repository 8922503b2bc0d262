import { mkdirSync } from 'node:fs';
import { playBack, record } from '@pocket-arcade/core';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../browser/chromium.ts';
import { firefoxPath, launchFirefox } from '../browser/firefox.ts';
import { needsThree, root, slugs } from '../workspace.ts';
import { serveArcade } from './arcade-page.ts';
import { randomDriver } from './bots.ts';

const TWO_MINUTES = 7200;
const recorded = new Map();

/** Two minutes of the autopilot and two of random input, in as many runs as that takes. */
async function recordRuns(slug) {
  const { title } = await import(`${root}/packages/games/${slug}/src/title.ts`);
  const runs = [];
  for (const driver of [title.autopilot, randomDriver(title, 7)]) {
    for (let ticks = TWO_MINUTES; ticks > 0;) {
      const replay = record(title.rules, driver, { seed: runs.length, ticks });
      runs.push({ replay: JSON.stringify(replay), ending: JSON.stringify(playBack(title.rules, replay)) });
      ticks -= replay.ticks;
    }
  }
  return runs;
}

async function checkReplays(page, slug) {
  if (!recorded.has(slug)) recorded.set(slug, await recordRuns(slug));
  for (const { replay, ending } of recorded.get(slug)) {
    const there = await page.evaluate((args) => arcade.playBack(...args), [slug, replay]);
    expect(JSON.parse(there)).toEqual(JSON.parse(ending));
  }
}

let site;
beforeAll(async () => void (site = await serveArcade()));
afterAll(() => site?.[Symbol.asyncDispose]());

describe('Chromium', () => {
  let browser, page;
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions());
    page = await browser.newPage();
    await page.goto(site.origin);
  });
  afterAll(() => browser?.close());

  test.each(slugs())('ends replays of %s in the state that Node does', (slug) => checkReplays(page, slug));
});

describe.skipIf(!firefoxPath)('Firefox', () => {
  let browser, page;
  beforeAll(async () => {
    browser = await launchFirefox();
    page = await browser.newPage();
    await page.setViewport({ width: 640, height: 900 });
    await page.goto(site.origin);
  });
  afterAll(() => browser?.close());

  test.each(slugs())('ends replays of %s in the state that Node does', (slug) => checkReplays(page, slug));

  // Headless Firefox has no WebGL2.
  test.each(slugs().filter((slug) => !needsThree(slug)))('starts, plays and pauses %s', async (slug) => {
    const game = `[data-arcade=${slug}]`;
    const patience = { timeout: 60_000 };
    const read = (selector, what) => page.$eval(`${game} ${selector}`, what);
    const picture = () => read('canvas', (canvas) => canvas.toDataURL());
    const phase = () => read('', (element) => element.dataset.phase);
    const shoot = async (name) => {
      if (!process.env.SHOTS) return;
      mkdirSync(`${root}/shots/firefox`, { recursive: true });
      await (await page.$(game)).screenshot({ path: `${root}/shots/firefox/${slug}-${name}.png` });
    };

    await page.evaluate((one) => arcade.show([one], { seed: 1, storageKey: false }), slug);
    await page.waitForSelector(`${game} .pa-primary`, patience);
    await shoot('start');
    await page.click(`${game} .pa-primary`);
    await expect.poll(phase, patience).toBe('playing');
    const before = await picture();
    for (const key of ['ArrowRight', 'Space', 'ArrowUp']) await page.keyboard.press(key, { delay: 100 });
    await expect.poll(async () => (await picture()) === before, patience).toBe(false);
    await shoot('play');
    await page.keyboard.press('KeyP');
    await expect.poll(phase, patience).toBe('paused');
    expect(await page.evaluate(() => arcade.errors.splice(0))).toEqual([]);
  });
});
