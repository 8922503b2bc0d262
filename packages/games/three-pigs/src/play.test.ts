import { playBack } from '@pocket-arcade/core';
import { ACT_TICKS, PUFF, landing, rules } from '@pocket-arcade/core/three-pigs';
import { PROFILES, fillTopTen, inviteGuest, misfitsOf } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { servePicture } from './review.ts';
import { CAMERAS } from './scene/camera.ts';
import { feetOf } from './scene/cast.ts';

const guest = inviteGuest(import.meta.dirname);

const FINGERTIP_PIXELS = 44;
/** A height in the upright picture. */
const UNDER_THE_WOLF = 828;
const SHORT_TALE = { rows: 2, columns: 3, houses: ['straw'] };

const aim = ({ ball }) => (ball.vy > 0 ? landing(ball) : ball.x);
const heading = (robot) => robot.root.locator('.pa-heading').textContent();
const heard = async (robot, wanted) =>
  (await robot.log()).events.filter(({ type }) => type === wanted).length;

/** Plays to the last page, calling `steer` every third of a second of flight. */
async function playOut(robot, steer) {
  await robot.skim(async () => {
    for (let state = await robot.state(); !state.winner; state = await robot.state()) {
      if (state.act === 'flying') await steer(state);
      await robot.ticks(state.act === 'flying' ? 20 : state.actTicks);
    }
  });
  await robot.settle();
  await robot.settled();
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
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  await robot.mount(SHORT_TALE);
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  const hint = robot.root.getByText('Drag to move');
  await hint.waitFor();
  await robot.ticks(ACT_TICKS.building);
  expect(await hint.isVisible()).toBe(true);
  for (const step of ['Start', 'End', 'Start']) {
    await robot.touch(step, ...(step === 'End' ? [] : [{ x: 400, y: UNDER_THE_WOLF }]));
    await robot.ticks(1);
  }
  await hint.waitFor({ state: 'detached' });
  expect([await heard(robot, 'huff'), await misfitsOf(robot)]).toEqual([0, []]);
  await robot.touch('Start', { x: 400, y: UNDER_THE_WOLF }, { x: 628, y: 817 });
  await robot.ticks(1);
  expect(await heard(robot, 'huff')).toBe(1);
  await robot.touch('End');
  await robot.touch('Start', { x: 400, y: UNDER_THE_WOLF });
  await playOut(robot, (state) => robot.touch('Move', { x: aim(state) + 12, y: UNDER_THE_WOLF }));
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

test.each([
  ['upright', 360, 640, CAMERAS.tall],
  ['on its side', 844, 390, CAMERAS.touch],
])(
  'on a phone %s, a finger steers from under the wolf, and Reset is far from it and asks first',
  async (_, width, height, camera) => {
    const { ground, wolf, lane = UNDER_THE_WOLF - ground.y } = camera;
    const drawnAt = (x, y) => ({ x: ground.x + ground.scale * x, y: ground.y + ground.scale * y });
    await using robot = await guest.visit({ width, height, touch: true });
    await robot.mount();
    await robot.button('Play').tap();
    await robot.frames(1, 0);
    await robot.ticks(260);
    await robot.touch('Start', drawnAt(360, lane));
    for (const x of [140, 580]) {
      await robot.touch('Move', drawnAt(x, lane));
      await robot.ticks(12);
      expect(Math.abs((await robot.state()).wolf.x - x)).toBeLessThan(3);
    }
    await robot.touch('End');

    const finger = await robot.locate(drawnAt(360, lane));
    const feet = await robot.locate(drawnAt(360, feetOf(wolf)));
    const stage = await robot.root.locator('.pa-stage').boundingBox();
    const reset = await robot.button('Reset').boundingBox();
    expect(finger.y - feet.y).toBeGreaterThan(FINGERTIP_PIXELS / 2);
    expect(stage.y + stage.height - finger.y).toBeGreaterThan(FINGERTIP_PIXELS / 2);
    expect(finger.y - reset.y - reset.height).toBeGreaterThan(4 * FINGERTIP_PIXELS);
    expect(await misfitsOf(robot)).toEqual([]);

    const before = await robot.state();
    expect(before.score).toBeGreaterThan(0);
    await robot.button('Reset').tap();
    await robot.ticks(10);
    expect([await robot.phase(), await robot.state()]).toEqual(['paused', before]);
    await robot.button('Keep it').tap();
    expect([await robot.phase(), await robot.state()]).toEqual(['playing', before]);
    await robot.button('Reset').tap();
    await robot.button('Give it up').tap();
    const { score, bricks, laid } = await robot.state();
    expect([await robot.phase(), score, bricks.length]).toEqual(['playing', 0, laid]);
  },
);

test('the right arrow and then Space at the end keep the result, for as long as they go on', async () => {
  await using robot = await guest.visit();
  await robot.mount(SHORT_TALE);
  await robot.start();
  await robot.finish({ hasty: true });
  for (let round = 0; round < 8; round++) {
    await robot.page.keyboard.press('ArrowRight');
    await robot.page.keyboard.press('Space', { delay: 100 });
  }
  await robot.settled();
  const { starts, endings } = await robot.log();
  expect([await robot.phase(), starts]).toEqual(['ended', 1]);
  expect(await robot.root.locator('.total b').textContent()).toBe(String(endings[0].result.score));
  expect(await robot.root.locator('.pa-sign').textContent()).toBe('Add your name');
});

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
])('the book and a full top ten fit at %i by %i, with the name field too', async (width, height) => {
  await using robot = await guest.visit({ width, height, touch: true, reducedMotion: 'reduce' });
  await robot.mount({ ...SHORT_TALE, profile: PROFILES['long-words'] });
  await fillTopTen(robot);
  await robot.start();
  await robot.finish();
  expect(await misfitsOf(robot)).toEqual([]);
  await robot.root.locator('.pa-sign').tap();
  await robot.root.getByLabel('Your name').waitFor();
  expect([await robot.root.locator('.pa-scores > li').count(), await misfitsOf(robot)]).toEqual([10, []]);
  await robot.page.keyboard.press('Enter');
  expect([await robot.root.locator('.pa-boards').textContent(), await misfitsOf(robot)]).toEqual([
    'Straw · 2 × 3',
    [],
  ]);
});

