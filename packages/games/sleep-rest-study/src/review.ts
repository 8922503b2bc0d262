import { FULL_BAR, type State } from '@pocket-arcade/core/sleep-rest-study';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';
import { SAMPLE_THINGS } from './samples/things.ts';

async function hide(robot: Robot, until: (state: State) => boolean): Promise<void> {
  await robot.page.keyboard.down('ArrowLeft');
  for (
    let state = await robot.state<State>();
    !state.ending && !until(state);
    state = await robot.state<State>()
  )
    await robot.ticks(10);
}

export const review: Review = {
  quickOptions: { weekSeconds: 2 },
  busiestOptions: { startWeek: 11 },
  busiestTick: 620,
  showcase: { play: (robot) => robot.ticks(290) },
  moments: {
    tired: {
      props: { startWeek: 8, speed: 6 },
      play: (robot) => hide(robot, ({ arti }) => arti.health < FULL_BAR / 3),
    },
    own: { props: { things: SAMPLE_THINGS, startWeek: 6 }, play: (robot) => robot.ticks(118) },
    lost: { props: { startWeek: 5, speed: 16 }, play: (robot) => hide(robot, () => false) },
    burntOut: {
      props: {
        things: [{ id: 'flu', name: 'Flu', caught: { health: -200 }, missed: { health: -200 } }],
        speed: 16,
      },
      play: (robot) => hide(robot, () => false),
    },
    rains: { props: { startWeek: 7, seed: 4 }, play: (robot) => robot.ticks(160) },
    trap: { props: { startWeek: 3 }, play: (robot) => robot.ticks(170) },
  },
};
