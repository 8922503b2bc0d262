// The shell in other people's pages, libraries and browsers, on the sample title.
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations } from '../../browser/axe.ts';
import { lightLaunchOptions } from '../../browser/chromium.ts';
import { createLobby } from '../lobby.ts';
import { Robot } from '../robot.ts';
import { servePage } from '../site.ts';

let site;
beforeAll(async () => {
  const from = (path) => JSON.stringify(`${import.meta.dirname}/${path}`);
  const source = `import { installHost } from ${from('../page/host.tsx')};
    import { Lamps } from ${from('../sample/lamps/src/index.ts')};
    import { title } from ${from('../sample/lamps/src/title.ts')};
    import { surrounded } from ${from('surrounded.tsx')};
    installHost(surrounded(Lamps), title);`;
  const [browser, page] = await Promise.all([
    chromium.launch(lightLaunchOptions()),
    servePage(source, { development: true }),
  ]);
  site = { browser, page, origin: page.origin, baseProps: {}, lobby: createLobby(browser, page.origin) };
});
afterAll(() => Promise.all([site?.browser.close(), site?.page[Symbol.asyncDispose]()]));

const visit = (settings) => Robot.visit(site, settings);
const PHONE = { width: 390, height: 844, touch: true };
const scrollOf = ({ page }) => page.evaluate(() => scrollY);
const sharpnessOf = ({ root }) =>
  root.locator('canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);

async function light(robot, ...lamps) {
  for (const lamp of lamps) await robot.button(`Lamp ${lamp}`).click();
  await robot.frames(2);
}

async function dragLeft(robot, device) {
  const way = [280, 240, 180, 100, 20].map((x) => ({ x, y: 20 }));
  for (const [step, point] of way.entries()) {
    if (device === 'finger') await robot.touch(step === 0 ? 'Start' : 'Move', point);
    else await robot.moveMouse(point);
    if (device === 'mouse' && step === 0) await robot.page.mouse.down();
    await robot.frames(2);
  }
  await (device === 'finger' ? robot.touch('End') : robot.page.mouse.up());
  await robot.frames(60);
}

describe.each(['Suspense', 'Activity'])('a game that %s hides', (within) => {
  test('comes back with its run, its mute and its store', async () => {
    await using robot = await visit();
    const props = { within, storageKey: false };
    await robot.mount(props);
    await robot.start();
    await light(robot, 1);
    await robot.button('Mute').click();
    const store = await robot.page.evaluateHandle(() => host.handles[0].store);
    const told = () => store.evaluate(({ getState }) => [getState().phase, getState().snapshot.lit]);
    await robot.render({ ...props, hides: true });
    expect([await told(), await robot.held()]).toMatchObject([
      ['paused', 1],
      { frameRequests: 0, canvases: 0 },
    ]);
    await robot.mount(props);
    await robot.button('Resume').last().click();
    await light(robot, 2);
    expect([await told(), await robot.button('Unmute').count(), (await robot.log()).starts]).toEqual([
      ['playing', 2],
      1,
      1,
    ]);
    expect(robot.complaints).toEqual([]);
  });

  test('and then removes leaves nothing, and frees its store', async () => {
    await using robot = await visit();
    await robot.page.locator('#before').evaluate((input) => input.id);
    const before = await robot.held();
    await robot.mount({ within });
    await robot.start();
    const store = await robot.page.evaluateHandle(() => host.handles[0].store);
    await robot.render({ within, hides: true });
    await robot.page.evaluate(() => host.unmount());
    await expect.poll(() => robot.held(), { timeout: 3000 }).toEqual(before);
    expect(await store.evaluate(({ getState }) => getState().phase)).toBe('ready');
  });
});

describe('a game that cannot be seen does not start', () => {
  test('in a slide that only touches the edge of its scroller', async () => {
    await using robot = await visit();
    await robot.render({ within: 'a second slide', autoStart: true });
    await robot.ticks(20);
    expect([await robot.phase(), (await robot.log()).starts]).toEqual(['ready', 0]);
    await robot.page.locator('#scroller').evaluate((scroller) => scroller.scrollTo(640, 0));
    await robot.until(async () => (await robot.phase()) === 'playing', 'it did not start once it was seen');
  });

  test.each(['no-preference', 'reduce'])(
    'in a panel that is hidden by visibility, with %s motion',
    async (reducedMotion) => {
      await using robot = await visit({ reducedMotion });
      const phases = [];
      for (const [hides, phase] of [
        [true, 'ready'],
        [false, 'playing'],
        [true, 'paused'],
      ]) {
        await robot.render({ within: 'a hidden tab panel', autoStart: true, hides });
        await robot.until(async () => (await robot.phase()) === phase, `it was never ${phase}`);
        phases.push(await robot.phase());
      }
      expect(phases).toEqual(['ready', 'playing', 'paused']);
    },
  );
});

describe('a steering gesture', () => {
  test.each([
    ['Embla', 'finger'],
    ['Embla', 'mouse'],
    ["Motion's drag", 'mouse'],
  ])('does not move %s under a %s, as a gesture does before play', async (within, device) => {
    const shifts = [];
    for (const plays of [true, false]) {
      await using robot = await visit({ width: 390, touch: device === 'finger' });
      await robot.mount({ within });
      if (plays) await robot.start();
      await dragLeft(robot, device);
      shifts.push((await robot.root.boundingBox()).x < -20);
    }
    expect(shifts).toEqual([false, true]);
  });

  test.each(['finger', 'mouse'])(
    "by %s reaches none of the host's handlers, and still reaches the game",
    async (device) => {
      await using robot = await visit({ width: 390, touch: device === 'finger' });
      await robot.mount();
      await robot.start();
      await robot.moveMouse({ x: 280, y: 20 });
      const heard = await robot.page.evaluateHandle(() => {
        const types = [];
        for (const type of 'pointerdown pointermove pointerup touchstart touchmove touchend mousedown mouseup click'.split(
          ' ',
        ))
          document.addEventListener(
            type,
            ({ buttons }) => (type !== 'pointermove' || buttons > 0) && types.push(type),
          );
        return types;
      });
      await dragLeft(robot, device);
      expect(await heard.jsonValue()).toEqual([]);
      expect(
        await robot.page.evaluate(() => host.inputs.some(({ seats }) => seats[0].pointer?.released)),
      ).toBe(true);
      await light(robot, 0);
      expect((await robot.state()).lit).toEqual([0]);
    },
  );
});

test("in Radix's dialog the first Escape pauses, however long it is held, and the next closes", async () => {
  await using robot = await visit();
  await robot.mount({ within: "Radix's dialog" });
  await robot.start();
  for (let repeat = 0; repeat < 3; repeat++) await robot.page.keyboard.down('Escape');
  await robot.page.keyboard.up('Escape');
  expect(await robot.phase()).toBe('paused');
  await robot.page.keyboard.press('Escape');
  expect(await robot.root.count()).toBe(0);
});

describe('the look', () => {
  test('comes back when another script assigns adoptedStyleSheets, whose own sheet stays', async () => {
    await using robot = await visit();
    await robot.mount();
    await robot.page.evaluate(() => {
      addEventListener('error', ({ message }) => host.log.errors.push(message));
      document.adoptedStyleSheets = [(window.theirs = new CSSStyleSheet())];
    });
    await expect.poll(async () => (await robot.root.locator('.pa-bar').boundingBox()).height).toBe(44);
    await robot.settle();
    expect([await sharpnessOf(robot), (await robot.log()).errors]).toEqual([1, []]);
    expect(await robot.page.evaluate(() => document.adoptedStyleSheets[0] === window.theirs)).toBe(true);
  });

  test('comes along when the game is moved into a shadow root', async () => {
    await using robot = await visit();
    await robot.mount();
    await robot.page.evaluate(() =>
      document.querySelector('main').attachShadow({ mode: 'open' }).append(host.container),
    );
    await expect.poll(async () => (await robot.root.locator('.pa-bar').boundingBox()).height).toBe(44);
  });

  test.each([{ zoom: '1.5' }, { transform: 'scale(1.5)' }])('is sharp under %j', async (style) => {
    await using robot = await visit({ width: 1000 });
    await robot.page.evaluate(
      (css) => Object.assign(host.container.style, { width: '400px', transformOrigin: '0 0' }, css),
      style,
    );
    await robot.mount();
    expect(await sharpnessOf(robot)).toBeCloseTo(1, 2);
  });

  test('follows a zoom that comes later, and has a cap', async () => {
    await using robot = await visit({ width: 2600, height: 1900 });
    await robot.page.evaluate(() => (host.container.style.width = '400px'));
    await robot.mount();
    const canvasAt = async (zoom) => {
      await robot.page.evaluate((factor) => (host.container.style.zoom = factor), zoom);
      await robot.settle();
      return robot.root
        .locator('canvas')
        .evaluate(({ width, height }) => ({ width, pixels: width * height }));
    };
    expect((await canvasAt('2')).width).toBe(800);
    expect((await canvasAt('6')).pixels).toBeCloseTo(2_500_000, -4);
  });

  test('is the same under forced colours, which would wipe out meters and recolour the canvas', async () => {
    await using robot = await visit({ reducedMotion: 'reduce' });
    await robot.mount();
    const inside = () => robot.root.screenshot({ animations: 'disabled' });
    const before = await inside();
    await robot.page.emulateMedia({ forcedColors: 'active' });
    await robot.settle();
    expect(before.equals(await inside())).toBe(true);
  });
});

describe('on a phone', () => {
  const isWhollyInView = async ({ root, page }) => {
    const { y, height } = await root.boundingBox();
    return y > -1 && y + height < page.viewportSize().height + 1;
  };

  test("a tap is a touch, though iOS calls its click a mouse's", async () => {
    await using robot = await visit({
      ...PHONE,
      before: () =>
        addEventListener(
          'click',
          (event) => Object.defineProperty(event, 'pointerType', { value: 'mouse' }),
          true,
        ),
    });
    await robot.mount();
    await robot.page.keyboard.press('KeyJ');
    await robot.root.locator('.pa-primary').tap();
    expect(await robot.root.locator('.pa').getAttribute('data-device')).toBe('touch');
  });

  test('Play brings the whole frame into view by the least that it takes, also after a turn', async () => {
    await using robot = await visit(PHONE);
    await robot.page.evaluate(() => (document.querySelector('header').style.height = '640px'));
    await robot.mount();
    const play = await robot.root.locator('.pa-primary').boundingBox();
    await robot.page.touchscreen.tap(play.x + 20, play.y + 20);
    await robot.settle();
    expect([await robot.phase(), await scrollOf(robot)]).toEqual(['playing', 640 + 260 + 44 - 844]);
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ]) {
      await robot.page.setViewportSize({ width, height });
      await robot.settle(4);
      expect([width, await robot.phase(), await isWhollyInView(robot)]).toEqual([width, 'playing', true]);
    }
  });

  test("neither the host's own start nor a resize scrolls the page", async () => {
    await using robot = await visit(PHONE);
    await robot.page.evaluate(() => (document.querySelector('header').style.height = '640px'));
    await robot.mount();
    await robot.page.evaluate(() => host.handles[0].store.getState().start());
    await robot.page.setViewportSize({ width: 400, height: 844 });
    await robot.settle();
    expect([await robot.phase(), await scrollOf(robot)]).toEqual(['playing', 0]);
  });

  test.each([
    [
      'with popovers',
      () => Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
      { transform: 'scale(1)', overflow: 'hidden' },
    ],
    [
      'without',
      () => delete Element.prototype.requestFullscreen && delete HTMLElement.prototype.showPopover,
      {},
    ],
  ])(
    'Full screen fills the window where there is no such thing, %s, and keeps its place in the page',
    async (_, before, style) => {
      await using robot = await visit({ ...PHONE, before });
      await robot.page.evaluate((css) => Object.assign(host.container.style, css), style);
      await robot.mount();
      const boxes = () =>
        Promise.all(['.pa', '#after'].map((selector) => robot.page.locator(selector).boundingBox()));
      const [inPage, after] = await boxes();
      await robot.root.locator('.pa-primary').tap();
      await robot.button('Full screen').tap();
      await robot.settle();
      expect(await boxes()).toEqual([{ x: 0, y: 0, width: 390, height: 844 }, after]);
      await robot.button('Lamp 1').tap();
      await robot.frames(2);
      expect([await robot.phase(), (await robot.state()).lit]).toEqual(['playing', [1]]);
      await robot.button('Leave full screen').tap();
      expect([await boxes(), robot.complaints]).toEqual([[inPage, after], []]);
    },
  );
});

