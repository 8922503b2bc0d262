// What each title costs a page on a phone. `TITLES` picks titles, and `ONLY` some of fold, tasks and memory.
// `PROFILE=sixty` gives each of them that profile, in tasks and memory.
import { PROFILES } from '../../test-kit/profiles.ts';
import { openSite, type Site } from '../../test-kit/site.ts';
import { root, slugs } from '../../workspace.ts';
import { belowTheFold, servePortfolio } from '../page/below-the-fold.ts';
import type { Task } from '../page/trace.ts';
import { FOUR_K, PHONE, mostCanvasMegabytes, tasksOfAVisit } from '../page/visits.ts';

const LONG_TASK_MILLISECONDS = 50;
const round = (value: number, digits = 1): number => Number(value.toFixed(digits));

type Row = Record<string, number | string>;

await using bare = await servePortfolio();

async function fold(site: Site): Promise<Row> {
  await using withGame = await servePortfolio(site.folder);
  const { milliseconds, megabytes, bare: without } = await belowTheFold(site.browser, withGame, bare);
  return {
    'no game, ms': round(without),
    ms: round(milliseconds),
    ratio: round(milliseconds / without, 2),
    'canvas MB': round(megabytes),
  };
}

async function tasks(site: Site): Promise<Row> {
  const all = (await tasksOfAVisit(site)).toSorted((a, b) => b.milliseconds - a.milliseconds);
  const frames = all.filter(({ isFrame }) => isFrame).map(({ milliseconds }) => milliseconds);
  const worstOf = (some: Task[]): number => round(some[0]?.milliseconds ?? 0, 0);
  const long = all.filter(({ milliseconds }) => milliseconds > LONG_TASK_MILLISECONDS);
  for (const { stage, seconds, milliseconds, cpuMilliseconds } of long.slice(0, 8))
    console.log(
      `  ${stage}, at ${round(seconds)} s: ${round(milliseconds)} ms, of which ${round(cpuMilliseconds)} on the CPU`,
    );
  return {
    ...Object.fromEntries(
      ['mount', 'start', 'play', 'ending'].map((name) => [
        name,
        worstOf(all.filter(({ stage }) => stage === name)),
      ]),
    ),
    'worst ÷ 50 ms': round(worstOf(all) / LONG_TASK_MILLISECONDS, 2),
    'worst on the CPU': round(Math.max(...all.map(({ cpuMilliseconds }) => cpuMilliseconds)), 0),
    'mean frame': round(frames.reduce((sum, each) => sum + each, 0) / frames.length),
    '99th percentile': round(frames[Math.floor(frames.length / 100)] ?? NaN),
    'worst frame': round(frames[0] ?? NaN),
  };
}

async function memory(site: Site): Promise<Row> {
  return {
    'phone, MB': round(await mostCanvasMegabytes(site, PHONE, false)),
    '4K full screen, MB': round(await mostCanvasMegabytes(site, FOUR_K, true)),
  };
}

const measures = Object.entries({ fold, tasks, memory }).filter(
  ([name]) => process.env['ONLY']?.split(',').includes(name) ?? true,
);
const tables = measures.map((): Record<string, Row> => ({}));
for (const slug of process.env['TITLES']?.split(',') ?? slugs()) {
  console.log(slug);
  const site = await openSite(`${root}/packages/games/${slug}/src`, { development: false });
  site.baseProps = { profile: Reflect.get(PROFILES, process.env['PROFILE'] ?? '') };
  try {
    for (const [index, [, measure]] of measures.entries())
      Object.assign(tables[index] ?? {}, { [slug]: await measure(site) });
  } finally {
    await site.close();
  }
}
for (const table of tables) console.table(table);
