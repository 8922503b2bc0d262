import { PLACES } from '@pocket-arcade/core/outer-experience';
import type { Review } from '@pocket-arcade/tooling/test-kit';

export const review: Review = {
  canvases: 2,
  // The tour, as it closes on a ringed world, with as many stars as there can be.
  busiestOptions: { start: 'moons', stars: 50_000 },
  busiestTick: 720,
  // By the time that an ending is pictured, the tour has reached the sun.
  quickOptions: { speed: 2.2 },
  showcase: { play: (robot) => robot.frames(2) },
  moments: {
    ...Object.fromEntries(
      PLACES.map((start) => [start, { props: { start }, play: (robot) => robot.frames(2) }]),
    ),
    settings: { play: (robot) => robot.button('Settings').click() },
    record: {
      async play(robot) {
        await robot.frames(2);
        await robot.root.locator('.tally').click();
      },
    },
    closest: {
      props: { speed: 32, timeScale: 0 },
      async play(robot) {
        await robot.page.keyboard.down('KeyW');
        await robot.frames(8);
      },
    },
  },
};
