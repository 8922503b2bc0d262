import { dirname } from 'node:path';
import { PROFILES, inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { review } from '../review.ts';

const guest = inviteGuest(dirname(import.meta.dirname));
const { level } = review.quickOptions;

test("a host's own world shows the owner and the first works, on a walk across its room", async () => {
  await using robot = await guest.visit({ width: 640 });
  const requests = [];
  robot.page.on('request', (request) => requests.push(request.url()));
  await robot.mount({ level, profile: PROFILES.three });
  await robot.start();
  await robot.page.keyboard.down('KeyW');
  await robot.ticks(60);
  await robot.page.keyboard.up('KeyW');
  await robot.page.keyboard.down('KeyD');
  for (let leg = 0; leg < 3; leg++) {
    await robot.ticks(35);
    await robot.pictures();
  }
  const { portrait, works } = PROFILES.three;
  for (const picture of [portrait, works[0].picture, works[1].picture])
    expect(requests.some((url) => url.endsWith(picture))).toBe(true);
  expect(robot.complaints).toEqual([]);
});

function listCanvases() {
  const { value: getContext } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'getContext');
  globalThis.canvases = new Set();
  HTMLCanvasElement.prototype.getContext = function (...kind) {
    canvases.add(this);
    return getContext.apply(this, kind);
  };
}

test('sixty works keep a phone under 25 MB of canvas, room after room', async () => {
  const phone = { width: 360, height: 640, deviceScaleFactor: 3, touch: true };
  await using robot = await guest.visit({ ...phone, before: listCanvases });
  await robot.mount({ profile: PROFILES.sixty });
  await robot.start();
  await robot.page.evaluate(() => Object.assign(host, { autopilot: true, hurry: 32 }));
  for (let leg = 0; leg < 15; leg++) {
    await robot.ticks(10);
    await robot.pictures();
  }
  const bytes = await robot.page.evaluate(() =>
    [...canvases].reduce((sum, { width, height }) => sum + 4 * width * height, 0),
  );
  expect((await robot.state()).seen.length).toBeGreaterThan(5);
  expect(bytes).toBeLessThan(25e6);
});
