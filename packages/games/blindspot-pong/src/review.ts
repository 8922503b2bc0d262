import type { State } from '@pocket-arcade/core/blindspot-pong';
import type { Review } from '@pocket-arcade/tooling/test-kit';

export const review: Review = {
  quickOptions: { target: 2, opponent: 'easy' },
  busiestOptions: { opponent: 'hard', blindspot: 'moving' },
  showcase: { play: (robot) => robot.ticks(30) },
  moments: {
    serve: { props: { opponent: 'human', names: ['Home', 'Away'] }, play: (robot) => robot.ticks(85) },
    hidden: {
      async play(robot) {
        await robot.page.evaluate(() => {
          const state = host.state as State;
          Object.assign(state, { serveTicks: 0, rally: 7, band: { x: 360, width: 194, on: true } });
          Object.assign(state.ball, { x: 520, y: 330, vx: -7, vy: 2 });
        });
        await robot.ticks(24);
      },
    },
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
    skill: {
      props: { profile: { name: 'Your Name', skills: ['Pixel art'] } },
      async play(robot) {
        await robot.page.evaluate(() => {
          const state = host.state as State;
          Object.assign(state, {
            serveTicks: 0,
            rally: 5,
            sender: 'left',
            band: { x: 360, width: 146, on: true },
          });
          Object.assign(state.ball, { x: 660, y: 250, vx: 7, vy: 0 });
        });
        await robot.ticks(20);
      },
    },
    lost: {
      props: { target: 1, opponent: 'hard' },
      async play(robot) {
        await robot.page.keyboard.down('KeyW');
        while ((await robot.phase()) !== 'ended') await robot.ticks(60);
        await robot.settled();
      },
    },
    paused: { play: (robot) => robot.page.keyboard.press('KeyP') },
  },
};
