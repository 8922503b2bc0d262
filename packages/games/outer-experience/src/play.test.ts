import {
  BODIES,
  PLACES,
  SCENE,
  centreOf,
  separation,
  sightings,
  type BodyId,
  type State,
} from '@pocket-arcade/core/outer-experience';
import { launchOptions } from '@pocket-arcade/tooling/browser/chromium';
import {
  PROFILES,
  axeViolations,
  inviteGuest,
  type Robot,
  type VisitSettings,
} from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';
import { TEXT } from './text.ts';

const guest = inviteGuest(import.meta.dirname);
const MIDDLE = { x: SCENE.width / 2, y: SCENE.height / 2 };

const stateOf = (robot: Robot) => robot.state<State>();
const eventsOf = async (robot: Robot) => (await robot.log()).events;

async function launch(props: object = {}, settings: VisitSettings = {}, on = guest) {
  const robot = await on.visit({ width: 360, ...settings });
  await robot.mount({ ...props });
  if (settings.touch) await robot.button('Launch').tap();
  else await robot.start();
  await robot.frames(1, 0);
  return robot;
}

/** Runs in the page: gives the GPU the name of a real one, whose canvas is then put in the page itself. */
function withRealGpu() {
  const { prototype } = WebGL2RenderingContext;
  const real = Reflect.get(prototype, 'getParameter');
  prototype.getParameter = function (name) {
    return name === this.RENDERER ? 'Radeon' : real.call(this, name);
  };
}

/** Runs in the page: gives it the name of an emulated one, and counts the pictures that it is given. */
function withEmulatedGpu() {
  const { prototype } = WebGL2RenderingContext;
  const [real, draw] = [Reflect.get(prototype, 'getParameter'), Reflect.get(prototype, 'drawArrays')];
  prototype.getParameter = function (name) {
    return name === this.RENDERER ? 'SwiftShader' : real.call(this, name);
  };
  prototype.drawArrays = function (mode, first, count) {
    Object.assign(window, { gl: this, pictures: (Reflect.get(window, 'pictures') ?? 0) + 1 });
    draw.call(this, mode, first, count);
  };
}

async function find(robot: Robot, body: BodyId) {
  const { ship, seconds } = await stateOf(robot);
  return sightings(ship, seconds).find(({ id }) => id === body)!;
}

test('flies to Jupiter and fails to fly through it', async () => {
  await using robot = await launch({ start: 'moons', timeScale: 0, speed: 10 }, { width: 480 });
  const { mouse, keyboard } = robot.page;
  await robot.moveMouse(await find(robot, 'jupiter'));
  await mouse.down();
  await mouse.up();
  await robot.ticks(30);
  expect(await eventsOf(robot)).toContainEqual({ type: 'arrive', place: 'jupiter' });

  // Dragging brings it dead ahead.
  for (let attempt = 0; attempt < 2; attempt++) {
    const { x, y } = await find(robot, 'jupiter');
    await robot.moveMouse(MIDDLE);
    await mouse.down();
    await robot.moveMouse({ x: MIDDLE.x, y: MIDDLE.y + 40 });
    await robot.frames(1);
    await robot.moveMouse({ x: (x + MIDDLE.x) / 2, y: (y + MIDDLE.y) / 2 });
    await mouse.up();
    await robot.ticks(5);
  }

  await keyboard.down('KeyW');
  const radii: number[] = [];
  for (let frame = 0; frame < 14; frame++) {
    await robot.frames(1, 50);
    radii.push(
      separation((await stateOf(robot)).ship.position, centreOf('jupiter', 0)) / BODIES.jupiter.radius,
    );
  }
  expect(radii[0]).toBeGreaterThan(2.5);
  expect(Math.min(...radii)).toBeCloseTo(1.6);
  expect(radii.at(-1)).toBeCloseTo(1.6);
  expect(await eventsOf(robot)).toContainEqual({ type: 'bump', against: 'jupiter' });
  expect(await robot.root.locator('.hint').textContent()).toBe(TEXT.tooClose);
});

/** Where the middle of a button is, in the scene's units. */
async function placeOf(robot: Robot, name: string) {
  const scene = (await robot.root.locator('.pa-scene').boundingBox())!;
  const { x, y, width, height } = (await robot.button(name).boundingBox())!;
  const unit = scene.width / SCENE.width;
  return { x: (x + width / 2 - scene.x) / unit, y: (y + height / 2 - scene.y) / unit };
}

