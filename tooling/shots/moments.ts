import type { Driver, Rules, Types } from '@pocket-arcade/core';
import { play } from '../test-kit/bots.ts';
import type { Review } from '../test-kit/review.ts';
import type { Robot } from '../test-kit/robot.ts';

export interface Playable {
  rules: Rules<Types>;
  autopilot: Driver<Types>;
}

/** A few ticks after the end of the two seconds in which the most happens. */
export function busiestTick({ rules, autopilot }: Playable, review: Review): number {
  if (review.busiestTick) return review.busiestTick;
  const { events, ticks } = play(rules, autopilot, { seed: 1, ticks: 7200, options: review.busiestOptions });
  const times = events.map(({ tick }) => tick).filter((tick) => tick < ticks - 60);
  let busiest = { tick: 600, count: 0 };
  let first = 0;
  for (const [index, tick] of times.entries()) {
    while ((times[first] ?? tick) <= tick - 120) first += 1;
    if (index - first >= busiest.count) busiest = { tick, count: index - first };
  }
  return busiest.tick + 4;
}

/** On a phone a game is started by a tap, so that it shows its touch controls. */
export async function begin(robot: Robot): Promise<void> {
  if (await robot.page.evaluate(() => navigator.maxTouchPoints === 0)) return robot.start();
  await robot.root.locator('.pa-primary').tap();
  await robot.frames(1, 0);
}

/** Starts a game, and lets the autopilot play it as the person for some ticks. */
export async function playTo(robot: Robot, props: object, ticks: number): Promise<void> {
  await robot.mount({ ...props });
  await begin(robot);
  await robot.page.evaluate(() => Object.assign(host, { autopilot: true, hurry: 32 }));
  // The last stretch is played tick by tick, for the sake of trails and particles.
  const hurried = Math.max(0, Math.floor(ticks / 32) - 4);
  await robot.ticks(hurried);
  await robot.page.evaluate(() => (host.hurry = 1));
  await robot.ticks(ticks - 32 * hurried);
}
