import type { Command } from '@pocket-arcade/core/adventure';
import type { Review, Robot } from '@pocket-arcade/tooling/test-kit';

async function send(robot: Robot, command: Command): Promise<void> {
  await robot.page.evaluate((each) => host.handles[0]?.store.getState().send(each), command);
  await robot.ticks(20);
}

async function openMap(robot: Robot): Promise<void> {
  await robot.button('Map').click();
  await robot.page.waitForTimeout(500);
}

export const review: Review = {
  isMadeOfProfile: true,
  busiestTick: 240,
  showcase: { play: (robot) => send(robot, { type: 'travel', entity: 'gallery-inside' }) },
  moments: {
    exhibit: { props: { startAt: 'first' }, play: (robot) => send(robot, { type: 'talk' }) },
    map: { play: openMap },
  },
};
