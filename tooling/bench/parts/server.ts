// The score server against its targets. `tooling/ci/with-postgres.sh npm run bench -- server` adds PostgreSQL.
import { setTimeout as pause } from 'node:timers/promises';
import { record, verify, type Replay } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { ENGINES } from '../../../packages/server/tests/databases.ts';
import { bareChecker, serverChecker, type Checker } from '../server/checking.ts';
import { askerOf, crowded, type Crowded } from '../server/crowded.ts';
import { installServer, serve } from '../server/installed.ts';

const QUESTIONS = 50;
const TURNS = 3;
const QUICK_RUNS_A_TURN = 100;
const ROUNDS_OF_TITLES_A_TURN = 2;
const LIST_PAUSE_MILLISECONDS = 10;

type Table = Record<string, Record<string, string>>;

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

function compared(measured: number, against: number, unit: string, target: string): Table[string] {
  const [one, other] = [measured, against].map((value) => `${value.toFixed(2)} ${unit}`);
  return { measured: one ?? '', against: other ?? '', ratio: (measured / against).toFixed(2), target };
}

/** The autopilot's run of each ranked title, with its board, the quickest to check first. */
async function honestRuns(): Promise<{ replay: Replay; board: string; lowerIsBetter: boolean }[]> {
  const runs = [];
  for (const title of titles) {
    const { rules, autopilot } = await title.load();
    if (!rules.scoring) continue;
    const replay = record(rules, autopilot, { seed: 5, ticks: 100_000 });
    const verified = verify(rules, replay);
    runs.push({ replay, ...verified, time: await timed(async () => verify(rules, replay)) });
  }
  return runs.toSorted((a, b) => a.time - b.time);
}

/** Straight from the store, as HTTP would add the same to both. */
async function growth(small: Crowded, large: Crowded): Promise<Table> {
  const table: Table = {};
  for (const name of Object.keys(small.questions) as (keyof Crowded['questions'])[]) {
    const [few, many]: [number[], number[]] = [[], []];
    for (let round = 0; round < QUESTIONS; round++) {
      few.push(await timed(() => small.questions[name](round)));
      many.push(await timed(() => large.questions[name](round)));
    }
    const target = name.includes('count') ? 'not used' : 'at most 2';
    table[`${name}: 1,000,000 / 100,000`] = compared(
      percentile(many, 0.5),
      percentile(few, 0.5),
      'ms',
      target,
    );
  }
  return table;
}

/** They take turns, so a busy spell slows them alike. The first turn warms both up. */
async function rates(runs: readonly Replay[], server: Checker, bare: Checker): Promise<Table[string]> {
  let [serverTime, bareTime] = [0, 0];
  for (let turn = 0; turn <= TURNS; turn++) {
    const [served, checked] = [await server(runs), await bare(runs)];
    if (turn > 0) [serverTime, bareTime] = [serverTime + served, bareTime + checked];
  }
  const rate = (milliseconds: number): number => (1000 * TURNS * runs.length) / milliseconds;
  return compared(rate(serverTime), rate(bareTime), 'a second', 'at least 0.5');
}

async function listTimesDuring(spell: Promise<unknown>, list: string): Promise<number[]> {
  const times = [];
  const over = spell.then(() => true);
  do {
    const response = async (): Promise<unknown> =>
      (await fetch(`${list}?player=${askerOf(times.length)}`)).json();
    times.push(await timed(response));
  } while (!(await Promise.race([over, pause(LIST_PAUSE_MILLISECONDS)])));
  return times;
}

await installServer();
const honest = await honestRuns();
const replays = honest.map(({ replay }) => replay);
// The dearest go first, so that no thread is left alone with one at the end.
const everyTitle = replays
  .toReversed()
  .flatMap((replay) => Array<Replay>(ROUNDS_OF_TITLES_A_TURN).fill(replay));
const quickest = honest.find(({ lowerIsBetter }) => !lowerIsBetter);
if (!quickest) throw new Error('No title is ranked with the highest score first.');
const board = { game: quickest.replay.game, board: quickest.board };
await using bare = bareChecker(replays);

for (const engine of ENGINES) {
  console.log(engine.isMissing ? `${engine.name} is left out, as TEST_POSTGRES is not set.` : engine.name);
  if (engine.isMissing) continue;
  await using small = await crowded(engine, board, 100_000);
  await using large = await crowded(engine, board, 1_000_000);
  const table = await growth(small, large);

  await using served = await serve(large.database);
  // Giving tickets loads each title's rules once more, which counts towards the memory.
  for (const { game } of replays)
    await fetch(`${served.url}/tickets`, { method: 'POST', body: JSON.stringify({ game }) });
  const server = serverChecker(served.url, large.secret);
  table['submissions / bare verify: every title'] = await rates(everyTitle, server, bare);
  const quickRuns = Array<Replay>(QUICK_RUNS_A_TURN).fill(quickest.replay);
  table[`submissions / bare verify: only ${board.game}`] = await rates(quickRuns, server, bare);

  const list = `${served.url}/scores/${board.game}/${board.board}`;
  const [idle, busy]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    idle.push(...(await listTimesDuring(pause(1000), list)));
    busy.push(...(await listTimesDuring(server(everyTitle), list)));
  }
  for (const [name, share] of [
    ['median', 0.5],
    ['95th percentile', 0.95],
  ] as const)
    table[`a list, busy / idle: ${name}`] = compared(
      percentile(busy, share),
      percentile(idle, share),
      'ms',
      'at most 5',
    );
  table['most memory'] = compared((await served.stop()) / 1e6, 200, 'MB', 'under 1');
  console.table(table);
}
