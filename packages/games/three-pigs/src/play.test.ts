import { playBack } from '@pocket-arcade/core';
import { ACT_TICKS, PUFF, landing, rules } from '@pocket-arcade/core/three-pigs';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { servePicture } from './review.ts';

const guest = inviteGuest(import.meta.dirname);

const SHORT_TALE = { rows: 2, columns: 3, houses: ['straw'] };

const aim = ({ ball }) => (ball.vy > 0 ? landing(ball) : ball.x);
const heading = (robot) => robot.root.locator('.pa-heading').textContent();
const heard = async (robot, wanted) =>
  (await robot.log()).events.filter(({ type }) => type === wanted).length;

/** Plays to the last page, calling `steer` every third of a second of flight. */
async function playOut(robot, steer) {
  for (let state = await robot.state(); !state.winner; state = await robot.state()) {
    if (state.act === 'flying') await steer(state);
    await robot.ticks(state.act === 'flying' ? 20 : state.actTicks);
  }
  await robot.settle();
}

/** How many of 160 by 120 pixels have the blue of the sample picture's sky, which the game never uses. */
function skyPixels(robot) {
  return robot.page.evaluate(() => {
    const bytes = host.pixels(160, 120);
    return bytes.filter((red, at) => at % 4 === 0 && red < 60 && bytes[at + 2] > 200).length;
  });
}

test('the tale is won with a mouse, whose click puffs, and begun again', async () => {
  await using robot = await guest.visit();
  await robot.mount(SHORT_TALE);
  await robot.button('Play').click();
  await robot.frames(1, 0);
  await robot.moveMouse({ x: 300, y: 400 });
  await robot.ticks(ACT_TICKS.building);
  expect((await robot.state()).wolf.x).toBeCloseTo(300, -0.5);
  await robot.page.mouse.down();
  await robot.page.mouse.up();
  await playOut(robot, (state) => robot.moveMouse({ x: aim(state) + 12, y: 400 }));
  expect([await heading(robot), await heard(robot, 'puff')]).toEqual(['You blew the house in!', 1]);
  const [{ replay, result }] = (await robot.log()).endings;
  expect(playBack(rules, replay).result).toEqual(result);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(10);
  await robot.button('Play again').click();
  expect(await robot.state()).toMatchObject({ act: 'building', score: 0 });
});

test('the tale is won on a phone, where a finger that steers does not puff and the button does', async () => {
  await using robot = await guest.visit({ width: 360, touch: true });
  await robot.mount(SHORT_TALE);
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  const hint = robot.root.getByText('Slide a finger here');
  await hint.waitFor();
  await robot.ticks(ACT_TICKS.building);
  await hint.waitFor({ state: 'detached' });
  for (const step of ['Start', 'End', 'Start']) {
    await robot.touch(step, ...(step === 'End' ? [] : [{ x: 400, y: 520 }]));
    await robot.ticks(1);
  }
  expect(await heard(robot, 'huff')).toBe(0);
  await robot.touch('Start', { x: 400, y: 520 }, { x: 655, y: 62 });
  await robot.ticks(1);
  expect(await heard(robot, 'huff')).toBe(1);
  await robot.touch('End');
  await robot.touch('Start', { x: 400, y: 520 });
  await playOut(robot, (state) => robot.touch('Move', { x: aim(state) + 12, y: 520 }));
  expect(await heading(robot)).toBe('You blew the house in!');
});

test('with keys the wolf puffs, runs away from the apple and loses', async () => {
  await using robot = await guest.visit();
  await robot.mount({ lives: 1 });
  await robot.start();
  await robot.ticks(ACT_TICKS.building);
  await robot.page.keyboard.press('Space');
  await robot.ticks(PUFF.huffTicks);
  expect(await heard(robot, 'puff')).toBe(1);
  await playOut(robot, async (state) => {
    const [held, other] = aim(state) > 360 ? ['KeyA', 'ArrowRight'] : ['ArrowRight', 'KeyA'];
    await robot.page.keyboard.up(other);
    await robot.page.keyboard.down(held);
  });
  expect(await heading(robot)).toBe('Out of apples!');
});

test('a gamepad starts, moves the wolf, puffs and comes to the last page', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ lives: 1, speed: 4 });
  await robot.root.focus();
  await robot.pressPad(0);
  await robot.gamepad([], [-1, 0, 0, 0]);
  await robot.frames(1, 0);
  await robot.ticks(Math.ceil(ACT_TICKS.building / 4));
  await robot.gamepad([0]);
  await robot.ticks(1);
  expect((await robot.state()).wolf.x).toBeLessThan(100);
  expect(await heard(robot, 'huff')).toBe(1);
  while ((await robot.phase()) === 'playing') await robot.ticks(40);
  expect(await heading(robot)).toBe('Out of apples!');
});

test('Reset puts the wall back up in the middle of a game', async () => {
  await using robot = await guest.visit();
  await robot.mount({ speed: 4 });
  await robot.start();
  await robot.ticks(65);
  expect((await robot.state()).score).toBeGreaterThan(0);
  await robot.button('Reset').click();
  const { score, bricks, laid } = await robot.state();
  expect([await robot.phase(), score, bricks.length]).toEqual(['playing', 0, laid]);
});

test("a host's picture is hidden by the wall, uncovered brick by brick, and shown on the last page", async () => {
  await using robot = await guest.visit();
  await robot.mount({ ...SHORT_TALE, picture: await servePicture(robot), speed: 4 });
  await robot.page.waitForLoadState('networkidle');
  expect(await skyPixels(robot)).toBe(0);
  await robot.start();
  await robot.ticks(2);
  const hidden = await skyPixels(robot);
  expect(hidden).toBeLessThan(10);
  while ((await heard(robot, 'break')) === 0) await robot.ticks(15);
  await robot.until(async () => (await skyPixels(robot)) > hidden + 30, 'the picture never showed');
  await robot.finish();
  expect(await skyPixels(robot)).toBeGreaterThan(2000);
});

test('a picture that fails to load leaves a game that can be won', async () => {
  await using robot = await guest.visit();
  await robot.mount({ ...SHORT_TALE, picture: '/missing.png', speed: 32 });
  await robot.page.waitForLoadState('networkidle');
  await robot.start();
  await robot.finish();
  expect([await heading(robot), (await robot.log()).errors]).toEqual(['You blew the house in!', []]);
});
