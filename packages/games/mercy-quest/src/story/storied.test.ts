import { dirname } from 'node:path';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(dirname(import.meta.dirname));

const square = (mark) => Array(16).fill(mark.repeat(16));
const level = {
  format: 'pocket-arcade/quest',
  version: 2,
  name: 'Dance floor',
  roomSize: [16, 12],
  legend: { x: { name: 'Floor', look: 'floor', blocksMove: false, blocksSight: false } },
  rooms: [{ at: [0, 0], area: 'house', rows: Array(12).fill('x'.repeat(16)) }],
  entities: [{ id: 'hero', kind: 'player', room: [0, 0], at: [1, 1] }],
  art: [
    { name: 'floor', kind: 'tile', inks: { r: '#ff0000', b: '#0000ff' }, frames: [square('r'), square('b')] },
  ],
};

test.each([
  ['no-preference', ['blue', 'red']],
  ['reduce', ['red']],
])("with motion at %s, a world's own floor is %j", async (reducedMotion, expected) => {
  await using robot = await guest.visit({ width: 320, reducedMotion });
  await robot.mount({ level });
  await robot.start();
  const seen = new Set();
  for (let look = 0; look < 3; look++) {
    await robot.ticks(15);
    const [red, , blue] = await robot.page.evaluate(() => [...host.pixels(1, 1)]);
    seen.add(red > 100 + blue ? 'red' : blue > 100 + red ? 'blue' : 'neither');
  }
  expect(seen).toEqual(new Set(expected));
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});
