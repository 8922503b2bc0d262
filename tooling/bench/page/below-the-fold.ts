import type { Browser } from 'playwright';
import { componentOf, servePage, type ServedPage } from '../../test-kit/site.ts';
import { canvasMegabytes, countCanvases } from '../../browser/canvases.ts';
import { PHONE } from './visits.ts';

const LOADS = 7;
const SETTLE_MILLISECONDS = 400;

/** With the title in a `src` folder, or with no game and none of its code. */
export function servePortfolio(folder?: string): Promise<ServedPage> {
  const game = folder
    ? `import { ${componentOf(folder)} as Game } from ${JSON.stringify(`${folder}/index.ts`)};`
    : 'const Game = undefined;';
  return servePage(`import { showPortfolio } from ${JSON.stringify(`${import.meta.dirname}/portfolio.tsx`)};
    ${game} showPortfolio(Game);`);
}

async function load(browser: Browser, origin: string): Promise<{ milliseconds: number; megabytes: number }> {
  const { width, height, deviceScaleFactor } = PHONE;
  await using page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    isMobile: true,
  });
  await page.addInitScript(countCanvases);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(origin);
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  const { metrics } = await session.send('Performance.getMetrics');
  const seconds = metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  return { milliseconds: 1000 * seconds, megabytes: await canvasMegabytes(page, session) };
}

/** The median main-thread time of loading each page, and the canvas memory of the one with the game. */
export async function belowTheFold(
  browser: Browser,
  withGame: ServedPage,
  without: ServedPage,
): Promise<{ bare: number; milliseconds: number; megabytes: number }> {
  const loads = [];
  // They take turns, so a busy spell slows them alike.
  for (let turn = 0; turn < LOADS; turn++)
    loads.push({
      bare: (await load(browser, without.origin)).milliseconds,
      ...(await load(browser, withGame.origin)),
    });
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[LOADS >> 1] ?? NaN;
  return {
    bare: median(loads.map(({ bare }) => bare)),
    milliseconds: median(loads.map(({ milliseconds }) => milliseconds)),
    megabytes: Math.max(...loads.map(({ megabytes }) => megabytes)),
  };
}
