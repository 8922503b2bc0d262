import { playBack } from '@pocket-arcade/core';
import { SPEED, isLevel, nextLeap, rules } from '@pocket-arcade/core/butterfly-run';
import { canvasMegabytes, countCanvases } from '@pocket-arcade/tooling/browser/canvases';
import { launchOptions } from '@pocket-arcade/tooling/browser/chromium';
import { PROFILES, inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);
const PHONE = { width: 360, height: 640, touch: true };
const DENSE_PHONE = { width: 390, height: 844, deviceScaleFactor: 3, touch: true };
const THUMB = { x: 140, y: 245 };

/** Plays to the end, or until `isThere`, with one button, and returns the scenes that were seen. */
async function runHome(robot, down, up, isThere = (state) => state.outcome) {
  const scenes = new Set();
  await robot.skim(async () => {
    for (let state = await robot.state(); !isThere(state); state = await robot.state()) {
      scenes.add(state.scene);
      const leap = nextLeap(state);
      if (isLevel(state.scene) && !leap) {
        await robot.ticks(Math.ceil((state.course.length - state.girl.x) / SPEED));
        continue;
      }
      await robot.ticks(leap ? Math.ceil((leap.from - state.girl.x) / SPEED) : 25);
      await down();
      await robot.ticks(leap ? 25 : 1);
      await up();
    }
  });
  await robot.settle();
  return [...scenes];
}

async function checkEnding(robot, heading, result) {
  await robot.settled();
  expect(await robot.root.locator('.pa-heading').textContent()).toBe(heading);
  const [ending] = (await robot.log()).endings;
  expect(ending.result).toMatchObject(result);
  expect(await robot.root.locator('.carved').textContent()).toContain(`Score ${ending.result.score}`);
  expect(playBack(rules, ending.replay).result).toEqual(ending.result);
}

test('the whole story is played to a win with Space, and another begun', async () => {
  await using robot = await guest.visit({ width: 320 });
  const { keyboard } = robot.page;
  await robot.mount({ obstacles: 1 });
  await robot.start();
  const scenes = await runHome(
    robot,
    () => keyboard.down('Space'),
    () => keyboard.up('Space'),
  );
  expect(scenes).toEqual(['bedroom', 'city', 'dawn', 'forest', 'reunion']);
  await checkEnding(robot, 'Home at last!', { won: true, hurts: 0 });
  expect(
    await robot.root
      .getByText(/^Congratulations/)
      .first()
      .isVisible(),
  ).toBe(true);
  await keyboard.press('Enter');
  expect([await robot.phase(), (await robot.state()).scene]).toEqual(['playing', 'bedroom']);
});

test('it is won by touch on a phone, with a scene skipped', async () => {
  await using robot = await guest.visit(PHONE);
  await robot.mount({ obstacles: 1 });
  await robot.button('Play').tap();
  await robot.button('Skip').tap();
  await robot.frames(2);
  const scenes = await runHome(
    robot,
    () => robot.touch('Start', THUMB),
    () => robot.touch('End'),
  );
  expect(scenes).toEqual(['city', 'dawn', 'forest', 'reunion']);
  await checkEnding(robot, 'Home at last!', { won: true, hurts: 0 });
  const signpost = await robot.locate({ x: 130, y: 230 });
  expect((await robot.root.locator('.pa-after').boundingBox()).y).toBeGreaterThan(signpost.y);
  expect((await robot.root.locator('.pa-stage').boundingBox()).height).toBeGreaterThan(470);
});

test.each(['a tap', 'a double tap', 'a long press'])(
  'won by touch, the result stays after %s on the right of the last caption',
  async (press) => {
    await using robot = await guest.visit(PHONE);
    await robot.mount({ obstacles: 1 });
    await robot.button('Play').tap();
    await runHome(
      robot,
      () => robot.touch('Start', THUMB),
      () => robot.touch('End'),
      ({ scene, line }) => scene === 'reunion' && line === 1,
    );
    await robot.ticks(30);
    await robot.rest();
    const caption = robot.root.locator('.caption');
    expect(await caption.textContent()).toContain('And everyone has been waiting.');
    const box = await caption.boundingBox();
    const finger = { x: box.x + 0.8 * box.width, y: box.y + 0.75 * box.height };
    const session = await robot.session();

    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] });
    await robot.frames(2);
    await robot.settle();
    if (press === 'a long press') await robot.settled();
    await robot.touch('End');
    if (press === 'a double tap') await robot.page.touchscreen.tap(finger.x, finger.y);
    await robot.frames(2);

    await checkEnding(robot, 'Home at last!', { won: true });
    expect([await robot.phase(), await robot.root.locator('.pa-board').count()]).toEqual(['ended', 0]);
    // The same place is Play again, for a press that means it.
    await robot.rest();
    await robot.page.touchscreen.tap(finger.x, finger.y);
    await expect.poll(() => robot.phase()).toBe('playing');
  },
);

test('tapping the words "Tap to go on" goes on', async () => {
  await using robot = await guest.visit(PHONE);
  await robot.mount();
  await robot.button('Play').tap();
  await robot.ticks(30);
  const { x, y, width, height } = await robot.root.getByText('Tap to go on').boundingBox();
  await robot.page.touchscreen.tap(x + width / 2, y + height / 2);
  await robot.frames(2);
  expect(await robot.state()).toMatchObject({ scene: 'bedroom', line: 1 });
});

