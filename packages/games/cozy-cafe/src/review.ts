import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

async function choose(robot: Robot, target: string, ticks: number): Promise<void> {
  await robot.root.locator(`[data-target=${target}]`).click();
  await robot.ticks(ticks);
}

const linger = (robot: Robot): Promise<void> => robot.ticks(30);

export const LONG_QUOTE =
  'When the last customer had gone and the chairs were up on the tables, she would make one more cup, carry it to the window, and watch the rain come down through the light of the street lamp; and it seemed to her then that a day need not have been remarkable to have been good, that most of what she loved was small and came round again, and that tomorrow the bell over the door would ring as ever, too';

export const review: Review = {
  // The tree is drawn afresh in every frame while it grows, and this is just before it is in full bloom.
  busiestOptions: { scene: 'room' },
  busiestTick: 3230,
  showcase: { props: { scene: 'menu' }, play: (robot) => choose(robot, 'galleryDish', 170) },
  moments: {
    keepsake: { props: { scene: 'keepsake' }, play: linger },
    room: { props: { scene: 'room' }, play: linger },
    hover: {
      props: { scene: 'room' },
      async play(robot) {
        for (const key of ['ArrowUp', 'ArrowUp']) await robot.page.keyboard.press(key);
        await linger(robot);
      },
    },
    boombox: { props: { scene: 'boombox' }, play: linger },
    books: { props: { scene: 'books' }, play: linger },
    long: { props: { scene: 'books', quotes: `${LONG_QUOTE};The night book` }, play: linger },
    gallery: { props: { scene: 'gallery' }, play: linger },
    pour: {
      props: { scene: 'coffee' },
      async play(robot) {
        await choose(robot, 'grind', 95);
        await choose(robot, 'brew', 145);
        await choose(robot, 'pour', 80);
      },
    },
    serve: {
      props: { scene: 'coffee' },
      async play(robot) {
        for (const step of ['grind', 'brew', 'pour']) await choose(robot, step, 145);
        await choose(robot, 'serve', 70);
      },
    },
    brew: {
      props: { scene: 'coffee' },
      async play(robot) {
        await choose(robot, 'grind', 95);
        await choose(robot, 'brew', 70);
      },
    },
    stamp: { props: { scene: 'room' }, play: (robot) => choose(robot, 'cat', 50) },
    door: { play: (robot) => choose(robot, 'door', 20) },
    secret: {
      props: { scene: 'room' },
      async play(robot) {
        await choose(robot, 'cat', 30);
        await choose(robot, 'tree', 16);
      },
    },
    growing: { props: { scene: 'tree' }, play: (robot) => choose(robot, 'again', 135) },
    tree: { props: { scene: 'tree' }, play: linger },
    menu: { props: { scene: 'menu' }, play: linger },
  },
};
