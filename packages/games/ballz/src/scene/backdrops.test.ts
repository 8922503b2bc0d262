import { dirname } from 'node:path';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(dirname(import.meta.dirname));

test('both backdrops are baked on the cover, and neither again for a run or its ending', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    deviceScaleFactor: 3,
    before: () => {
      const made = (window.canvases = []);
      const create = document.createElement.bind(document);
      document.createElement = (tag) => (tag === 'canvas' ? made[made.push(create(tag)) - 1] : create(tag));
    },
  });
  const countLarge = () =>
    robot.page.evaluate(() => window.canvases.filter(({ height }) => height > 900).length);
  await robot.mount({ style: { height: 844 } });
  for (let frame = 0; frame < 12; frame++) await robot.frames(1);
  expect(await countLarge()).toBe(3);
  await robot.start();
  await robot.page.evaluate(() => (host.state.blocks = [{ column: 0, row: 7, strength: 50 }]));
  for (const key of ['Space', 'KeyR']) {
    await robot.page.keyboard.press(key);
    await robot.ticks(key === 'Space' ? 5 : 100);
  }
  await robot.settled();
  expect([await robot.phase(), await countLarge()]).toEqual(['ended', 3]);
});
