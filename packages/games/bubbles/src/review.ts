import type { State } from '@pocket-arcade/core/bubbles';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

/** Lets the autopilot play some way into a round. */
async function playInto(robot: Robot, round: number): Promise<void> {
  await robot.page.evaluate((goal) => {
    Object.assign(host.state as State, { round: goal });
    host.autopilot = true;
  }, round);
  await robot.ticks(110);
}

export const review: Review = {
  quickOptions: { count: 3, rounds: 1 },
  busiestOptions: { count: 100 },
  busiestTick: 400,
  moments: {
    dusk: { props: { mode: 'steer' }, play: (robot) => playInto(robot, 2) },
    between: {
      props: { count: 3 },
      async play(robot) {
        await robot.page.evaluate(() => (host.autopilot = true));
        while ((await robot.state<State>()).restTicks < 50) await robot.ticks(10);
      },
    },
    first: { props: { mode: 'steer' }, play: (robot) => robot.ticks(25) },
    night: { play: (robot) => playInto(robot, 3) },
  },
};
