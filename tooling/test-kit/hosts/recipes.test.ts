// The pages of docs/recipes.md, as they are written, on the browser's own clock.
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { lightLaunchOptions } from '../../browser/chromium.ts';
import { complaintsOf } from '../../browser/watch.ts';
import { filesOfPage } from '../../packaging/manual.ts';
import { root } from '../../workspace.ts';
import { servePage } from '../site.ts';

const PAGES = ['header.tsx', 'dialog.tsx', 'carousel.jsx'];
const PATIENCE = { timeout: 60_000 };

let browser, site;
beforeAll(async () => {
  // From here the libraries that they import can be found.
  const folder = `${root}/tooling/.cache/recipes`;
  const files = filesOfPage('docs/recipes.md');
  mkdirSync(folder, { recursive: true });
  for (const name of PAGES)
    writeFileSync(
      `${folder}/${name}`,
      files[name].replaceAll(/pocket-arcade\/([\w-]+)/g, `${root}/packages/games/$1/src/index.ts`),
    );
  writeFileSync(
    `${folder}/main.jsx`,
    `import { createRoot } from 'react-dom/client';
    ${PAGES.map((name, index) => `import { Page as Page${index} } from './${name}';`).join('')}
    const Page = [Page0, Page1, Page2][location.search.slice(1)];
    export const show = () => createRoot(document.querySelector('#container')).render(<Page />);`,
  );
  [browser, site] = await Promise.all([
    chromium.launch(lightLaunchOptions()),
    servePage(`import { show } from '${folder}/main.jsx'; show();`),
  ]);
});
afterAll(() => Promise.all([browser?.close(), site?.[Symbol.asyncDispose]()]));

async function open(name, viewport) {
  const page = await browser.newPage({ viewport });
  const complaints = complaintsOf(page);
  await page.goto(`${site.origin}/?${PAGES.indexOf(name)}`);
  for (const path of globSync(`${site.files}/assets/*.css`)) await page.addStyleTag({ path });
  const phases = () =>
    page.locator('[data-arcade]').evaluateAll((games) => games.map(({ dataset }) => dataset.phase));
  return Object.assign(page, { complaints, phases });
}

test('a living header fills its box, under its heading', async () => {
  await using page = await open('header.tsx', { width: 1264, height: 700 });
  await expect
    .poll(() => page.locator('canvas').boundingBox(), PATIENCE)
    .toMatchObject({ width: 1264, height: 420 });
  expect([await page.locator('#container').innerText(), page.complaints]).toEqual(['Your name', []]);
});

test('in a dialog the first Escape pauses, the next closes, and the run is there on opening it again', async () => {
  await using page = await open('dialog.tsx', { width: 844, height: 390 });
  const situation = async () => [...(await page.phases()), await page.locator('dialog').isVisible()];
  await page.locator('dialog').waitFor({ state: 'attached' });
  expect(await page.locator('canvas').count()).toBe(0);
  await page.getByText('Take a break').click();
  await page.locator('.pa-primary').click();
  expect(await page.locator('dialog').evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(
    0,
  );
  await page.keyboard.press('Escape');
  expect(await situation()).toEqual(['paused', true]);
  await page.keyboard.press('Escape');
  expect(await situation()).toEqual(['paused', false]);
  await page.getByText('Take a break').click();
  await page.locator('.pa-primary').click();
  expect([await situation(), page.complaints]).toEqual([['playing', true], []]);
});

test('in a carousel a drag steers during play, and turns the slide once the game is paused', async () => {
  await using page = await open('carousel.jsx', { width: 390, height: 700 });
  const slide = () => page.locator('.swiper').evaluate(({ swiper }) => swiper.activeIndex);
  async function drag() {
    await page.mouse.move(380, 70);
    await page.mouse.down();
    await page.mouse.move(10, 70, { steps: 4 });
    await page.mouse.up();
  }
  await page.locator('.pa-primary').first().click();
  await drag();
  await page.keyboard.press('KeyP');
  expect([await slide(), (await page.phases())[1]]).toEqual([0, 'ready']);
  await drag();
  await expect.poll(async () => [await slide(), (await page.phases())[1]], PATIENCE).toEqual([1, 'playing']);
  expect(page.complaints).toEqual([]);
});
