import { playBack, pointerAt, record } from '@pocket-arcade/core';
import { bestPlace, rules, worthOf } from '@pocket-arcade/core/sleep-rest-study';
import {
  PROFILES,
  axeViolations,
  countCanvases,
  fillTopTen,
  inviteGuest,
  misfitsOf,
} from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { PAPER } from './palette.ts';
import { RULER_Y, TALL, framingOf } from './scene/framing.ts';

const guest = inviteGuest(import.meta.dirname);

const FINALS = { startWeek: 11, weekSeconds: 4, speed: 4 };

const verdict = (robot) => robot.root.locator('.pa-heading').textContent();

function aim(state) {
  const seen = state.falling.map((one) => ({ ...one, worth: worthOf(one.thing, state) }));
  return { x: bestPlace(state.arti.x, 20, seen), y: 560 };
}

/** A run that catches everything it can, and so has both tired catches and extras. */
function wearyRun() {
  const greedy = ({ arti, falling }) => ({ seat: { pointer: pointerAt(falling[0]?.x ?? arti.x, 500) } });
  for (let seed = 1; seed < 20; seed++) {
    const replay = record(rules, greedy, { seed, ticks: 6000, options: { startWeek: 9 } });
    if (playBack(rules, replay).state.tiredCatches > 0) return replay;
  }
  throw new Error('No greedy run had a tired catch.');
}

/** Plays to the report card, calling `steer` before every five ticks of the page's clock. */
async function playOut(robot, steer) {
  await robot.skim(async () => {
    for (let state = await robot.state(); !state.ending; state = await robot.state()) {
      await steer(state);
      await robot.ticks(5);
    }
  });
  await robot.settle();
}

test('a whole semester is passed with a mouse, graded, and begun again', async () => {
  await using robot = await guest.visit({ width: 520 });
  await robot.mount({ weekSeconds: 2, speed: 4 });
  await robot.button('Play').click();
  await robot.frames(1, 0);
  await playOut(robot, (state) => robot.moveMouse(aim(state)));
  expect(await verdict(robot)).toBe('Passed!');
  const [{ replay, result }] = (await robot.log()).endings;
  const { earned, offered, grade } = result.report.sleep;
  expect(await robot.root.getByRole('row').first().textContent()).toBe(
    `Sleep${earned} of ${offered}${grade}+${earned}`,
  );
  expect(result.score).toBeGreaterThan(15);
  expect(playBack(rules, replay).result).toEqual(result);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(5);
  await robot.settled();
  await robot.button('Play again').click();
  expect(await robot.state()).toMatchObject({ week: 1, score: 0 });
});

test.each([280, 360])(
  'at %i px a thumb on the ruler passes finals, and the card lies below Arti',
  async (width) => {
    await using robot = await guest.visit({ width, height: 640, touch: true });
    const framing = framingOf({ visible: TALL, tall: true });
    await robot.mount(FINALS);
    await robot.button('Play').tap();
    await robot.frames(1, 0);
    await robot.root.getByText('Drag to move').waitFor();
    await robot.touch('Start', { x: 400, y: RULER_Y });
    await playOut(robot, (state) => robot.touch('Move', { x: framing.across(aim(state).x), y: RULER_Y }));
    await robot.touch('End');
    await robot.settled();
    expect(await verdict(robot)).toBe('Passed!');
    expect((await robot.state()).score).toBeGreaterThan(7);
    const waist = await robot.locate({ x: 420, y: 120 });
    expect((await robot.root.locator('.report').boundingBox()).y).toBeGreaterThan(waist.y);
    expect(await misfitsOf(robot)).toEqual([]);
  },
);