test.each([
  [360, 640],
  [844, 390],
])(
  'teaches a drag, then looks, flies, rises and sinks with two thumbs at %i by %i',
  async (width, height) => {
    await using robot = await launch({ timeScale: 0 }, { touch: true, width, height });
    const lesson = robot.root.locator('.pa-lesson');
    await robot.ticks(10);
    expect([await lesson.textContent(), await lesson.locator('svg').count()]).toEqual([TEXT.touchHint, 1]);

    const before = (await stateOf(robot)).ship;
    const looking = { x: 560, y: 300 };
    await robot.touch('Start', { x: 600, y: 300 });
    await robot.touch('Move', looking);
    await robot.frames(3);
    // Flown by hand, Jupiter keeps its description.
    expect(await robot.root.locator('.about').textContent()).toBe(TEXT.jupiterAbout);
    for (const [name, seat] of [
      [TEXT.forward, { move: { x: 0, y: -1 } }],
      [TEXT.left, { move: { x: -1, y: 0 } }],
      [TEXT.rise, { held: ['rise'] }],
      [TEXT.sink, { held: ['sink'] }],
    ] as const) {
      await robot.touch('Start', looking, await placeOf(robot, name));
      await robot.ticks(15);
      expect(await robot.seat()).toMatchObject(seat);
      await robot.touch('End');
      await robot.frames(1);
    }
    const { ship } = await stateOf(robot);
    expect(ship.yaw).toBeGreaterThan(before.yaw + 0.08);
    expect(separation(ship.position, before.position)).toBeGreaterThan(2);
    expect([(await robot.seat())?.held, await lesson.count()]).toEqual([[], 0]);
  },
);

test('takes a tap on a small world in an upright frame, and keeps a swipe from the page', async () => {
  await using robot = await launch({ start: 'moons', timeScale: 0 }, { touch: true });
  await robot.touch('Start', await find(robot, 'europa'));
  await robot.touch('End');
  await robot.frames(3);
  expect(await eventsOf(robot)).toEqual([{ type: 'depart', place: 'europa' }]);
  await robot.touch('Start', { x: 470, y: 380 });
  for (const y of [300, 220, 140]) await robot.touch('Move', { x: 470, y });
  await robot.touch('End');
  expect([await robot.phase(), await robot.page.evaluate(() => scrollY)]).toEqual(['playing', 0]);
});

test('has worlds, time, labels and the tour by touch', async () => {
  await using robot = await launch({ timeScale: 0 }, { touch: true, width: 520 });
  await robot.touch('Start', await find(robot, 'io'));
  await robot.touch('End');
  await robot.frames(3);
  // Jupiter still fills the picture.
  expect(await robot.root.locator('.caption').textContent()).toBe('Flying to Io');
  for (const name of [TEXT.settings, TEXT.faster, TEXT.labels, TEXT.settings, TEXT.tour, /^Next world/])
    await robot.button(name).tap();
  await robot.frames(1);
  expect(await eventsOf(robot)).toEqual([
    { type: 'depart', place: 'io' },
    { type: 'time', timeScale: 1 },
    { type: 'labels', on: false },
    { type: 'tour', on: true },
    { type: 'depart', place: 'europa' },
  ]);
});

test('is toured by touch to its golden record, which outlasts a pause, is saved, and leads anywhere', async () => {
  await using robot = await launch({ speed: 32, profile: PROFILES.three }, { touch: true, height: 640 });
  const count = () => robot.root.locator('.count b').textContent();
  await robot.frames(1);
  await robot.root.locator('.tally').tap();
  expect([await count(), await robot.button(/^Fly to/).count()]).toEqual(['1/11', PLACES.length - 1]);
  await robot.button(TEXT.flyOn).tap();
  await robot.button(TEXT.tour).tap();
  await robot.ticks(270);
  expect(await stateOf(robot)).toMatchObject({ last: 'sun', touring: false });
  await robot.button('Pause').tap();
  await robot.rest();
  await robot.root.locator('.pa-paused .pa-primary').tap();
  expect([await count(), await axeViolations(robot)]).toEqual(['11/11', []]);

  await robot.rest();
  const download = robot.page.waitForEvent('download');
  await robot.button(TEXT.keep).tap();
  expect((await download).suggestedFilename()).toBe('outer-experience.png');
  await robot.button('Return to Europa').tap();
  await robot.ticks(30);
  expect([(await stateOf(robot)).last, await robot.root.locator('.keepsake').count()]).toEqual(['europa', 0]);
  expect(robot.complaints).toEqual([]);
});

test('moors the next work at each place, and opens its card from its sail', async () => {
  await using robot = await launch({ speed: 32, profile: PROFILES.three }, { touch: true, height: 640 });
  const [first, second] = PROFILES.three.works;
  await robot.frames(1);
  expect(await robot.button(`Open ${first?.title}`).count()).toBe(1);
  await robot.button(/^Next world/).tap();
  await robot.ticks(10);
  await robot.button(`Open ${second?.title}`).tap();
  expect(await robot.root.locator('.pa-work-card .pa-heading').textContent()).toBe(second?.title);
});

