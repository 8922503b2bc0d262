import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUSE, SPOTS, TICKS, type State } from '@pocket-arcade/core/cozy-cafe';
import { PAD } from '@pocket-arcade/stage';
import { axeViolations, inviteGuest, type Robot, toneFile } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { LONG_QUOTE } from './review.ts';
import { BEACONS } from './scene/room.ts';
import { TEXT } from './text.ts';
import { TRACKS } from './music.ts';

const guest = inviteGuest(import.meta.dirname);

/** Ticks pass eight to a frame's worth, so that waiting for a door or a kettle draws few frames. */
const SPEED = 8;

async function open(robot: Robot, props: object = {}) {
  await robot.mount({ speed: SPEED, ...props });
  await robot.start();
}

async function wait(robot: Robot, ticks = 1) {
  await robot.ticks(Math.ceil(ticks / SPEED));
  await robot.settle();
}

const target = (robot: Robot, id: string) => robot.root.locator(`[data-target=${id}]`);
const state = (robot: Robot) => robot.state<State>();
const focus = (robot: Robot) =>
  robot.page.evaluate(() => (document.activeElement as HTMLElement).dataset.target);
const heard = async (robot: Robot, type: string) =>
  (await robot.log()).events.filter((event) => event.type === type).length;
const soundsStarted = (robot: Robot) => robot.page.evaluate(() => host.probes.soundsStarted);

async function click(robot: Robot, id: string, ticks = 1) {
  await robot.rest();
  await target(robot, id).click();
  await wait(robot, ticks);
}

/** Runs in the page. It notes each deck that is loaded, and whether it is sounding. */
async function watchDecks() {
  const soundtrack = (await host.title.played!.load()).soundtrack!;
  const music = soundtrack.music!.bind(soundtrack);
  const sounding = new Set<object>();
  const decks = { loaded: 0, mostAtOnce: 0, sounding };
  Object.assign(window, { decks });
  soundtrack.music = (now) => {
    const wanted = music(now);
    return (
      wanted && {
        ...wanted,
        load(output, send) {
          const deck = wanted.load(output, send);
          decks.loaded += 1;
          return {
            play(semitones, volume) {
              decks.mostAtOnce = Math.max(decks.mostAtOnce, sounding.add(deck).size);
              deck.play(semitones, volume);
            },
            pause: () => (sounding.delete(deck), deck.pause()),
            eject: () => (sounding.delete(deck), deck.eject()),
          };
        },
      }
    );
  };
}

const decksOf = (robot: Robot) =>
  robot.page.evaluate(() => {
    const { loaded, mostAtOnce, sounding } = Reflect.get(window, 'decks');
    return { loaded, mostAtOnce, sounding: sounding.size };
  });

test('has a track and a title for each place on the boombox, and a line for each page', () => {
  const count = (kind: string) =>
    Object.keys(TEXT).filter((key) => new RegExp(`^${kind}\\d+$`).test(key)).length;
  expect({ tracks: count('track'), quotes: count('quote'), pictures: count('picture') }).toEqual(HOUSE);
  expect(Object.keys(TRACKS)).toHaveLength(HOUSE.tracks);
});

test('the door knocks once a hover, only on its own shape, and opens on music that re-entering leaves alone', async () => {
  await using robot = await guest.visit();
  await robot.page.evaluate(watchDecks);
  await open(robot);
  const { x, y } = SPOTS.door;
  const hover = async (across: number, up: number) => {
    await robot.moveMouse({ x: x + across, y: y - up });
    await wait(robot);
    return [await heard(robot, 'knock'), await soundsStarted(robot)];
  };
  // This corner is within the door's box, but outside its arch.
  expect(await hover(-52, 222)).toEqual([0, 0]);
  expect(await hover(0, 150)).toEqual([1, 1]);
  expect(await hover(20, 60)).toEqual([1, 1]);
  expect(await hover(-200, 60)).toEqual([1, 1]);
  await hover(0, 60);
  await click(robot, 'door', TICKS.swing + SPEED);
  expect([(await state(robot)).scene, await heard(robot, 'knock'), await heard(robot, 'door')]).toEqual([
    'room',
    2,
    1,
  ]);
  await click(robot, 'exit', TICKS.swing + SPEED);
  expect((await state(robot)).scene).toBe('street');
  await click(robot, 'door', TICKS.swing + SPEED);
  expect(await decksOf(robot)).toEqual({ loaded: 1, mostAtOnce: 1, sounding: 1 });
  expect(robot.complaints).toEqual([]);
});

