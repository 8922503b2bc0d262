// A visit on a phone, and one to an owner's exhibition.
import { readFile } from 'node:fs/promises';
import { SCENES, STEPS, type State } from '@pocket-arcade/core/cozy-cafe';
import { canvasMegabytes, countCanvases } from '@pocket-arcade/tooling/browser/canvases';
import { launchOptions } from '@pocket-arcade/tooling/browser/chromium';
import { PROFILES, axeViolations, inviteGuest, type Robot } from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';
import { TEXT } from './text.ts';

const guest = inviteGuest(import.meta.dirname);
const PHONE = { width: 360, height: 640, touch: true };
const DENSE_PHONE = { width: 390, height: 844, deviceScaleFactor: 3, touch: true };

const target = (robot: Robot, id: string) => robot.root.locator(`[data-target=${id}]`);
const sceneOf = async (robot: Robot) => (await robot.state<State>()).scene;
const caption = (robot: Robot) => robot.root.locator('.caption:visible .title').textContent();

async function dropBy(robot: Robot, props: object = {}) {
  await robot.mount({ speed: 32, ...props });
  await robot.button(TEXT.start).tap();
  await robot.frames(1, 0);
}

async function tap(robot: Robot, ...ids: string[]) {
  for (const id of ids) {
    await robot.rest();
    await target(robot, id).tap();
    await robot.ticks(7);
    await robot.settle();
  }
}

test('fingers fill the stamp card on an upright phone, and take the keepsake home', async () => {
  await using robot = await guest.visit(PHONE);
  await dropBy(robot);
  expect(await robot.root.locator('.pa-lesson').textContent()).toBe(TEXT.doorTouchHint);
  await tap(robot, 'door', 'cat', 'card');
  expect(await robot.root.locator('.pa-status').textContent()).toBe('Your card has 1 of its 6 stamps.');
  for (const id of ['boombox', 'books', 'picture1', 'tree', 'coffee']) await tap(robot, 'back', id);
  await tap(robot, ...STEPS);
  expect(await target(robot, 'back').getAttribute('aria-label')).toBe(TEXT.collect);
  await tap(robot, 'back');
  expect(await robot.root.locator('.pa-status').textContent()).toBe('Your card has 6 of its 6 stamps.');
  expect(await axeViolations(robot)).toEqual([]);
  await robot.rest();
  const saving = robot.page.waitForEvent('download');
  await robot.button(TEXT.saveKeepsake).tap();
  const png = await readFile(await (await saving).path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20), png.length > 100_000]).toEqual([1440, 900, true]);
  await tap(robot, 'back', 'exit');
  expect([await sceneOf(robot), robot.complaints]).toEqual(['street', []]);
});

test('a phone on its side starts the cafe and finds its way about', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await dropBy(robot);
  await tap(robot, 'door', 'boombox', 'next');
  expect((await robot.state<State>()).boombox.track).toBe(1);
});

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
])('every target is 44 px each way, in view and uncovered, at %i × %i', async (width, height) => {
  await using robot = await guest.visit({ width, height, touch: true, reducedMotion: 'reduce' });
  for (const scene of SCENES) {
    await robot.mount({ scene, profile: PROFILES['long-words'] });
    await robot.start();
    const faults = await robot.root.evaluate((root) => {
      root.scrollIntoView();
      const stage = root.querySelector('.pa-stage')!.getBoundingClientRect();
      const buttons = [...root.querySelectorAll<HTMLElement>('.pa-target')];
      const unfit = buttons.filter((button) => {
        const box = button.getBoundingClientRect();
        const shownWidth = Math.min(box.right, stage.right) - Math.max(box.left, stage.left);
        const shownHeight = Math.min(box.bottom, stage.bottom) - Math.max(box.top, stage.top);
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return Math.min(shownWidth, shownHeight) < 44 || onTop !== button;
      });
      return buttons.length > 0 ? unfit.map(({ dataset }) => dataset.target) : ['none'];
    });
    expect({ scene, faults }).toEqual({ scene, faults: [] });
  }
});