test('has flying, looking, worlds, time, labels and the tour on both keyboard and gamepad', async () => {
  await using robot = await launch();
  const { yaw } = (await stateOf(robot)).ship;
  for (const key of ['ArrowLeft', 'KeyX', 'KeyL']) await robot.page.keyboard.press(key);
  await robot.frames(2);
  expect(await stateOf(robot)).toMatchObject({ timeScale: 4, labels: false, course: null });
  expect(await robot.root.locator('.label:visible').count()).toBe(0);
  await robot.gamepad([], [0, -1, 1, 0]);
  await robot.ticks(10);
  const { ship } = await stateOf(robot);
  expect(ship.yaw).toBeLessThan(yaw - 0.05);
  expect((await robot.seat())?.move).toEqual({ x: 0, y: -1 });
  for (const button of [0, 2, 5, 3]) await robot.pressPad(button);
  await robot.frames(2);
  expect(await stateOf(robot)).toMatchObject({ labels: true, timeScale: 1, last: 'io', touring: true });
  for (const key of ['KeyT', 'KeyN']) await robot.page.keyboard.press(key);
  await robot.frames(1);
  expect(await stateOf(robot)).toMatchObject({ touring: false, last: 'europa' });
});

describe('in a whole browser', () => {
  const whole = inviteGuest(import.meta.dirname, { launch: launchOptions() });

  test('locks the pointer only on request, looks with it, and lets go on pausing', async () => {
    await using robot = await launch({ timeScale: 0 }, { width: 420 }, whole);
    const isLocked = () => robot.page.evaluate(() => document.pointerLockElement !== null);
    await robot.root.locator('.pa-stage').click({ position: { x: 20, y: 130 } });
    expect(await isLocked()).toBe(false);
    await robot.button(TEXT.settings).click();
    await robot.button(TEXT.lock).click();
    await robot.until(isLocked, 'the pointer was never locked');
    await robot.moveMouse(MIDDLE);
    await robot.ticks(40);
    const { yaw } = (await stateOf(robot)).ship;
    await robot.moveMouse({ x: MIDDLE.x + 100, y: MIDDLE.y });
    await robot.ticks(20);
    expect((await stateOf(robot)).ship.yaw).toBeLessThan(yaw - 0.1);
    await robot.page.keyboard.press('KeyP');
    await robot.until(async () => !(await isLocked()), 'the pointer stayed locked');
  });
});

test('keeps its hints as text on a plate that no bright world can show through', async () => {
  await using robot = await launch({ timeScale: 0 }, { width: 280 });
  const hint = robot.root.locator('.pa-lesson p');
  expect(await hint.innerText()).toMatch(/^W\s*A\s*S\s*D\s*Fly\s*Drag to look/);
  const overWhite = await hint.evaluate((element) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    for (const colour of ['white', getComputedStyle(element).backgroundColor]) {
      context.fillStyle = colour;
      context.fillRect(0, 0, 1, 1);
    }
    return Math.max(...context.getImageData(0, 0, 1, 1).data.subarray(0, 3));
  });
  // The ink keeps a contrast of 4.5 to 1 against anything darker than this.
  expect(overWhite).toBeLessThan(100);
});

test('draws all its stars in one call', async () => {
  await using robot = await launch({ stars: 12_345 }, { before: withRealGpu });
  const pointCounts = await robot.page.evaluate(() => {
    const gl = host.canvas()!.getContext('webgl2')!;
    const draw = gl.drawArrays.bind(gl);
    const counts: number[] = [];
    gl.drawArrays = (mode, first, count) => {
      if (mode === gl.POINTS) counts.push(count);
      draw(mode, first, count);
    };
    host.frames(1);
    return counts;
  });
  expect(pointCounts).toEqual([12_345]);
});

test('keeps its stars where they are while time passes and the ship flies', async () => {
  await using robot = await launch({ timeScale: 16, speed: 8 });
  await robot.page.keyboard.down('ArrowUp');
  await robot.ticks(40);
  await robot.page.keyboard.up('ArrowUp');
  await robot.page.keyboard.down('KeyW');
  await robot.ticks(20);
  const before = { picture: await robot.picture(), ...(await stateOf(robot)) };
  await robot.ticks(10);
  expect(separation((await stateOf(robot)).ship.position, before.ship.position)).toBeGreaterThan(20);
  expect(await robot.colours()).toBeGreaterThan(2);
  expect((await robot.picture()) === before.picture).toBe(true);
});

test('lowers its resolution when frames are slow, and raises it when they are quick', async () => {
  await using robot = await launch({ timeScale: 0 }, { before: withRealGpu });
  const widths = () => robot.page.evaluate(() => [host.canvas()?.width, host.canvas()?.clientWidth]);
  await robot.frames(40);
  expect(await widths()).toEqual([360, 360]);
  await robot.frames(40, 60);
  expect(await widths()).toEqual([270, 360]);
  await robot.frames(80);
  expect(await widths()).toEqual([360, 360]);
});

