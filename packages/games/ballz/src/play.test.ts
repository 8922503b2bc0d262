import { playBack, speedOf } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/ballz';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

/** At a speed of 32 this is enough for a short volley and the drop after it. */
const passTurn = (robot) => robot.frames(2, 80);

async function playToTheEnd(robot, takeTurn) {
  await robot.skim(async () => {
    for (let turn = 0; turn < 40 && (await robot.phase()) === 'playing'; turn++) await takeTurn();
  });
  const [{ result, replay }] = (await robot.log()).endings;
  expect(await robot.root.locator('.outcome p').textContent()).toBe(`Balls ${result.score}`);
  expect(playBack(rules, replay).result).toEqual(result);
  expect(robot.complaints).toEqual([]);
  return result;
}

test('a run is played to its end with real keys, and the next shows its score as the best', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ difficulty: 'hard', startingBalls: 3 });
  await robot.start();
  const { score } = await playToTheEnd(robot, async () => {
    await robot.page.keyboard.press('ArrowLeft');
    await robot.page.keyboard.press('Space');
    // Only a run at a speed of 1 is ranked.
    await robot.ticks(300);
  });
  await robot.settled();
  expect(score).toBeGreaterThan(3);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(2);
  await robot.button('Play again').click();
  await robot.frames(2);
  expect(await robot.root.locator('.figures b').allTextContents()).toEqual([String(score), '3', '1']);
});

test('a run is played to its end by touch, with both buttons', async () => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  await robot.mount({ speed: 4 });
  await robot.button('Hard').tap();
  await robot.button('Play').tap();
  await robot.rest();
  await robot.button('Fast').tap();
  await robot.frames(2);
  expect(await robot.button('Fast').getAttribute('aria-pressed')).toBe('true');
  await playToTheEnd(robot, async () => {
    await robot.touch('Start', { x: 300, y: 500 });
    await robot.touch('Move', { x: 200, y: 560 });
    await robot.touch('End');
    await robot.frames(1);
    await robot.settle();
    await robot.button('Recall').tap();
    await robot.frames(5, 80);
  });
  const { events } = await robot.log();
  expect(events.filter(({ type }) => type === 'recall').length).toBeGreaterThanOrEqual(7);
});

test('a run is played to its end with a gamepad, which aims, shoots, speeds up and recalls', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ difficulty: 'hard' });
  await robot.root.focus();
  await robot.pressPad(0);
  await robot.gamepad([], [0.5, 0, 0, 0]);
  await robot.ticks(20);
  for (const button of [0, 2, 1]) {
    await robot.pressPad(button);
    await robot.frames(1);
  }
  const types = (await robot.log()).events.map(({ type }) => type).filter((type) => type !== 'aim');
  expect(types).toEqual(['launch', 'pace', 'recall']);
  expect((await robot.state()).aimDegrees).toBeLessThan(87);
  await robot.render({ difficulty: 'hard', speed: 32 });
  await playToTheEnd(robot, async () => {
    await robot.pressPad(0);
    await passTurn(robot);
  });
});

test('in a wide page it stays 737 px tall, and a mouse may pull from its side and let go outside it', async () => {
  await using robot = await guest.visit({ width: 1400 });
  await robot.mount();
  const frame = await robot.root.boundingBox();
  expect([frame.width, Math.round(frame.height)]).toEqual([1400, 737]);
  await robot.start();
  await robot.page.mouse.move(1200, frame.y + 660);
  await robot.page.mouse.down();
  await robot.page.mouse.move(1100, frame.y + 760);
  await robot.page.mouse.up();
  await robot.frames(3);
  const { aimDegrees, volley } = await robot.state();
  expect([Math.round(aimDegrees), volley.launched]).toEqual([45, 1]);
  expect(speedOf(volley.flying[0])).toBeCloseTo(10, 9);
});

test('a reload in mid-volley goes on from that moment, and Restart gives the run up', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ startingBalls: 9 });
  await robot.start();
  await robot.page.keyboard.press('Space');
  await robot.ticks(25);
  const before = await robot.state();
  await robot.page.reload();
  await robot.mount({ startingBalls: 9, seed: 2 });
  await robot.button('Continue').click();
  await robot.frames(1, 0);
  await robot.frames(1);
  const after = await robot.state();
  expect([after.luck, after.blocks, after.volley.steps]).toEqual([
    before.luck,
    before.blocks,
    before.volley.steps + 1,
  ]);

  await robot.page.keyboard.press('KeyP');
  await robot.button('Restart').click();
  await robot.rest();
  await robot.button('Give it up').click();
  await robot.frames(2);
  expect(await robot.state()).toMatchObject({ turn: 1, volley: null });
});

test('a run that is lost after a reload, with no touch, is not there to be scored again', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount();
  await robot.start();
  await robot.page.keyboard.press('Space');
  await robot.frames(2);
  await robot.page.evaluate(() => (host.state.blocks = [{ column: 0, row: 7, strength: 5 }]));
  await robot.page.reload();
  await robot.mount({ speed: 32 });
  await robot.button('Continue').click();
  await robot.frames(5, 80);
  expect(await robot.phase()).toBe('ended');
  await robot.page.reload();
  await robot.mount();
  expect(await robot.root.locator('.pa-primary').textContent()).toBe('Play');
});