test('a double tap opens the menu, and does not go through it', async () => {
  await using robot = await guest.visit(PHONE);
  await dropBy(robot, { scene: 'room' });
  const box = (await target(robot, 'menu').boundingBox())!;
  const place = { x: box.x + box.width / 2, y: box.y + box.height * 0.7 };
  const session = await robot.session();
  /** The touches carry their own times, so that a slow machine cannot make two taps of a double one. */
  async function tapAt(timestamp: number) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [place], timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
    await robot.settle();
    await robot.ticks(2);
    await robot.settle();
    return sceneOf(robot);
  }
  await robot.rest();
  const now = Date.now() / 1000;
  expect([await tapAt(now), await tapAt(now + 0.2)]).toEqual(['menu', 'menu']);
  // The same place does hold a dish, for a tap that is meant.
  expect(await tapAt(now + 1)).toBe('coffee');
});

test('all of sixty works hang in the exhibition, which the rules know nothing of', async () => {
  await using robot = await guest.visit({ width: 280 });
  const { works } = PROFILES.sixty;
  await robot.mount({ scene: 'gallery', profile: PROFILES.sixty });
  await robot.start();
  const titles = [];
  for (const _ of works) {
    titles.push(await caption(robot));
    await target(robot, 'later').press('Enter');
    await robot.ticks(1);
    await robot.settle();
  }
  expect(titles).toEqual(works.map(({ title }) => title));
  await target(robot, 'earlier').press('Enter');
  await robot.ticks(1);
  await robot.settle();
  expect(await robot.root.locator('.hint').textContent()).toBe('Picture 60 of 60');
  expect(JSON.stringify(await robot.state())).not.toMatch(/Your Name|pictures\//);
  await robot.button(TEXT.aboutWork).click();
  expect(await robot.root.locator('.pa-work-card .pa-heading').textContent()).toBe(works.at(-1)?.title);
});

test("artworks hang before a profile's works", async () => {
  await using robot = await guest.visit(PHONE);
  const artworks = [{ src: '/pictures/wide.svg', title: 'Lawn' }];
  await dropBy(robot, { scene: 'room', artworks, profile: PROFILES.three });
  await tap(robot, 'picture1');
  expect(await caption(robot)).toBe('Lawn');
  await tap(robot, 'back', 'picture2');
  expect(await caption(robot)).toBe(PROFILES.three.works[0]?.title);
  expect(await robot.root.locator('.hint').textContent()).toBe('Picture 2 of 4');
});

describe('in a whole browser', () => {
  const whole = inviteGuest(import.meta.dirname, { launch: launchOptions() });

  test.each([
    { frame: 'in the page', limit: 23 },
    { frame: 'in full screen', limit: 25 },
  ])(
    'with sixty works, canvases stay under $limit MB in every scene, on a dense phone $frame',
    async ({ frame, limit }) => {
      await using robot = await whole.visit({ ...DENSE_PHONE, before: countCanvases });
      const session = await robot.session();
      await robot.mount({ speed: 4, profile: PROFILES.sixty });
      if (frame === 'in full screen') {
        await robot.button('Full screen').click();
        await robot.button('Leave full screen').waitFor();
      }
      await robot.start();
      const most: Record<string, number> = {};
      const errands = ['coffee', 'boombox', 'books', 'menu', 'tree', 'card'].flatMap((id) => [id, 'back']);
      for (const id of ['door', 'picture1', 'later', 'later', 'later', 'later', 'back', ...errands, 'exit']) {
        await target(robot, id).press('Enter');
        for (let look = 0; look < 2; look++) {
          await robot.frames(4, 50);
          await robot.settle();
          await robot.pictures();
          const scene = await sceneOf(robot);
          most[scene] = Math.max(most[scene] ?? 0, await canvasMegabytes(robot.page, session));
        }
      }
      expect(Object.keys(most).toSorted()).toEqual(SCENES.toSorted());
      expect(Object.entries(most).filter(([, megabytes]) => megabytes >= limit)).toEqual([]);
    },
  );
});
