// Script time a frame for every title at its busiest, and its size.
import { busiestTick, playTo, type Playable } from '../../shots/moments.ts';
import { loadReview } from '../../test-kit/review.ts';
import { Robot } from '../../test-kit/robot.ts';
import { openSite, type Site } from '../../test-kit/site.ts';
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

/** The sorted frame times of two seconds that the autopilot plays from a tick on. */
async function timeFrom(site: Site, options: object, tick: number): Promise<number[]> {
  await using robot = await Robot.visit(site, { width: 960, height: 1000 });
  await playTo(robot, options, Math.max(0, tick - WARM_UP_FRAMES));
  const times = await timeFrames(robot, WARM_UP_FRAMES + FRAMES);
  if ((await robot.phase()) !== 'playing')
    throw new Error(`${site.folder} stopped playing while it was measured.`);
  return times.slice(WARM_UP_FRAMES).toSorted((a, b) => a - b);
}

function meanOf(times: readonly number[]): number {
  return Number((times.reduce((sum, time) => sum + time) / times.length).toFixed(2));
}

async function measure(slug: string): Promise<Record<string, number>> {
  const folder = `${root}/packages/games/${slug}/src`;
  const review = await loadReview(folder);
  const tick = busiestTick((await import(`@pocket-arcade/core/${slug}`)) as Playable, review);
  const site = await openSite(folder, { development: false });
  try {
    const busiest = await timeFrom(site, review.busiestOptions ?? {}, tick - FRAMES / 2);
    return {
      'ms at the start': meanOf(await timeFrom(site, {}, 0)),
      'ms at its busiest': meanOf(busiest),
      '95th percentile': Number(busiest[Math.floor(0.95 * FRAMES)]?.toFixed(1)),
    };
  } finally {
    await site.close();
  }
}

async function run(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const slug of process.env['TITLES']?.split(',') ?? slugs()) rows[slug] = await measure(slug);
  console.table(rows);
}

await run();