test("on a phone's side a finger starts and steers, and the lesson lasts until it does", async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await robot.mount();
  await robot.button('Play').tap();
  await robot.ticks(60);
  expect([await robot.root.locator('.pa-lesson').count(), await misfitsOf(robot)]).toEqual([1, []]);
  await robot.touch('Start', { x: 500, y: 580 });
  await robot.touch('Move', { x: 700, y: 580 });
  await robot.ticks(15);
  await robot.root.locator('.pa-lesson').waitFor({ state: 'detached' });
  expect((await robot.state()).arti.x).toBeCloseTo(700, -1);
});

test.each([
  [280, 640],
  [360, 640],
  [490, 640],
  [844, 390],
])(
  'at %i by %i the longest report card adds up and fits, and so does a full top ten',
  async (width, height) => {
    await using robot = await guest.visit({ width, height, touch: true, reducedMotion: 'reduce' });
    const replay = wearyRun();
    await robot.mount({ replay, speed: 32 });
    await playOut(robot, async () => {});
    await robot.settled();
    const points = (await robot.root.locator('tbody .points').allTextContents()).map(Number);
    expect(points).toHaveLength(5);
    expect(`${points.reduce((sum, each) => sum + each)}`).toBe(
      await robot.root.locator('.rosette b').textContent(),
    );
    expect(await robot.root.locator('.report').textContent()).toContain('Caught too tired, so no mark');
    const [card, buttons] = [
      await robot.root.locator('.report').boundingBox(),
      await robot.button('Watch again').boundingBox(),
    ];
    expect([card.y >= 0, card.y + card.height <= buttons.y, await misfitsOf(robot)]).toEqual([
      true,
      true,
      [],
    ]);

    await robot.page.evaluate(() => host.unmount());
    await robot.mount();
    await fillTopTen(robot);
    await robot.button('Top ten').click();
    await robot.rest();
    await robot.button('Add your name').click();
    await robot.root.getByLabel('Your name').waitFor();
    expect([await robot.root.locator('.pa-scores li').count(), await misfitsOf(robot)]).toEqual([10, []]);
  },
);

test('sixty works keep a phone at 3× under 25 MB of canvas, from the cover to the report card', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    deviceScaleFactor: 3,
    touch: true,
    before: countCanvases,
  });
  const sizes = [];
  async function measure() {
    await robot.pictures();
    sizes.push(await robot.page.evaluate(() => canvasBytes()));
  }
  await robot.mount({ profile: PROFILES.sixty, weekSeconds: 3, style: { height: '100svh' } });
  for (let frame = 0; frame < 25; frame++) await robot.frames(1);
  await measure();
  await robot.start();
  await robot.page.evaluate(() => Object.assign(host, { autopilot: true, hurry: 24 }));
  while ((await robot.phase()) === 'playing') {
    await robot.ticks(5);
    await measure();
  }
  await robot.ticks(20);
  await measure();
  expect(Math.max(...sizes)).toBeLessThan(25e6);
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
  const floor = await robot.locate({ x: 0, y: 524 });
  expect((await robot.root.locator('.memo').boundingBox()).y).toBeGreaterThan(floor.y);
  expect((await robot.state()).falling[0].thing.id).toBe('cake');
  expect([await robot.phase(), (await robot.log()).errors]).toEqual(['playing', []]);
});

test('Arti never leaves a tall backdrop', async () => {
  await using robot = await guest.visit();
  await robot.page.evaluate(() => Object.assign(host.container.style, { width: '200px', height: '400px' }));
  await robot.mount({ backdrop: true, speed: 8 });
  for (let look = 0; look < 25; look++) {
    await robot.ticks(5);
    const jumperPixels = await robot.page.evaluate((teal) => {
      const colour = [1, 3, 5].map((at) => Number.parseInt(teal.slice(at, at + 2), 16));
      const bytes = host.pixels(100, 200);
      return bytes.filter(
        (_, at) => at % 4 === 0 && colour.every((byte, part) => Math.abs(bytes[at + part] - byte) < 4),
      ).length;
    }, PAPER.teal);
    expect(jumperPixels).toBeGreaterThan(100);
  }
});
