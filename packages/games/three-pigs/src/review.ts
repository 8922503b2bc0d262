import { copyFile } from 'node:fs/promises';
import type { State } from '@pocket-arcade/core/three-pigs';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

async function autoplay(robot: Robot, until: (state: State) => boolean): Promise<void> {
  await robot.page.evaluate(() => (host.autopilot = true));
  while (!until(await robot.state<State>())) await robot.ticks(20);
}

async function huff(robot: Robot, ticks: number): Promise<void> {
  await robot.ticks(135);
  await robot.page.keyboard.press('Space');
  await robot.ticks(ticks);
}

/** Puts the sample picture on the test page's server, and returns its address there. */
export async function servePicture({ site }: Robot): Promise<string> {
  await copyFile(`${import.meta.dirname}/samples/balloon.svg`, `${site.files}/balloon.svg`);
  return '/balloon.svg';
}

const halfDown = ({ bricks, laid }: State): boolean => bricks.length < 0.6 * laid;

export const review: Review = {
  quickOptions: { rows: 2, columns: 3, houses: ['straw'] },
  busiestOptions: { rows: 10, columns: 14, houses: ['sticks'] },
  showcase: {
    props: { speed: 4 },
    play: (robot) => autoplay(robot, ({ bricks, laid }) => bricks.length < 0.36 * laid),
  },
  moments: {
    building: { play: (robot) => robot.ticks(80) },
    huff: { props: { houses: ['sticks'] }, play: (robot) => huff(robot, 33) },
    puff: { play: (robot) => huff(robot, 47) },
    bricks: { props: { houses: ['brick'], speed: 6 }, play: (robot) => autoplay(robot, halfDown) },
    picture: {
      async play(robot) {
        await robot.render({ picture: await servePicture(robot), speed: 6 });
        await robot.start();
        await autoplay(robot, halfDown);
      },
    },
    dropped: {
      async play(robot) {
        await robot.page.keyboard.down('ArrowLeft');
        while ((await robot.state<State>()).act !== 'dropped') await robot.ticks(10);
        await robot.ticks(8);
      },
    },
    cover: {
      async play(robot) {
        await robot.render({ seed: 2 });
        await robot.ticks(215);
      },
    },
    demo: { play: (robot) => robot.render({ demo: true, seed: 2 }).then(() => robot.ticks(300)) },
    fallen: {
      props: { rows: 2, columns: 3 },
      async play(robot) {
        await autoplay(robot, ({ act }) => act === 'fallen');
        await robot.ticks(40);
      },
    },
    lost: {
      props: { lives: 1, speed: 4 },
      async play(robot) {
        await robot.page.keyboard.down('ArrowLeft');
        while ((await robot.phase()) === 'playing') await robot.ticks(40);
      },
    },
  },
};
