// Core's swept solver beside Box2D v3 and matter-js. docs/performance.md has the method.
import { cpus } from 'node:os';
import { length } from '@pocket-arcade/core';
import { loadBox2d } from '../physics/box2d.ts';
import { PEERS } from '../install.ts';
import { loadMatter } from '../physics/matter.ts';
import { onArray, onGrid } from '../physics/ours.ts';
import { isLost, scatterBalls, type Engine } from '../physics/work.ts';

const COUNTS = [100, 1000, 10_000];
const SPEEDS = [10, 40, 200];
const ROUNDS = 5;
const WARM_UP_TICKS = 5;
/** So many ball-ticks are timed in a round, in no fewer than `FEWEST_TICKS`. */
const BALL_TICKS = 60_000;
const FEWEST_TICKS = 10;
/** matter-js is so far behind that more rounds would only make the run long. */
const ROUNDS_OF: Record<string, number> = { 'matter-js': 2 };

interface Outcome {
  nanoseconds: number;
  lost: number;
  /** The slowest ball's share of the speed that it began with. */
  slowest: number;
}

/** The time that this process has had a processor, which leaves out waiting for other programs. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function ticksFor(count: number): number {
  return Math.max(FEWEST_TICKS, BALL_TICKS / count);
}

function playRound(engine: Engine, count: number, speed: number): Outcome {
  const simulation = engine(scatterBalls(count, speed));
  const ticks = ticksFor(count);
  for (let tick = 0; tick < WARM_UP_TICKS; tick++) simulation.step();
  const start = cpuSeconds();
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  const seconds = cpuSeconds() - start;
  const balls = simulation.balls();
  simulation.dispose?.();
  return {
    nanoseconds: (seconds * 1e9) / (ticks * count),
    lost: balls.filter((ball) => isLost(ball)).length,
    slowest: Math.min(...balls.map(({ vx, vy }) => length(vx, vy) / speed)),
  };
}

/** The engines take turns, so that a busy moment does not fall on one alone. Each keeps its best. */
function compare(engines: Record<string, Engine>, count: number, speed: number): Map<string, Outcome> {
  const best = new Map<string, Outcome>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, engine] of Object.entries(engines)) {
      const before = best.get(name);
      if (round >= (ROUNDS_OF[name] ?? ROUNDS)) continue;
      const outcome = playRound(engine, count, speed);
      if (!before || outcome.nanoseconds < before.nanoseconds) best.set(name, outcome);
    }
  }
  return best;
}

/** Checks every ball after every tick, and allows it no more overlap than rounding. */
function endure(speed: number): Record<string, number | string> {
  const [count, ticks] = [1000, 10_000];
  const simulation = onGrid(scatterBalls(count, speed));
  const lost = new Set<object>();
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step();
    for (const ball of simulation.balls()) if (isLost(ball, 1e-9)) lost.add(ball);
  }
  const drift = Math.max(...simulation.balls().map(({ vx, vy }) => Math.abs(length(vx, vy) - speed)));
  return {
    'px a tick': speed,
    'ball-ticks': count * ticks,
    lost: lost.size,
    'worst change of speed': drift.toExponential(0),
  };
}

async function run(): Promise<void> {
  const engines = { grid: onGrid, array: onArray, Box2D: await loadBox2d(), 'matter-js': await loadMatter() };
  const peers = (['box2d3-wasm', 'matter-js'] as const).map((name) => `${name} ${PEERS[name]}`);
  console.log(`${cpus()[0]?.model}; ${peers.join(', ')}`);
  for (const count of COUNTS) {
    const rows = SPEEDS.flatMap((speed) => {
      const best = compare(engines, count, speed);
      const box2d = best.get('Box2D')?.nanoseconds ?? NaN;
      return [...best].map(([engine, { nanoseconds, lost, slowest }]) => ({
        'px a tick': speed,
        engine,
        'ns a ball-tick': Math.round(nanoseconds),
        'times Box2D': Number((box2d / nanoseconds).toPrecision(3)),
        lost,
        'slowest ball %': Math.round(100 * slowest),
      }));
    });
    console.log(`\n${count} balls, ${WARM_UP_TICKS + ticksFor(count)} ticks`);
    console.table(rows);
  }
  console.log('\nEndurance on the grid');
  console.table(SPEEDS.map(endure));
}

await run();
