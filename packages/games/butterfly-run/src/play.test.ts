import { playBack } from '@pocket-arcade/core';
import { SPEED, isLevel, nextLeap, rules } from '@pocket-arcade/core/butterfly-run';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

/** Plays to the end with one button, and returns the scenes that were seen. */
async function runHome(robot, down, up) {
  const scenes = new Set();
  for (let state = await robot.state(); !state.outcome; state = await robot.state()) {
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
  await robot.settle();
  return [...scenes];
}

async function checkEnding(robot, heading, result) {
  expect(await robot.root.locator('.pa-heading').textContent()).toBe(heading);
  const [ending] = (await robot.log()).endings;
  expect(ending.result).toMatchObject(result);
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
  await using robot = await guest.visit({ width: 360, touch: true });
  await robot.mount({ obstacles: 1 });
  await robot.button('Play').tap();
  await robot.button('Skip').tap();
  await robot.frames(2);
  const scenes = await runHome(
    robot,
    () => robot.touch('Start', { x: 200, y: 90 }),
    () => robot.touch('End'),
  );
  expect(scenes).toEqual(['city', 'dawn', 'forest', 'reunion']);
  await checkEnding(robot, 'Home at last!', { won: true, hurts: 0 });
  const feet = await robot.locate({ x: 80, y: 155 });
  expect((await robot.root.locator('.pa-ending').boundingBox()).y).toBeGreaterThan(feet.y);
});

test.each(['keys', 'touch'])('with %s she falls, tries the level again, and loses', async (device) => {
  await using robot = await guest.visit({ width: 320, touch: device === 'touch' });
  await robot.mount({ startAt: 'forest', hearts: 1, retries: 1 });
  await (device === 'touch' ? robot.button('Play').tap() : robot.start());
  await robot.ticks(250);
  await robot.settle();
  expect(await robot.root.locator('.caption').textContent()).toBe('Up you get! Retries left: 1');
  await (device === 'touch' ? robot.root.locator('.pa-stage').tap() : robot.page.keyboard.press('Space'));
  await robot.ticks(1);
  expect(await robot.state()).toMatchObject({ scene: 'forest', hearts: 1, retries: 0, girl: { x: 0 } });
  await robot.ticks(250);
  await robot.settle();
  await checkEnding(robot, 'Too tired to run', { won: false, hurts: 2 });
  const { y, height } = await robot.root.locator('.pa-ending').boundingBox();
  const aboveHer = await robot.locate({ x: 72, y: 130 });
  expect(y + height).toBeLessThan(aboveHer.y);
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
