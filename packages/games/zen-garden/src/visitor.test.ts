import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Point } from '@pocket-arcade/core';
import { SPECIES, slotOf, soilOf, stageOf, type State } from '@pocket-arcade/core/zen-garden';
import { PROFILES, countCanvases, inviteGuest, type Robot } from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';
import { TALL, bedOf, middleOf } from './scene/plans.ts';

const guest = inviteGuest(import.meta.dirname);
/** At this speed a frame holds eight ticks. */
const BARE = { garden: 'bare', speed: 8 };
const PHONE = { width: 360, height: 640, touch: true };

async function pass(robot: Robot, ticks: number) {
  await robot.frames(Math.ceil(ticks / 40), 5000 / 60);
  await robot.settle();
}

async function begin(robot: Robot, props: object = BARE) {
  await robot.mount({ ...props });
  await robot.button('Play').tap();
  await robot.frames(1);
  await robot.rest();
}

async function tap(robot: Robot, place: Point) {
  const { x, y } = await robot.locate(place);
  await robot.page.touchscreen.tap(x, y);
  await robot.frames(1);
}

async function drag(robot: Robot, from: Point, to: Point) {
  await robot.touch('Start', from);
  await robot.touch('Move', to);
  await robot.touch('End');
  await robot.frames(2);
}

async function stagesOf(robot: Robot) {
  return (await robot.state<State>()).plants.map((plant) => plant && stageOf(plant));
}

async function save(robot: Robot, label: string) {
  const [download] = await Promise.all([robot.page.waitForEvent('download'), robot.button(label).click()]);
  return readFile(await download.path());
}

/** How many pixels of a PNG are pure green, which nothing in the garden is. */
function greenIn(robot: Robot, png: Buffer) {
  return robot.page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    const { buffer } = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8Array();
    return new Uint32Array(buffer).filter((pixel) => pixel === 0xff_00_ff_00).length;
  }, png.toString('base64'));
}

describe('on a phone', () => {
  test('fingers are taught, fill the garden, and earn a keepsake that is saved, put away and brought out', async () => {
    await using robot = await guest.visit(PHONE);
    await begin(robot);
    const lessons: string[][] = [];
    for (const [planter, species] of SPECIES.entries()) {
      lessons.push(await robot.root.locator('.pa-lesson').allTextContents());
      await drag(robot, middleOf(TALL.slotOf(species)), middleOf(bedOf(planter)));
      await robot.settle();
    }
    expect(lessons.flat()).toEqual(['Drag a seed to a pot', 'Tap or hold to water']);
    for (const planter of SPECIES.keys()) {
      await robot.touch('Start', middleOf(bedOf(planter)));
      await pass(robot, 440);
      await robot.touch('End');
      await pass(robot, 40);
    }
    await pass(robot, 120);
    expect((await robot.state<State>()).keepsake?.species).toEqual(SPECIES);

    await tap(robot, middleOf(TALL.slotOf('maple')));
    expect((await robot.state<State>()).hand.tool).toBe('can');
    await robot.rest();
    expect((await save(robot, 'Save it')).length).toBeGreaterThan(10_000);
    await robot.button('Go back').tap();
    await pass(robot, 40);
    await robot.button('Keepsake').tap();
    await pass(robot, 40);
    expect([await robot.published(), robot.complaints]).toMatchObject([{ snapshot: { keepsake: true } }, []]);
  });

  test('five quick waterings are all given, though another packet is taken at once', async () => {
    await using robot = await guest.visit(PHONE);
    await begin(robot);
    await tap(robot, middleOf(TALL.slotOf('iris')));
    for (let taps = 0; taps < 6; taps++) await tap(robot, middleOf(bedOf(4)));
    await tap(robot, middleOf(TALL.slotOf('lotus')));
    await pass(robot, 480);
    expect([(await stagesOf(robot))[4], (await robot.state<State>()).hand.tool]).toEqual([5, 'lotus']);
  });

  test('on its side a seed is dragged, and a finger that is held with an empty hand waters it', async () => {
    await using robot = await guest.visit({ width: 844, height: 390, touch: true });
    await begin(robot);
    await drag(robot, middleOf(slotOf('maple')), soilOf(2));
    await robot.touch('Start', soilOf(2));
    await pass(robot, 240);
    expect((await stagesOf(robot))[2]).toBeGreaterThanOrEqual(2);
  });
});

test('the keyboard keeps the game through the keepsake, and puts it away', async () => {
  await using robot = await guest.visit({ width: 480 });
  await robot.mount({ speed: 8, garden: 'blooming' });
  await robot.start();
  await pass(robot, 40);
  for (const keys of [['KeyX'], ['ArrowDown', 'Enter']]) {
    await robot.button('Keepsake').press('Enter');
    await pass(robot, 40);
    expect(await robot.published()).toMatchObject({ phase: 'playing', snapshot: { keepsake: true } });
    for (const key of keys) await robot.page.keyboard.press(key);
    await pass(robot, 40);
    expect(await robot.published()).toMatchObject({ phase: 'playing', snapshot: { keepsake: false } });
  }
});

test('a label covers no planter', async () => {
  await using robot = await guest.visit({ width: 640 });
  await robot.mount({ garden: 'blooming' });
  await robot.start();
  await robot.frames(1);
  for (const planter of await robot.root.locator('[data-target^=planter]').all()) {
    await planter.hover();
    const [tip, box] = [await robot.root.locator('.pa-tip').boundingBox(), await planter.boundingBox()];
    expect((tip?.y ?? NaN) + (tip?.height ?? NaN)).toBeLessThan(box?.y ?? NaN);
  }
});

test('a picture from another origin without CORS shows, and the garden is still saved, without it', async () => {
  await using robot = await guest.visit({ width: 640 });
  const body =
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><path d="M0 0h90v60H0z" fill="#0f0"/></svg>';
  await robot.page.route(`${robot.site.origin}/green.svg`, (route) =>
    route.fulfill({ contentType: 'image/svg+xml', body }),
  );
  await using elsewhere = createServer((_, response) =>
    response.writeHead(200, { 'Content-Type': 'image/svg+xml', Connection: 'close' }).end(body),
  );
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  const foreign = `http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`;
  const found = [];
  for (const origin of [robot.site.origin, foreign]) {
    const picture = `${origin}/green.svg`;
    await robot.page.evaluate(() => host.unmount());
    await robot.mount({
      profile: { name: 'Your Name', portrait: picture, works: [{ title: 'Green', picture }] },
    });
    await robot.start();
    await robot.pictures();
    await robot.rest();
    found.push({
      shown: (await greenIn(robot, await robot.root.screenshot())) > 5000,
      saved: (await greenIn(robot, await save(robot, 'Save a picture'))) > 0,
    });
  }
  expect(found).toEqual([
    { shown: true, saved: true },
    { shown: true, saved: false },
  ]);
  expect([(await robot.log()).errors, robot.complaints]).toEqual([[], []]);
});

test('sixty works keep the canvases of a full phone screen under 25 MB', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    touch: true,
    deviceScaleFactor: 3,
    before: countCanvases,
  });
  await begin(robot, { profile: PROFILES.sixty, speed: 32, hour: 22, style: { height: '100svh' } });
  for (let turn = 0; turn < 10; turn++) {
    await robot.ticks(20);
    await robot.pictures();
  }
  const bytes = await robot.page.evaluate(() => canvasBytes());
  expect(bytes).toBeGreaterThan(5e6);
  expect(bytes).toBeLessThan(25e6);
});
