import { generateMaze, type Cell } from '@pocket-arcade/core';
import { CASTLE_MAZES, MATCH, type State } from '@pocket-arcade/core/granny-maze';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

/** Waits for the chase to begin, and puts the two in these cells. */
async function arrange(robot: Robot, kitty: Cell, bear: Cell, ticks = 2): Promise<void> {
  await robot.page.evaluate(() => (host.autopilot = true));
  await robot.ticks(MATCH.openingTicks);
  await robot.page.evaluate(() => (host.autopilot = false));
  await robot.page.evaluate(
    (cells) => {
      const { round } = host.state as State;
      for (const side of ['kitty', 'bear'] as const)
        Object.assign(round[side], { x: 16 * cells[side][0], y: 16 * cells[side][1] });
    },
    { kitty, bear },
  );
  await robot.ticks(ticks);
}

const WORKS = ['ballz', 'bubbles', 'a quilt', 'cozy-cafe', 'no picture'].map((title) => ({
  title,
  picture: `/pictures/${title}.jpg`,
}));
const WORDS = generateMaze({ seed: 1, text: 'Hello' });
const [, court] = CASTLE_MAZES;
const inTheCourt = { computer: 'none', levels: [{ ...court, granny: [15, 9] }] };

export const review: Review = {
  quickOptions: { fresh: true, freshSize: [11, 11] },
  busiestOptions: { levels: CASTLE_MAZES.slice(2) },
  busiestTick: 420,
  showcase: {
    props: { ...inTheCourt, computer: 'bear' },
    play: (robot) => arrange(robot, [14.5, 9], [5, 13], 25),
  },
  moments: {
    gallery: { props: { profile: { name: 'Your Name', works: WORKS } }, play: (robot) => robot.ticks(40) },
    bear: { props: { computer: 'kitty' }, play: (robot) => arrange(robot, [17, 9], [5, 5]) },
    opening: { props: { computer: 'none' }, play: (robot) => robot.ticks(60) },
    fountain: { props: inTheCourt, play: (robot) => arrange(robot, [13, 13], [19, 13]) },
    asleep: { props: inTheCourt, play: (robot) => arrange(robot, [11, 11], [17, 9], 160) },
    safe: { props: inTheCourt, play: (robot) => arrange(robot, [14.5, 9], [5, 13], 25) },
    caught: { props: inTheCourt, play: (robot) => arrange(robot, [9, 11], [8.5, 11], 25) },
    whole: {
      props: { levels: [WORDS] },
      play: (robot) => arrange(robot, WORDS.granny ?? [1, 1], WORDS.bear ?? [1, 1], 90),
    },
    hug: {
      props: inTheCourt,
      async play(robot) {
        await arrange(robot, [14.5, 9], [5, 13], MATCH.closingTicks + 2);
        await arrange(robot, [14.5, 9], [5, 13], MATCH.closingTicks + 60);
      },
    },
    waiting: { play: (robot) => robot.ticks(60) },
    demo: { play: (robot) => robot.render({ demo: true, seed: 2 }).then(() => robot.ticks(260)) },
    paused: { play: (robot) => robot.ticks(120).then(() => robot.page.keyboard.press('KeyP')) },
  },
};
