import type { State } from '@pocket-arcade/core/butterfly-run';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

/** Puts her just short of a place in the course, and lets the autopilot run on from there. */
async function runFrom(robot: Robot, share: number, kind: string, ticks: number): Promise<void> {
  await robot.page.evaluate(
    (goal) => {
      const { course, girl } = host.state as State;
      const thing = course.things.find(
        (each) => each.kind === goal.kind && each.x > course.length * goal.share,
      );
      girl.x = (thing?.x ?? 0) - 150;
      host.autopilot = true;
    },
    { share, kind },
  );
  await robot.ticks(ticks);
}

/** Lets her run into the first obstacle, with some pollen to her name. */
async function lose(robot: Robot): Promise<void> {
  await robot.page.evaluate(() => void ((host.state as State).pollen = 37));
  await robot.ticks(260);
  await robot.settle();
  await robot.settled();
}

export const review: Review = {
  quickOptions: { obstacles: 1 },
  busiestOptions: { startAt: 'city' },
  busiestTick: 466,
  showcase: {
    props: { startAt: 'city' },
    async play(robot) {
      await robot.page.evaluate(() => {
        const state = host.state as State;
        state.girl.x = 1560;
        state.pollen = 4;
        host.autopilot = true;
      });
      await robot.ticks(30);
    },
  },
  moments: {
    asleep: { props: { startAt: 'city', hearts: 1, retries: 0 }, play: lose },
    bedroom: { play: (robot) => robot.ticks(110) },
    instructions: { play: (robot) => robot.ticks(460) },
    dawn: { props: { startAt: 'dawn' }, play: (robot) => robot.ticks(300) },
    forest: { props: { startAt: 'forest' }, play: (robot) => runFrom(robot, 0.1, 'bramble', 20) },
    fields: { props: { startAt: 'forest' }, play: (robot) => runFrom(robot, 0.8, 'stump', 54) },
    reunion: { props: { startAt: 'reunion' }, play: (robot) => robot.ticks(330) },
    lost: { props: { startAt: 'forest', hearts: 1, retries: 0 }, play: lose },
    fallen: { props: { startAt: 'city', hearts: 1 }, play: (robot) => robot.ticks(230) },
  },
};
