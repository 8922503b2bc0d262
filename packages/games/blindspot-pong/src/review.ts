import type { State } from '@pocket-arcade/core/blindspot-pong';
import type { Review } from '@pocket-arcade/tooling/test-kit';

export const review: Review = {
  quickOptions: { target: 2, opponent: 'easy' },
  busiestOptions: { opponent: 'hard', blindspot: 'moving' },
  moments: {
    serve: { props: { opponent: 'human', names: ['Home', 'Away'] }, play: (robot) => robot.ticks(85) },
    point: {
      async play(robot) {
        await robot.page.keyboard.down('KeyW');
        while ((await robot.log()).events.every(({ type }) => type !== 'point')) await robot.ticks(5);
        await robot.ticks(10);
      },
    },
    freeze: {
      async play(robot) {
        await robot.ticks(90);
        await robot.page.evaluate(() => {
          const state = host.state as State;
          state.left.charged = true;
          state.right.frozenTicks = 30;
          state.flake = { x: 200, y: 330, vx: -2 };
        });
      },
    },
    paused: { play: (robot) => robot.page.keyboard.press('KeyP') },
  },
};
