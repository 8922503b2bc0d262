import type { State } from '@pocket-arcade/core/bubbles';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

async function playUntil(robot: Robot, reached: (state: State) => boolean): Promise<void> {
  await robot.page.evaluate(() => (host.autopilot = true));
  while (!reached(await robot.state<State>())) await robot.ticks(5);
}

export const review: Review = {
  quickOptions: { count: 3, rounds: 1 },
  busiestOptions: { count: 100, rounds: 1 },
  busiestTick: 400,
  showcase: {
    async play(robot) {
      await playUntil(robot, ({ score }) => score > 4);
      await robot.ticks(40);
    },
  },
  moments: {
    first: { play: (robot) => robot.ticks(25) },
    between: {
      props: { count: 3, speed: 4 },
      play: (robot) => playUntil(robot, ({ restTicks }) => restTicks > 40),
    },
    late: {
      props: { mode: 'steer', speed: 8 },
      play: (robot) => playUntil(robot, ({ score }) => score > 23),
    },
  },
};
