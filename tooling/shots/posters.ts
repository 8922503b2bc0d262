// Writes each title's poster for the catalog's gallery, and the README's picture: `npm run posters`.
import { mkdir, readFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { launchOptions } from '../browser/chromium.ts';
import { Robot } from '../test-kit/robot.ts';
import { openSite } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';

const OUT = `${root}/apps/storybook/src/gallery`;

/** A scene of 3 × 2, and the bar. */
const FRAME = { width: 660, height: 440 + 44 };

async function writePoster(folder: string, path: string): Promise<void> {
  const site = await openSite(folder, { development: false });
  try {
    await using robot = await Robot.visit(site, FRAME);
    await robot.page.evaluate(() => (document.body.className = 'bare'));
    await robot.mount({ style: { ...FRAME, borderRadius: 0 } });
    await robot.ticks(20);
    await robot.settle();
    await robot.frames(1, 0);
    await robot.root.locator('.pa-stage').screenshot({ path, quality: 82, animations: 'disabled' });
  } finally {
    await site.close();
  }
}

async function writeWall(path: string): Promise<void> {
  const posters = await Promise.all(slugs().map((slug) => readFile(`${OUT}/posters/${slug}.jpg`, 'base64')));
  const images = posters.map((bytes) => `<img width="480" src="data:image/jpeg;base64,${bytes}">`);
  const grid =
    'display: inline-grid; grid: auto-flow / repeat(4, auto); gap: 6px; padding: 6px; background: #14121f';
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.setContent(`<main style="${grid}">${images.join('')}</main>`);
  await page.locator('main').screenshot({ path, quality: 85 });
}

await mkdir(`${OUT}/posters`, { recursive: true });
for (const slug of slugs())
  await writePoster(`${root}/packages/games/${slug}/src`, `${OUT}/posters/${slug}.jpg`);
await writeWall(`${root}/docs/pictures/games.jpg`);
