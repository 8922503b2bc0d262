// Writes each title's poster and measured size for the catalog's gallery: `npm run posters`.
import { mkdir, writeFile } from 'node:fs/promises';
import { gzipBytes } from '../browser/bundle.ts';
import { Robot } from '../test-kit/robot.ts';
import { componentSource, openSite } from '../test-kit/site.ts';
import { root, slugs } from '../workspace.ts';

const OUT = `${root}/apps/storybook/src/gallery`;

/** A scene of 3 × 2, and the bar. */
const FRAME = { width: 660, height: 440 + 44 };

async function writePoster(folder: string, path: string): Promise<void> {
  const site = await openSite(folder, { development: false });
  try {
    await using robot = await Robot.visit(site, FRAME);
    await robot.page.evaluate(() => (document.body.className = 'bare'));
    await robot.mount({ style: FRAME });
    await robot.ticks(20);
    await robot.settle();
    await robot.frames(1, 0);
    await robot.root.locator('.pa-stage').screenshot({ path, quality: 82, animations: 'disabled' });
  } finally {
    await site.close();
  }
}

await mkdir(`${OUT}/posters`, { recursive: true });
const sizes: Record<string, number> = {};
for (const slug of slugs()) {
  const folder = `${root}/packages/games/${slug}/src`;
  await writePoster(folder, `${OUT}/posters/${slug}.jpg`);
  sizes[slug] = Math.round((await gzipBytes(componentSource(folder))) / 1000);
}
await writeFile(`${OUT}/sizes.json`, `${JSON.stringify(sizes, null, 2)}\n`);