test('gives a busy emulated GPU nothing more, and ends on the picture that a real one shows', async () => {
  // At this width the emulated one draws the picture in strips, as well as the maps.
  await using real = await launch({}, { width: 700, before: withRealGpu });
  await using emulated = await launch({}, { width: 700, before: withEmulatedGpu });
  await emulated.picture();
  const given = await emulated.page.evaluate(() => {
    const before = Reflect.get(window, 'pictures');
    host.frames(10);
    return Reflect.get(window, 'pictures') - before;
  });
  expect(given).toBe(1);
  await real.frames(10);
  const pictureOf = ({ page }: Robot) => page.evaluate(() => host.canvas()!.toDataURL());
  const last = await pictureOf(real);
  await emulated.until(async () => (await pictureOf(emulated)) === last, 'the last picture never came');
});

test('lowers its resolution when an emulated GPU lags, though frames are quick', async () => {
  await using robot = await launch({}, { width: 280, before: withEmulatedGpu });
  const widthSoon = async () => {
    await robot.frames(30);
    return robot.page.evaluate(() => host.canvas()!.width);
  };
  await expect.poll(widthSoon, { timeout: 60_000 }).toBeLessThan(280);
});

test.each([
  ['a real', withRealGpu],
  ['an emulated', withEmulatedGpu],
])(
  'shows the still picture while the context of %s GPU is lost, paints again after, and frees it on unmount',
  async (_, gpu) => {
    await using robot = await launch({ timeScale: 0 }, { before: gpu });
    const still = robot.root.locator('.pa-picture > svg');
    const before = await robot.picture();
    const loser = await robot.page.evaluateHandle(() =>
      (host.canvas()!.getContext('webgl2') ?? Reflect.get(window, 'gl')).getExtension('WEBGL_lose_context'),
    );
    await loser.evaluate((extension) => extension.loseContext());
    await still.waitFor();
    await robot.frames(2);
    await loser.evaluate((extension) => extension.restoreContext());
    await still.waitFor({ state: 'detached' });
    expect((await robot.picture()) === before).toBe(true);
    expect(await robot.held()).toMatchObject({ glContexts: 1, frameRequests: 1 });
    await robot.page.evaluate(() => host.unmount());
    await robot.until(async () => (await robot.held()).glContexts === 0, 'the context was kept');
    expect(robot.complaints).toEqual([]);
  },
);

test('leaves nothing behind when it is unmounted at any step of opening its scene', async () => {
  await using robot = await guest.visit({ width: 280 });
  const before = await robot.held();
  await robot.mount();
  for (const tasks of [1, 2, 3, 4, 5, 6, 8, 12]) {
    await robot.page.evaluate(async (count) => {
      const nextTask = () => new Promise((resolve) => setTimeout(resolve));
      host.unmount();
      host.render({ seed: 1 });
      while (!document.querySelector('.pa-picture > svg')) await nextTask();
      for (let task = 0; task < count; task++) await nextTask();
      host.unmount();
    }, tasks);
  }
  const { timers, glContexts } = before;
  await expect.poll(() => robot.held(), { timeout: 10_000 }).toMatchObject({ timers, glContexts });
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});

test('loads three only when it nears the screen', async () => {
  await using robot = await guest.visit({ width: 360 });
  const loaded = () => robot.page.evaluate(() => '__THREE__' in window);
  const requests: string[] = [];
  robot.page.on('request', (request) => requests.push(request.url()));
  await robot.page.evaluate(() => (document.body.className = 'far'));
  await robot.render({});
  await robot.settle();
  expect([await loaded(), requests]).toEqual([false, []]);
  await robot.page.evaluate(() => scrollTo(0, host.container.offsetTop - innerHeight - 300));
  await robot.until(loaded, 'three was never loaded');
});

async function checkStill(robot: Robot) {
  await robot.render({});
  await robot.root.getByText(TEXT.still).waitFor();
  expect(await robot.root.locator('.pa-picture > svg').isVisible()).toBe(true);
  expect(await robot.button('Launch').count()).toBe(0);
  expect(await axeViolations(robot)).toEqual([]);
  await robot.start();
  await robot.frames(2);
  expect(await robot.root.locator('.notice:visible').allTextContents()).toEqual([TEXT.still]);
}

test('shows a still picture and a plain message without WebGL', async () => {
  await using robot = await guest.visit({
    width: 360,
    before: () => (HTMLCanvasElement.prototype.getContext = () => null),
  });
  await checkStill(robot);
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});

test('shows a still picture and a plain message when the scene does not load', async () => {
  await using robot = await guest.visit({ width: 360 });
  await robot.page.route('**/assets/**', (route) => route.abort());
  await checkStill(robot);
  expect(await robot.phase()).toBe('playing');
});
