// Script time a frame for every title at its busiest, and its size.
import { gzipBytes } from '../../browser/bundle.ts';
import { busiestTick, playTo, type Playable } from '../../shots/moments.ts';
import { loadReview } from '../../test-kit/review.ts';
import { Robot } from '../../test-kit/robot.ts';
import { componentSource, openSite } from '../../test-kit/site.ts';
import { root, slugs } from '../../workspace.ts';

const FRAMES = 120;
const WARM_UP_FRAMES = 60;

/** Each frame gets a task of its own, so that the browser paints between them and outside the timing. */
function timeFrames({ page }: Robot, count: number): Promise<number[]> {
  return page.evaluate(async (frames) => {
    const milliseconds: number[] = [];
    while (milliseconds.length < frames) {
      await new Promise((resolve) => setTimeout(resolve, 16));
      const start = performance.now();
      host.frames(1);
      // React renders what the frame published in a microtask.
      await Promise.resolve();
      milliseconds.push(performance.now() - start);
    }
    return milliseconds;
  }, count);
}

async function measure(slug: string): Promise<Record<string, number>> {
  const folder = `${root}/packages/games/${slug}/src`;
  const review = await loadReview(folder);
  const busiest = busiestTick((await import(`@pocket-arcade/core/${slug}`)) as Playable, review);
  const site = await openSite(folder, { development: false });
  try {
    await using robot = await Robot.visit(site, { width: 960, height: 1000 });
    await playTo(robot, review.busiestOptions ?? {}, Math.max(0, busiest - FRAMES / 2 - WARM_UP_FRAMES));
    const times = (await timeFrames(robot, WARM_UP_FRAMES + FRAMES))
      .slice(WARM_UP_FRAMES)
      .toSorted((a, b) => a - b);
    if ((await robot.phase()) !== 'playing')
      throw new Error(`${slug} stopped playing while it was measured.`);
    return {
      'mean ms': Number((times.reduce((sum, time) => sum + time) / FRAMES).toFixed(2)),
      '95th percentile ms': Number(times[Math.floor(0.95 * FRAMES)]?.toFixed(1)),
      'gzip KB': Number(((await gzipBytes(componentSource(folder))) / 1000).toFixed(1)),
    };
  } finally {
    await site.close();
  }
}

export async function run(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const slug of process.env['TITLES']?.split(',') ?? slugs()) rows[slug] = await measure(slug);
  console.table(rows);
}