test('tracks wrap both ways with never two playing, and a skip ends a pause', async () => {
  await using robot = await guest.visit();
  await robot.page.evaluate(watchDecks);
  await open(robot, { scene: 'boombox' });
  // A track begins once its first chord is rendered, a note a frame.
  for (let frame = 0; frame < 8; frame++) await robot.ticks(1);
  expect(await soundsStarted(robot)).toBeGreaterThan(3);
  const status = () => robot.root.locator('.pa-status').textContent();
  await click(robot, 'previous');
  expect(await status()).toBe(`Playing ${TEXT.track5}`);
  await robot.button('Pause music').click();
  await wait(robot);
  expect(await decksOf(robot)).toMatchObject({ sounding: 0 });
  await click(robot, 'next');
  expect(await status()).toBe(`Playing ${TEXT.track1}`);
  expect(await decksOf(robot)).toEqual({ loaded: 3, mostAtOnce: 1, sounding: 1 });
});

test('a quote of 400 characters fits at any width, and a far longer one can be read to its end', async () => {
  await using robot = await guest.visit({ width: 960 });
  const words = robot.root.locator('.words:visible');
  const measure = () =>
    words.evaluate((element) => ({
      hidden:
        element.scrollHeight -
        element.clientHeight -
        Math.ceil(element.scrollTop) +
        element.scrollWidth -
        element.clientWidth,
      pixels: Number.parseFloat(getComputedStyle(element).fontSize),
    }));
  await open(robot, { scene: 'room', quotes: `${LONG_QUOTE};The night book` });
  await click(robot, 'books');
  expect(await words.locator('blockquote').textContent()).toHaveLength(400);
  for (const width of [960, 360, 280]) {
    await robot.page.setViewportSize({ width, height: 900 });
    await robot.settle();
    const { hidden, pixels } = await measure();
    expect({ width, hidden, legible: pixels >= 12 }).toEqual({ width, hidden: 0, legible: true });
  }
  await open(robot, { scene: 'books', quotes: [LONG_QUOTE.repeat(2)] });
  expect((await measure()).hidden).toBeGreaterThan(0);
  expect(await axeViolations(robot)).toEqual([]);
  await robot.button('Read on').focus();
  for (let presses = 0; presses < 20 && (await measure()).hidden > 0; presses++)
    await robot.page.keyboard.press('Enter');
  expect((await measure()).hidden).toBeLessThanOrEqual(0);
});

/** Each stop is a target, and the arrows that lead to it from the last. `back` has a button of its own. */
const TOUR = [
  ['door', 'Right'],
  ['boombox'],
  ['next', 'Right'],
  ['back'],
  ['books', 'Down'],
  ['again'],
  ['back'],
  ['cat', 'Left', 'Left'],
  ['picture2', 'Right', 'Up'],
  ['later'],
  ['back'],
  ['tree', 'Up', 'Right'],
  ['back'],
  ['menu', 'Right'],
  ['coffeeDish'],
  ['grind'],
  ['brew', 'Right'],
  ['pour', 'Right'],
  ['serve', 'Right'],
] as const;
const PAD_BUTTONS = {
  Enter: PAD.a,
  Backspace: PAD.b,
  ArrowUp: 12,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};

test.each(['keyboard', 'gamepad', 'finger'])('a %s alone comes in and tries everything', async (device) => {
  await using robot = await guest.visit({
    width: device === 'finger' ? 360 : 480,
    touch: device === 'finger',
  });
  const press = (key: keyof typeof PAD_BUTTONS) =>
    device === 'keyboard' ? robot.page.keyboard.press(key) : robot.pressPad(PAD_BUTTONS[key]);
  await robot.mount({ speed: 32 });
  if (device === 'finger') await robot.button(TEXT.start).tap();
  else await robot.root.focus().then(() => press('Enter'));
  await robot.frames(1, 0);
  for (const [id, ...arrows] of TOUR) {
    if (device === 'finger') await robot.rest().then(() => target(robot, id).tap());
    else if (id === 'back') await press('Backspace');
    else {
      for (const arrow of arrows) await press(`Arrow${arrow}`);
      await press('Enter');
    }
    await robot.ticks(5);
    await robot.settle();
  }
  const { visited, boombox, picture, coffee } = await state(robot);
  expect(visited).toEqual(['street', 'room', 'boombox', 'books', 'gallery', 'tree', 'menu', 'coffee']);
  expect([boombox.track, picture, coffee.served]).toEqual([1, 2, 1]);
  expect([await heard(robot, 'purr'), await heard(robot, 'page')]).toEqual([1, 2]);
});

