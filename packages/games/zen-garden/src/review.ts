import { PLANTERS, SPECIES, type Command } from '@pocket-arcade/core/zen-garden';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

async function send(robot: Robot, command: Command, ticks: number): Promise<void> {
  await robot.page.evaluate((each) => host.handles[0]?.store.getState().send(each), command);
  await robot.ticks(ticks);
}

/** Every species, side by side at one stage. */
function atStage(stage: number): NonNullable<Review['moments']>[string] {
  return {
    props: { garden: 'bare', speed: 8 },
    async play(robot) {
      for (const [planter, tool] of SPECIES.entries()) {
        await send(robot, { type: 'take', tool }, 1);
        for (let tap = 0; tap <= stage; tap++) await send(robot, { type: 'tend', planter }, 1);
        await robot.ticks(10 * stage + 5);
      }
      await send(robot, { type: 'putDown' }, 10);
    },
  };
}

export const review: Review = {
  busiestOptions: { garden: 'blooming', hour: 22 },
  busiestTick: 425,
  showcase: { props: { garden: 'blooming', hour: 10.5 }, play: (robot) => robot.ticks(20) },
  moments: {
    keepsake: {
      props: { garden: 'blooming', speed: 8 },
      async play(robot) {
        await send(robot, { type: 'rest' }, 150);
        await send(robot, { type: 'admire' }, 10);
      },
    },
    dawn: { props: { garden: 'blooming', hour: 6.1 }, play: (robot) => robot.ticks(200) },
    noon: { props: { garden: 'blooming', hour: 12 }, play: (robot) => robot.ticks(200) },
    sunset: {
      props: { garden: 'blooming', hour: 18.6 },
      play: (robot) => send(robot, { type: 'rest' }, 330),
    },
    keyboard: {
      props: { hour: 19.6 },
      async play(robot) {
        for (const key of [
          'ArrowRight',
          'Enter',
          'ArrowUp',
          'Enter',
          'Enter',
          'Enter',
          'Enter',
          'Enter',
          'Enter',
        ]) {
          await robot.page.keyboard.press(key);
          await robot.ticks(2);
        }
        await robot.ticks(404);
      },
    },
    carrying: {
      async play(robot) {
        await send(robot, { type: 'take', tool: 'lotus' }, 1);
        await robot.moveMouse(PLANTERS[3] ?? { x: 0, y: 0 });
        await robot.ticks(20);
      },
    },
    ...Object.fromEntries([1, 2, 3, 4].map((stage) => [`stage${stage}`, atStage(stage)])),
  },
};