test('an idle pad that the browser does not know does nothing, and its stick still steers', async () => {
  await using robot = await visit();
  await robot.mount();
  await robot.start();
  const stuck = [9];
  await robot.gamepad(stuck, [0, -1, -1, -1], '');
  await robot.frames(3);
  expect([await robot.phase(), await robot.seat()]).toMatchObject([
    'playing',
    { move: { x: 0, y: 0 }, look: { x: 0, y: 0 } },
  ]);
  await robot.gamepad(stuck, [0.5, -1, 1, -1], '');
  await robot.frames(2);
  expect(await robot.seat()).toMatchObject({ move: { x: 0.5, y: 0 }, look: { x: 0, y: 0 } });
});

describe('stored things', () => {
  test('the player is told while storage refuses, and nothing claims a place that was not stored', async () => {
    await using robot = await visit();
    const warning = robot.root.getByText('Not saved');
    const setItem = await robot.page.evaluateHandle(() => {
      const real = Reflect.get(Storage.prototype, 'setItem');
      Storage.prototype.setItem = () => JSON.parse('{');
      return real;
    });
    await robot.mount();
    await robot.start();
    await light(robot, 0);
    await robot.ticks(70);
    expect(await warning.isVisible()).toBe(true);
    await light(robot, 1, 2);
    await robot.sign('Moth');
    await robot.page.keyboard.press('Escape');
    expect([await warning.isVisible(), await robot.root.getByText('No. 1').count()]).toEqual([true, 0]);
    await setItem.evaluate((real) => void (Storage.prototype.setItem = real));
    await robot.rest();
    await robot.button('Play again').click();
    expect([await warning.count(), Object.keys(await robot.stored()).join()]).toEqual([
      0,
      expect.stringContaining('score'),
    ]);
  });

  test('a score that is saved in one of two copies is listed in both', async () => {
    await using robot = await visit({ width: 300 });
    await robot.render({}, {});
    const other = robot.page.locator('[data-arcade]').last();
    await other.getByRole('button', { name: 'Top ten' }).click();
    await other.getByText('No scores yet').waitFor();
    await robot.start();
    await light(robot, 0, 1, 2);
    await robot.sign('Moth');
    expect(await other.locator('.pa-scores bdi').allTextContents()).toEqual(['Moth']);
  });
});