test('each beacon lies on the thing that it points out, and a picture lights up under the pointer', async () => {
  await using robot = await guest.visit({ width: 480, reducedMotion: 'reduce' });
  const lesson = () => robot.root.locator('.pa-lesson').allTextContents();
  const wallBesidePicture = () =>
    robot.page.evaluate(() => host.pixels(96, 60)[4 * (5 * 96 + 46) + 2] ?? NaN);
  await open(robot, { scene: 'room' });
  const unlit = await wallBesidePicture();
  await target(robot, 'picture1').hover();
  await wait(robot);
  expect(await wallBesidePicture()).toBeGreaterThan(unlit + 10);
  expect(await lesson()).toEqual([TEXT.exploreHint]);
  for (const beacon of BEACONS) {
    await robot.rest();
    await robot.moveMouse(beacon);
    await robot.page.mouse.down();
    await robot.page.mouse.up();
    await wait(robot);
    expect((await state(robot)).scene).toBe(beacon.scene);
    await click(robot, 'back');
  }
  expect(await lesson()).toEqual([]);
  await robot.page.keyboard.press('KeyG');
  await wait(robot);
  expect((await state(robot)).scene).toBe('menu');
});

test.each([360, 480])('the arrows reach every target of every scene at %i px', async (width) => {
  await using robot = await guest.visit({ width });
  for (const scene of ['room', 'boombox', 'books', 'gallery', 'coffee', 'tree', 'menu']) {
    await open(robot, { scene });
    const all = await robot.root
      .locator('.pa-target')
      .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.target));
    const reached = new Set([all[0]]);
    for (const from of reached) {
      for (const key of reached.size < all.length
        ? ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
        : []) {
        await robot.page.evaluate(
          (id) => document.querySelector<HTMLElement>(`[data-target=${id}]`)?.focus(),
          from,
        );
        await robot.page.keyboard.press(key);
        reached.add((await focus(robot)) ?? from);
      }
    }
    expect({ scene, reached }).toEqual({ scene, reached: new Set(all) });
  }
});

test("a host's picture hangs on the wall and links out, and a broken one leaves the gallery working", async () => {
  await using robot = await guest.visit();
  const green =
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><path d="M0 0h40v30H0z" fill="#0f0"/></svg>';
  await writeFile(join(guest.site.files, 'green.svg'), green);
  const isGreen = (x: number, y: number) =>
    robot.page.evaluate(
      (start) =>
        host
          .pixels(96, 60)
          .slice(start, start + 3)
          .join() === '0,255,0',
      4 * (y * 96 + x),
    );
  await open(robot, {
    scene: 'room',
    artworks: [
      { src: '/green.svg', title: 'Lawn', link: '/lawn' },
      { src: '/nothing.png', title: 'Lost', link: 'example.org/x' },
    ],
  });
  await robot.until(() => isGreen(46, 12), 'the picture was not hung');
  await robot.button('Lawn').click();
  // The room is held for some frames while the gallery is baked, however many ticks they hold.
  await robot.frames(26);
  await wait(robot, 40);
  expect(await robot.root.getByRole('link', { name: /Lawn/ }).getAttribute('href')).toBe('/lawn');
  expect([await isGreen(48, 25), await axeViolations(robot)]).toEqual([true, []]);
  await click(robot, 'later', 40);
  expect(await robot.root.locator('.caption:visible .title').textContent()).toBe('Lost');
  expect(await robot.root.getByRole('link', { name: /Lost/ }).getAttribute('href')).toBe(
    'https://example.org/x',
  );
  expect([await isGreen(48, 25), await robot.phase()]).toEqual([false, 'playing']);
});

test("a host's broken track is passed over, and one that ends leads to the next", async () => {
  await using robot = await guest.visit();
  await writeFile(join(guest.site.files, 'short.wav'), toneFile(0.25, 0));
  await writeFile(join(guest.site.files, 'long.wav'), toneFile(120, 0));
  await writeFile(join(guest.site.files, 'words.wav'), 'This is no sound.');
  const tracks = ['gone', 'words', 'short', 'long'].map((title) => ({ src: `/${title}.wav`, title }));
  await open(robot, { scene: 'boombox', tracks });
  await robot.until(async () => {
    await robot.frames(1);
    return (await robot.root.locator('.pa-status').textContent()) === 'Playing long';
  }, 'the last track never came');
  expect((await state(robot)).boombox.missing).toEqual(['/gone.wav', '/words.wav']);
  expect([await robot.phase(), (await robot.log()).errors]).toEqual(['playing', []]);
});