test('on its side it starts and jumps by touch, and the lesson lasts until a jump has scored', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await robot.mount({ startAt: 'city' });
  await robot.button('Play').tap();
  await robot.frames(2);
  const lesson = robot.root.locator('.pa-lesson');
  expect(await lesson.textContent()).toContain('Tap to jump');
  await runHome(
    robot,
    () => robot.touch('Start', { x: 380, y: 180 }),
    () => robot.touch('End'),
    ({ pollen }) => pollen > 0,
  );
  expect([await lesson.count(), (await robot.state()).hurts]).toEqual([0, 0]);
});

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
])('a full top ten fits at %i by %i, with its name field open', async (width, height) => {
  await using robot = await guest.visit({ width, height, touch: true });
  await robot.mount({ obstacles: 1 });
  await robot.page.evaluate(() => {
    const prefix = `pocket-arcade:default:butterfly-run:score:${encodeURIComponent(host.board())}:`;
    for (let place = 0; place < 10; place++)
      localStorage.setItem(
        prefix + place,
        JSON.stringify({ version: 1, name: 'Twelve chars', score: 10 + place }),
      );
  });
  await robot.start();
  await robot.finish();
  await robot.root.locator('.pa-sign').tap();
  await robot.root.getByLabel('Your name').waitFor();
  const sheet = robot.root.locator('.pa-top-ten');
  expect(await sheet.locator('li').count()).toBe(10);
  expect(await sheet.locator('.pa-boards').textContent()).toBe('Hearts 3, retries 2, obstacles 1');
  expect(await sheet.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
});

/** Plays from the cover to the ending with sixty works, and returns the most canvas that was held, in MB. */
async function mostCanvasOnTheWay(robot) {
  const session = await robot.session();
  let most = 0;
  await robot.start();
  await robot.page.evaluate(() => void Object.assign(host, { autopilot: true, hurry: 8 }));
  do {
    await robot.frames(10, 5000 / 60);
    await robot.settle();
    await robot.pictures();
    most = Math.max(most, await canvasMegabytes(robot.page, session));
  } while ((await robot.phase()) === 'playing');
  return most;
}

describe('in a whole browser', () => {
  const whole = inviteGuest(import.meta.dirname, { launch: launchOptions() });

  test('with sixty works in full screen on a dense phone, its canvases stay under 25 MB', async () => {
    await using robot = await whole.visit({ ...DENSE_PHONE, before: countCanvases });
    await robot.mount({ profile: PROFILES.sixty });
    await robot.button('Full screen').click();
    await robot.button('Leave full screen').waitFor();
    expect(await mostCanvasOnTheWay(robot)).toBeLessThan(25);
  });
});

test('with sixty works on a dense phone, its canvases stay under 23 MB, and a print at the ending opens its card', async () => {
  await using robot = await guest.visit({ ...DENSE_PHONE, before: countCanvases });
  await robot.mount({ profile: PROFILES.sixty });
  expect(await mostCanvasOnTheWay(robot)).toBeLessThan(23);
  await robot.settled();
  await robot.frames(1);
  const { x, y } = await robot.locate({ x: 59, y: 196 });
  await robot.page.touchscreen.tap(x, y);
  expect(await robot.root.locator('.pa-work-card .pa-heading').textContent()).toBe(
    PROFILES.sixty.works[0].title,
  );
});

test.each(['keys', 'touch'])('with %s she falls, tries the level again, and loses', async (device) => {
  await using robot = await guest.visit({ width: 320, touch: device === 'touch' });
  await robot.mount({ startAt: 'forest', hearts: 1, retries: 1 });
  await (device === 'touch' ? robot.button('Play').tap() : robot.start());
  await robot.ticks(250);
  await robot.settle();
  expect(await robot.root.locator('.caption > p').textContent()).toBe('Up you get! Retries left: 1');
  await (device === 'touch' ? robot.root.locator('.pa-stage').tap() : robot.page.keyboard.press('Space'));
  await robot.ticks(1);
  expect(await robot.state()).toMatchObject({ scene: 'forest', hearts: 1, retries: 0, girl: { x: 0 } });
  await robot.ticks(250);
  await robot.settle();
  await checkEnding(robot, 'Too tired to run', { won: false, hurts: 2 });
  const herFeet = await robot.locate({ x: 90, y: 188 });
  expect((await robot.root.locator('.pa-after').boundingBox()).y).toBeGreaterThan(herFeet.y);
});

test('it is won with a gamepad, which skips a scene with B and jumps with A', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ obstacles: 1, startAt: 'dawn' });
  await robot.root.focus();
  await robot.pressPad(0);
  await robot.gamepad([1]);
  await robot.frames(3);
  const scenes = await runHome(
    robot,
    () => robot.gamepad([0]),
    () => robot.gamepad().then(() => robot.frames(1)),
  );
  expect(scenes).toEqual(['forest', 'reunion']);
  await checkEnding(robot, 'Home at last!', { won: true, hurts: 0 });
});
