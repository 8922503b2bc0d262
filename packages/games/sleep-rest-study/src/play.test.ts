import { playBack } from '@pocket-arcade/core';
import { bestPlace, rules, worthOf } from '@pocket-arcade/core/sleep-rest-study';
import { axeViolations, inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

const FINALS = { startWeek: 11, weekSeconds: 4, speed: 4 };

const verdict = (robot) => robot.root.locator('.pa-heading').textContent();

function aim(state) {
  const seen = state.falling.map((one) => ({ ...one, worth: worthOf(one.thing, state) }));
  return { x: bestPlace(state.arti.x, 20, seen), y: 560 };
}

/** Plays to the report card, calling `steer` before every five ticks of the page's clock. */
async function playOut(robot, steer) {
  for (let state = await robot.state(); !state.ending; state = await robot.state()) {
    await steer(state);
    await robot.ticks(5);
  }
  await robot.settle();
}

test('a whole semester is passed with a mouse, graded, and begun again', async () => {
  await using robot = await guest.visit({ width: 420 });
  await robot.mount({ weekSeconds: 2, speed: 4 });
  await robot.button('Play').click();
  await robot.frames(1, 0);
  await playOut(robot, (state) => robot.moveMouse(aim(state)));
  expect(await verdict(robot)).toBe('Passed!');
  const [{ replay, result }] = (await robot.log()).endings;
  const { earned, offered, grade } = result.report.sleep;
  expect(await robot.root.getByRole('row').first().textContent()).toBe(
    `Sleep${earned} of ${offered}${grade}`,
  );
  expect(result.score).toBeGreaterThan(15);
  expect(playBack(rules, replay).result).toEqual(result);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(5);
  await robot.button('Play again').click();
  expect(await robot.state()).toMatchObject({ week: 1, score: 0 });
});

test('finals are passed on a small phone, with a finger, and the report card leaves Arti in view', async () => {
  await using robot = await guest.visit({ width: 280, touch: true });
  await robot.mount(FINALS);
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  await robot.touch('Start', { x: 400, y: 560 });
  await playOut(robot, (state) => robot.touch('Move', aim(state)));
  expect(await verdict(robot)).toBe('Passed!');
  expect((await robot.state()).score).toBeGreaterThan(7);
  const hand = await robot.locate({ x: 235, y: 390 });
  expect((await robot.root.locator('.report').boundingBox()).x).toBeGreaterThan(hand.x);
});

test('with keys Arti hides in a corner, is warned that she is tired, and fails', async () => {
  await using robot = await guest.visit();
  await robot.mount({ startWeek: 8, speed: 8 });
  await robot.start();
  await robot.page.keyboard.down('KeyA');
  const memos = new Set();
  await playOut(robot, async () => memos.add((await robot.root.locator('.memo').allTextContents()).join()));
  const { arti, ending } = await robot.state();
  expect(arti.x).toBeLessThan(100);
  expect(memos).toContain('Too tired to study. Get some sleep!');
  expect(await verdict(robot)).toBe({ exhausted: 'Burnt out', miserable: 'Dropped out' }[ending]);
  expect(await axeViolations(robot)).toEqual([]);
});

test('a gamepad starts the game, moves Arti and sees out the last week', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ startWeek: 12, weekSeconds: 2 });
  await robot.root.focus();
  await robot.pressPad(0);
  await robot.gamepad([], [1, 0, 0, 0]);
  await robot.frames(1, 0);
  await robot.ticks(125);
  await robot.settle();
  expect((await robot.state()).arti.x).toBeGreaterThan(600);
  expect(await verdict(robot)).toBe('Passed!');
});

test("a host's thing is announced as text, and falls even with an icon that draws nothing", async () => {
  await using robot = await guest.visit();
  const things = [{ id: 'cake', name: '<b>Cake</b>', caught: { joy: 50 }, fromWeek: 8, icon: 'Mzz' }];
  await robot.mount({ things, startWeek: 8 });
  await robot.start();
  await robot.ticks(60);
  await robot.settle();
  expect(await robot.root.locator('.memo').textContent()).toBe('New: <b>Cake</b>');
  const floor = await robot.locate({ x: 0, y: 620 });
  expect((await robot.root.locator('.memo').boundingBox()).y).toBeGreaterThan(floor.y);
  expect((await robot.state()).falling[0].thing.id).toBe('cake');
  expect([await robot.phase(), (await robot.log()).errors]).toEqual(['playing', []]);
});
