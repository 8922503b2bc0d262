import { fold, playBack } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/blindspot-pong';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

/** Where the left paddle should be, to meet the ball off centre. */
const aim = ({ ball }) =>
  ball.vx < 0 ? fold(ball.y - ((ball.x - 44) * ball.vy) / ball.vx, 20, 460) + 22 : 240;

async function checkTrophy(robot) {
  expect(await robot.root.locator('.pa-heading').textContent()).toBe('You win');
  expect(await robot.root.locator('.trophy').isVisible()).toBe(true);
  const { endings, starts } = await robot.log();
  expect([starts, endings.length, endings[0].result.left]).toEqual([1, 1, 2]);
  expect(playBack(rules, endings[0].replay).result).toEqual(endings[0].result);
}

test('a match is won with real key presses, and another begun', async () => {
  await using robot = await guest.visit();
  await robot.mount({ target: 2, opponent: 'easy' });
  await robot.start();
  for (let state = await robot.state(); !state.winner; state = await robot.state()) {
    const off = aim(state) - state.left.y;
    const key = off < 0 ? 'KeyW' : 'KeyS';
    if (Math.abs(off) > 8) {
      await robot.page.keyboard.down(key);
      await robot.ticks(Math.round(Math.abs(off) / 10));
      await robot.page.keyboard.up(key);
    }
    await robot.ticks(15);
  }
  await checkTrophy(robot);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(2);
  await robot.page.keyboard.press('Enter');
  expect([await robot.phase(), (await robot.state()).left.points]).toEqual(['playing', 0]);
});

test('a match is won by touch on a phone', async () => {
  await using robot = await guest.visit({ width: 360, touch: true });
  await robot.mount({ target: 2 });
  await robot.button('Easy').tap();
  await robot.button('Play').tap();
  await robot.touch('Start', { x: 500, y: 240 });
  for (let state = await robot.state(); !state.winner; state = await robot.state()) {
    await robot.touch('Move', { x: 500, y: aim(state) });
    await robot.ticks(20);
  }
  await robot.touch('End');
  await checkTrophy(robot);
  expect((await robot.log()).endings[0].replay.options.opponent).toBe('easy');
});

test('two people each move their own paddle, by keys and by fingers at once', async () => {
  await using robot = await guest.visit({ width: 360, touch: true });
  const paddles = async () => {
    const { left, right } = await robot.state();
    return [left.y, right.y];
  };
  await robot.mount({ opponent: 'human' });
  await robot.start();
  for (const key of ['KeyW', 'ArrowDown']) await robot.page.keyboard.down(key);
  await robot.ticks(5);
  for (const key of ['KeyW', 'ArrowDown']) await robot.page.keyboard.up(key);
  expect(await paddles()).toEqual([190, 290]);
  await robot.touch('Start', { x: 100, y: 400 }, { x: 600, y: 100 });
  await robot.ticks(30);
  expect(await paddles()).toEqual([expect.closeTo(400, -0.5), expect.closeTo(100, -0.5)]);
});

test('a gamepad chooses the opponent, starts, and moves the paddle', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.root.focus();
  for (const button of [13, 13, 14, 15, 0]) await robot.pressPad(button);
  expect((await robot.state()).options.opponent).toBe('hard');
  for (const button of [12, 0]) await robot.pressPad(button);
  await robot.gamepad([12]);
  await robot.frames(1, 0);
  await robot.ticks(4);
  expect((await robot.state()).left.y).toBe(200);
});

test("on a French keyboard the key in W's place raises the paddle, and the hint says Z", async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.start();
  await (
    await robot.session()
  ).send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyW', key: 'z' });
  await robot.ticks(3);
  expect((await robot.state()).left.y).toBe(210);
  expect(await robot.root.locator('kbd').first().textContent()).toBe('Z');
});

test('nothing in the picture tells where the hidden ball is', async () => {
  await using robot = await guest.visit();
  const pictureWith = async (ball) => {
    await robot.mount({ opponent: 'human', autoStart: true });
    await robot.page.evaluate((placed) => {
      Object.assign(host.state, { serveTicks: 0, band: { x: 360, width: 300, on: true } });
      Object.assign(host.state.ball, placed);
      host.frames(25);
    }, ball);
    const picture = await robot.picture();
    await robot.page.evaluate(() => host.unmount());
    return picture;
  };
  const bouncing = await pictureWith({ x: 250, y: 60, vx: 5, vy: -6 });
  expect((await pictureWith({ x: 470, y: 300, vx: -7, vy: 1 })) === bouncing).toBe(true);
  expect((await pictureWith({ x: 470, y: 300, vx: 4, vy: 1 })) === bouncing).toBe(false);
  expect((await robot.log()).events).toEqual([]);
});
