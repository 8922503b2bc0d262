import { PROFILES, fillTopTen, inviteGuest, misfitsOf } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { WATERLINE, frameBoard } from './scene/camera.ts';

const guest = inviteGuest(import.meta.dirname);

async function shoot(robot) {
  await robot.page.keyboard.press('Space');
  await robot.ticks(200);
}

async function lose(robot) {
  await robot.page.evaluate(() => (host.state.blocks = [{ column: 0, row: 7, strength: 50 }]));
  for (const key of ['Space', 'KeyR']) {
    await robot.page.keyboard.press(key);
    await robot.ticks(key === 'Space' ? 5 : 100);
  }
  await robot.settled();
}

test('the first turn says what the aim is, and that rings are the score', async () => {
  await using robot = await guest.visit({ width: 360, height: 640 });
  await robot.mount();
  await robot.start();
  expect(await robot.root.locator('.coach').allTextContents()).toEqual([
    'Keep the blocks off the rope! Rings add balls: your score.',
    'Pull back and release',
  ]);
  await shoot(robot);
  expect(await robot.root.locator('.coach').count()).toBe(0);
});

test('Easy, its score and its saved run are there after a reload, and a new game asks first', async () => {
  await using robot = await guest.visit({ width: 280, height: 640 });
  await robot.mount();
  await robot.button('Easy').click();
  await robot.start();
  await lose(robot);
  const { balls } = await robot.state();
  await robot.sign('Sam');
  await robot.page.keyboard.press('Escape');
  await robot.rest();
  await robot.button('Play again').click();
  await robot.frames(2);
  await shoot(robot);
  const { turn, blocks } = await robot.state();
  expect(turn).toBe(2);

  await robot.page.reload();
  await robot.mount({ seed: 2 });
  expect(await robot.button('Easy').getAttribute('aria-pressed')).toBe('true');
  expect(await misfitsOf(robot)).toEqual([]);
  expect(await robot.topTen()).toEqual([['Sam', String(balls)]]);
  await robot.button('New game').click();
  await robot.rest();
  await robot.button('Keep it').click();
  await robot.rest();
  await robot.button('Continue').click();
  await robot.frames(2);
  expect(await robot.state()).toMatchObject({ turn, blocks, options: { difficulty: 'easy' } });

  await robot.page.reload();
  await robot.mount();
  await robot.button('New game').click();
  await robot.rest();
  await robot.button('Give it up').click();
  await robot.frames(2);
  expect(await robot.state()).toMatchObject({ turn: 1, options: { difficulty: 'easy' } });
});

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
  [1280, 720],
])('at %i by %i the top ten names its board and fits, with its name field too', async (width, height) => {
  await using robot = await guest.visit({ width, height, reducedMotion: 'reduce' });
  await robot.mount({ startingBalls: 99 });
  await fillTopTen(robot);
  await robot.start();
  await lose(robot);
  expect(await misfitsOf(robot)).toEqual([]);
  await robot.root.locator('.pa-sign').click();
  await robot.root.getByLabel('Your name').waitFor();
  expect([await robot.root.locator('.pa-scores li').count(), await misfitsOf(robot)]).toEqual([10, []]);
  await robot.page.keyboard.press('Enter');
  expect(await robot.root.locator('.pa-boards p').textContent()).toBe('Normal · 99 balls');
  expect(await misfitsOf(robot)).toEqual([]);
});

test.each([
  [320, 480],
  [360, 380],
  [360, 640],
  [844, 390],
])('at %i by %i a finger starts and shoots, and no button covers the seal', async (width, height) => {
  await using robot = await guest.visit({ width, height, touch: true });
  await robot.mount();
  await robot.button('Play').tap();
  await robot.rest();
  await robot.frames(2);
  const stage = await robot.root.locator('.pa-stage').boundingBox();
  const { visible, scale } = frameBoard({ ...stage, density: 1 });
  for (const name of ['Fast', 'Recall']) {
    const box = await robot.button(name).boundingBox();
    const [left, right] = [box.x, box.x + box.width].map((x) => visible.x + (x - stage.x) / scale);
    const isBeside = right < 0 || left > 420;
    const isBelow = visible.y + (box.y - stage.y) / scale >= WATERLINE;
    expect({ name, isClear: isBeside || isBelow }).toEqual({ name, isClear: true });
  }
  expect(await misfitsOf(robot)).toEqual([]);
  await robot.touch('Start', { x: 300, y: 400 });
  await robot.touch('Move', { x: 200, y: 500 });
  await robot.touch('End');
  await robot.frames(3);
  const { aimDegrees, volley } = await robot.state();
  expect([Math.round(aimDegrees), volley.launched]).toEqual([45, 1]);
});

test("a phone's cover has a work that opens, and sixty works keep its canvases under 25 MB", async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    touch: true,
    deviceScaleFactor: 3,
    before: () => {
      const made = (window.canvases = []);
      const create = document.createElement.bind(document);
      document.createElement = (tag) => (tag === 'canvas' ? made[made.push(create(tag)) - 1] : create(tag));
    },
  });
  await robot.mount({ profile: PROFILES.sixty, style: { height: 844 } });
  await robot.pictures();
  const { x, y } = await robot.locate({ x: 350, y: 510 });
  await robot.page.touchscreen.tap(x, y);
  expect(await robot.root.locator('.pa-work-card .pa-heading').textContent()).toBe(
    PROFILES.sixty.works[0].title,
  );
  await robot.page.keyboard.press('Escape');
  await robot.page.keyboard.press('Escape');
  await robot.start();
  for (let turn = 1; turn <= 16; turn++) {
    await robot.page.evaluate((now) => (host.state.turn = now), turn);
    await robot.pictures();
  }
  const bytes = await robot.page.evaluate(() =>
    window.canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0),
  );
  expect(await robot.phase()).toBe('playing');
  expect(bytes).toBeLessThan(25e6);
});
