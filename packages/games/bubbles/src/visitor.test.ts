import { distance, startRun } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/bubbles';
import { PROFILES, countCanvases, inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

test('a phone on its side starts and steers by touch', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await robot.mount({ mode: 'steer' });
  await robot.button('Play').tap();
  await robot.touch('Start', { x: 400, y: 100 });
  await robot.ticks(70);
  expect(distance((await robot.state()).hand, { x: 400, y: 100 })).toBeLessThan(2);
});

test("a gamepad and a host's own keys go the way they point in an upright frame, whose field is turned", async () => {
  await using robot = await guest.visit({ width: 360, height: 640 });
  await robot.mount({ keys: { up: 'KeyI' } });
  await robot.start();
  await robot.page.keyboard.press('KeyI');
  await robot.frames(1);
  expect((await robot.seat()).move).toEqual({ x: -1, y: 0 });
  await robot.gamepad([], [0.5, 0, 0, 0]);
  await robot.frames(1);
  expect((await robot.seat()).move).toEqual({ x: 0, y: -0.5 });
});

function seedThatScoresByItself() {
  for (let seed = 1; ; seed++) {
    const { bubbles, hand } = startRun(rules, { seed }).state;
    if (bubbles.some((bubble) => distance(bubble, hand) < 15)) return seed;
  }
}

test("Steer's lesson outlasts a bubble that drifts into the idle fish, and goes when the player steers", async () => {
  await using robot = await guest.visit({ width: 360, height: 640 });
  await robot.mount({ mode: 'steer', seed: seedThatScoresByItself() });
  await robot.start();
  await robot.ticks(60);
  expect((await robot.state()).score).toBeGreaterThan(0);
  expect(await robot.root.locator('.hint').count()).toBe(1);
  await robot.page.keyboard.press('ArrowLeft');
  await robot.ticks(5);
  await expect.poll(() => robot.root.locator('.hint').count()).toBe(0);
});

test.each([280, 360])('the counts are labelled at %i px', async (width) => {
  await using robot = await guest.visit({ width, height: 640, touch: true });
  await robot.mount();
  const label = robot.root.locator('.options .lettering', { hasText: 'Number of bubbles' }).locator('svg');
  const [words, counts] = [await label.boundingBox(), await robot.button('10').boundingBox()];
  expect(words.height).toBeGreaterThanOrEqual(15);
  expect(words.y + words.height).toBeCloseTo(counts.y, -1);
});

test('Steer and its score are there after a reload, and the top ten names and reaches every board', async () => {
  await using robot = await guest.visit({ width: 360, height: 640 });
  await robot.mount({ rounds: 1 });
  for (const name of ['3', 'Steer', 'Play']) await robot.button(name).click();
  await robot.finish();
  const seconds = ((await robot.log()).endings[0].result.milliseconds / 1000).toFixed(2);
  await robot.sign('Sam');
  await robot.page.reload();
  await robot.mount({ rounds: 1 });
  expect(await robot.root.locator('.pa-choice [aria-pressed=true]').allTextContents()).toEqual([
    '3',
    'Steer',
  ]);
  expect(await robot.topTen()).toEqual([['Sam', seconds]]);

  await robot.rest();
  await robot.button('Touch').click();
  await robot.button('Top ten').click();
  const boards = {};
  for (let turn = 0; turn < 6; turn++) {
    const name = await robot.root.locator('.pa-boards > p').textContent();
    boards[name] = await robot.root.locator('.pa-scores bdi').allTextContents();
    await robot.button('Next board').press('Enter');
  }
  expect(boards).toEqual({
    'Touch · 3 bubbles': [],
    'Touch · 10 bubbles': [],
    'Touch · 100 bubbles': [],
    'Steer · 3 bubbles': ['Sam'],
    'Steer · 10 bubbles': [],
    'Steer · 100 bubbles': [],
  });
});

test.each([
  [280, 900],
  [360, 640],
  [844, 390],
])('the lantern holds ten rows and the name field at %i by %i', async (width, height) => {
  await using robot = await guest.visit({ width, height, touch: true });
  await robot.mount();
  await robot.page.evaluate(() => {
    for (let place = 0; place < 10; place++)
      localStorage.setItem(
        `pocket-arcade:default:bubbles:score:${host.board()}:${place}`,
        JSON.stringify({ version: 1, name: place ? 'Twelve chars' : '', score: 100_000 + place }),
      );
  });
  await robot.button('Top ten').click();
  await robot.rest();
  await robot.button('Add your name').click();
  await robot.root.getByLabel('Your name').waitFor();
  const [board, stage] = [
    await robot.root.locator('.pa-board').boundingBox(),
    await robot.root.locator('.pa-stage').boundingBox(),
  ];
  expect(await robot.root.locator('.pa-scores li').count()).toBe(10);
  expect(board.height).toBeLessThanOrEqual(stage.height);
  expect(await robot.root.locator('.pa-board').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('sixty works keep a phone at 3× under 25 MB of canvas', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    deviceScaleFactor: 3,
    touch: true,
    before: countCanvases,
  });
  await robot.mount({ profile: PROFILES.sixty, style: { height: '100svh' } });
  await robot.start();
  await robot.page.evaluate(() => Object.assign(host, { autopilot: true, hurry: 16 }));
  let most = 0;
  while ((await robot.phase()) === 'playing') {
    await robot.ticks(5);
    await robot.pictures();
    const bytes = await robot.page.evaluate(() => canvasBytes());
    most = Math.max(most, bytes);
  }
  expect(most).toBeLessThan(25e6);
});