test("`picture` has the room, and a profile's work has it otherwise", async () => {
  await using robot = await guest.visit();
  const requests = [];
  robot.page.on('request', (request) => requests.push(request.url()));
  const picture = await servePicture(robot);
  await robot.mount({ ...SHORT_TALE, picture, profile: PROFILES.three });
  await robot.start();
  await robot.pictures();
  await robot.finish();
  await robot.pictures();
  expect(await skyPixels(robot)).toBeGreaterThan(2000);
  await robot.render({ ...SHORT_TALE, profile: PROFILES.three });
  await robot.button('Play again').click();
  await robot.pictures();
  expect(requests.some((url) => url.endsWith(PROFILES.three.works[1].picture))).toBe(true);
});

test('a work on the last page opens its card', async () => {
  await using robot = await guest.visit();
  await robot.mount({ ...SHORT_TALE, profile: PROFILES.one });
  await robot.start();
  await robot.finish();
  await robot.pictures();
  const { x, y } = await robot.locate({ x: 385, y: 105 });
  await robot.page.mouse.click(x, y);
  expect(await robot.root.locator('.pa-work-card .pa-heading').textContent()).toBe(
    PROFILES.one.works[0].title,
  );
});

test("a host's picture is hidden by the wall, uncovered brick by brick, and shown on the last page", async () => {
  await using robot = await guest.visit();
  await robot.mount({ ...SHORT_TALE, picture: await servePicture(robot), speed: 4 });
  await robot.page.waitForLoadState('networkidle');
  expect(await skyPixels(robot)).toBe(0);
  await robot.start();
  await robot.ticks(2);
  await robot.pictures();
  const hidden = await skyPixels(robot);
  expect(hidden).toBeLessThan(10);
  while ((await heard(robot, 'break')) === 0) await robot.ticks(15);
  await robot.until(async () => (await skyPixels(robot)) > hidden + 30, 'the picture never showed');
  await robot.finish();
  await robot.pictures();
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
