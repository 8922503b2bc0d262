// Writes each title's poster for the catalog's gallery, and the README's pictures: `npm run posters`.
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { launchOptions } from '../browser/chromium.ts';
import { loadReview } from '../test-kit/review.ts';
import { Robot } from '../test-kit/robot.ts';
import { openSite, type Site } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';

const OUT = `${root}/apps/storybook/src/gallery`;

/** A scene of 3 × 2, and the bar. */
const FRAME = { width: 660, height: 440 + 44 };

const PORTFOLIO = `${root}/apps/portfolio`;

async function shoot(site: Site, props: object, moment: (robot: Robot) => Promise<void>): Promise<Buffer> {
  await using robot = await Robot.visit(site, FRAME);
  await robot.page.evaluate(() => (document.body.className = 'bare'));
  await robot.mount({ ...props, style: { ...FRAME, borderRadius: 0 } });
  await moment(robot);
  await robot.settle();
  await robot.pictures();
  return await robot.root
    .locator('.pa-stage')
    .screenshot({ type: 'jpeg', quality: 82, animations: 'disabled' });
}

/** A title's cover, and its showcase with the example portfolio's profile. */
async function shootTitle(slug: string): Promise<{ poster: Buffer; owned: Buffer }> {
  const folder = `${root}/packages/games/${slug}/src`;
  const [site, { showcase }] = await Promise.all([
    openSite(folder, { development: false }),
    loadReview(folder),
  ]);
  const profile: unknown = JSON.parse(await readFile(`${PORTFOLIO}/profile.json`, 'utf8'));
  try {
    await cp(`${PORTFOLIO}/public`, site.files, { recursive: true });
    return {
      poster: await shoot(site, {}, (robot) => robot.ticks(20)),
      owned: await shoot(site, { ...showcase?.props, profile }, async (robot) => {
        await robot.start();
        await showcase?.play(robot);
      }),
    };
  } finally {
    await site.close();
  }
}

async function writeWall(path: string, pictures: Buffer[]): Promise<void> {
  const images = pictures.map(
    (bytes) => `<img width="480" src="data:image/jpeg;base64,${bytes.toString('base64')}">`,
  );
  const grid =
    'display: inline-grid; grid: auto-flow / repeat(4, auto); gap: 6px; padding: 6px; background: #14121f';
  await using browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.setContent(`<main style="${grid}">${images.join('')}</main>`);
  await page.locator('main').screenshot({ path, quality: 85 });
}

await mkdir(`${OUT}/posters`, { recursive: true });
const shots = [];
for (const slug of slugs()) {
  const shot = await shootTitle(slug);
  await writeFile(`${OUT}/posters/${slug}.jpg`, shot.poster);
  shots.push(shot);
}
await writeWall(
  `${root}/docs/pictures/games.jpg`,
  shots.map(({ poster }) => poster),
);
await writeWall(
  `${root}/docs/pictures/profile.jpg`,
  shots.map(({ owned }) => owned),
);
