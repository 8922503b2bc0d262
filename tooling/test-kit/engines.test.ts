import { mkdirSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { playBack, record } from '@pocket-arcade/core';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../browser/chromium.ts';
import { middlesOf, serveBuiltEditor } from '../browser/editor.ts';
import { firefoxPath, launchFirefox } from '../browser/firefox.ts';
import { hasWebKit, launchWebKit } from '../browser/webkit.ts';
import { needsThree, root, slugs } from '../workspace.ts';
import { serveArcade } from './arcade-page.ts';
import { randomDriver } from './bots.ts';
import { trialsOf } from './option-sets.ts';

const TWO_MINUTES = 7200;
const recorded = new Map();

/** Two minutes of the autopilot and two of random input, and more with other options, in as many runs as that takes. */
async function recordRuns(slug) {
  const { title } = await import(`${root}/packages/games/${slug}/src/title.ts`);
  const runs = [];
  for (const driver of [title.autopilot, randomDriver(title, 7)]) {
    for (const { options, ticks: all } of trialsOf(title.rules.options.fields, TWO_MINUTES))
      for (let ticks = all; ticks > 0;) {
        const replay = record(title.rules, driver, { seed: runs.length, options, ticks });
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

/** Runs in the page: a hash of what a canvas shows, and how many colours that has. */
function lookAt(selector) {
  const canvas = document.querySelector(selector);
  const { width, height } = canvas;
  // A copy can be read whether the canvas is 2D or WebGL.
  const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  return {
    hash: pixels.reduce((hash, pixel) => (Math.imul(hash ^ pixel, 16_777_619) + (hash >>> 15)) | 0, 0),
    colours: new Set(pixels).size,
  };
}

const MAZE = {
  format: 'pocket-arcade/maze',
  version: 1,
  name: 'Yard',
  rows: ['#######', '#.....#', '#.....#', '#.....#', '#######'],
  kitty: [1, 1],
  bear: [5, 3],
  granny: [3, 1],
};

let site, editor;
beforeAll(async () => void ([site, editor] = await Promise.all([serveArcade(), serveBuiltEditor()])));
afterAll(() => Promise.all([site, editor].map((served) => served?.[Symbol.asyncDispose]())));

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

const OTHER_BROWSERS = [
  // Headless Firefox has no WebGL2.
  { name: 'Firefox', isInstalled: firefoxPath !== undefined, launch: launchFirefox, has3d: false },
  { name: 'WebKit', isInstalled: hasWebKit, launch: launchWebKit, has3d: true },
];

for (const { name, isInstalled, launch, has3d } of OTHER_BROWSERS) {
  // .ci/run knows by the browser's name that these may not be skipped there.
  describe.skipIf(!isInstalled)(name, () => {
    let tab;
    beforeAll(async () => void (tab = await launch()));
    afterAll(() => tab?.[Symbol.asyncDispose]());

    const soon = (read) => expect.poll(read, { timeout: 60_000 });
    const appears = (selector) =>
      soon(() => tab.evaluate((one) => document.querySelector(one) && one, selector)).toBe(selector);

    async function click(selector) {
      await appears(selector);
      await tab.click(selector);
    }

    async function checkDrawn(canvas) {
      await soon(async () => (await tab.evaluate(lookAt, canvas)).colours).toBeGreaterThan(4);
    }

    async function checkRedrawnBy(canvas, act) {
      const hash = async () => (await tab.evaluate(lookAt, canvas)).hash;
      const before = await hash();
      await act();
      await soon(hash).not.toBe(before);
    }

    async function shoot(moment) {
      if (!process.env.SHOTS) return;
      const folder = `${root}/shots/${name.toLowerCase()}`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/${moment}.png`, await tab.screenshot());
    }

    describe('in a page', () => {
      beforeAll(() => tab.open(site.origin, { width: 360, height: 720 }));

      test.each(slugs())('ends replays of %s in the state that Node does', (slug) => checkReplays(tab, slug));

      test.each(slugs().filter((slug) => has3d || !needsThree(slug)))(
        'starts, plays and pauses %s',
        async (slug) => {
          const game = `[data-arcade=${slug}]`;
          await tab.evaluate((one) => arcade.show([one], { seed: 1, storageKey: false }), slug);
          await appears(`${game} .pa-primary`);
          await shoot(`${slug}-start`);
          await tab.click(`${game} .pa-primary`);
          await appears(`${game}[data-phase=playing]`);
          await checkDrawn(`${game} canvas`);
          await checkRedrawnBy(`${game} canvas`, async () => {
            for (const key of ['ArrowRight', 'Space', 'ArrowUp']) await tab.press(key, 100);
          });
          await shoot(`${slug}-play`);
          await tab.press('KeyP');
          await appears(`${game}[data-phase=paused]`);
          expect(await tab.evaluate(() => arcade.errors.splice(0))).toEqual([]);
        },
      );
    });

    test('the editor draws a level, changes it with a stroke, and plays it', async () => {
      const link = `${editor.url}#open=1.${deflateSync(JSON.stringify(MAZE)).toString('base64url')}`;
      await tab.open(link, { width: 800, height: 600 });
      await appears('.board[data-camera]');
      await checkDrawn('.board');
      const stroke = await tab.evaluate(middlesOf, [
        [2, 2],
        [4, 2],
      ]);
      await checkRedrawnBy('.board', () => tab.drag(stroke));
      await appears('[data-keeping=saved]');
      await shoot('editor');

      await click('button[aria-label=Export]');
      await soon(() => tab.evaluate(() => document.querySelector('textarea.code')?.value)).toContain(
        '"#.###.#"',
      );
      await tab.press('Escape');

      await click('body:not(:has(.sheet)) button[aria-label=Play]');
      await appears('[data-arcade][data-phase=playing]');
      await checkDrawn('[data-arcade] canvas');
      await shoot('editor-play');
    });
  });
}