describe('a backdrop', () => {
  test('takes no focus, key, press or swipe, and stores nothing', async () => {
    await using robot = await visit();
    await robot.mount({ backdrop: true, autoStart: true, style: { height: 200 } });
    await robot.page.mouse.click(300, 100);
    await robot.page.keyboard.press('Enter');
    await robot.page.evaluate(() => host.handles[0].store.getState().start());
    await robot.ticks(1200);
    expect(await robot.published()).toMatchObject({ phase: 'ready', pilot: 'demo' });
    expect(await robot.page.evaluate(() => document.elementFromPoint(300, 100).id)).toBe('container');
    expect([await robot.log(), await robot.stored(), (await robot.held()).audioContexts]).toEqual([
      { starts: 0, events: [], endings: [], errors: [] },
      {},
      0,
    ]);
    expect(await axeViolations(robot)).toEqual([]);
  });

  test('is paused and resumed by its one button, which Tab reaches', async () => {
    await using robot = await visit();
    await robot.mount({ backdrop: true });
    await robot.page.focus('#before');
    await robot.page.keyboard.press('Tab');
    const asked = [];
    for (let press = 0; press < 2; press++) {
      await robot.page.keyboard.press('Enter');
      asked.push((await robot.held()).frameRequests);
    }
    expect([asked, (await robot.held()).audioContexts]).toEqual([[0, 1], 0]);
  });

  test('stands still under reduced motion, with nothing to pause', async () => {
    await using robot = await visit({ reducedMotion: 'reduce' });
    await robot.mount({ backdrop: true });
    expect([(await robot.held()).frameRequests, await robot.root.getByRole('button').count()]).toEqual([
      0, 0,
    ]);
  });
});
