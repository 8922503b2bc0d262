import { panOf } from '@pocket-arcade/adventure';
import { playBack, standardLegend, verify } from '@pocket-arcade/core';
import { SHOCK_TICKS, rules } from '@pocket-arcade/core/mercy-quest';
import { PAD } from '@pocket-arcade/stage';
import { fillTopTen, inviteGuest, misfitsOf } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { playLens } from './scene/lens.ts';

const guest = inviteGuest(import.meta.dirname);

function room(x, name) {
  const wall = 'T'.repeat(16);
  const row = x === 0 ? 'T...............' : '...............T';
  return { at: [x, 0], name, area: 'meadow', rows: [wall, ...Array(10).fill(row), wall] };
}

function lamb(id, species, at) {
  return { id, kind: 'creature', room: [0, 0], at, species, health: 1, damage: 0 };
}

/** One straight walk to the right passes two harmless creatures, a checkpoint and the goal. */
const LANE = {
  format: 'pocket-arcade/quest',
  version: 1,
  name: 'Lane',
  roomSize: [16, 12],
  legend: standardLegend(),
  rooms: [room(0, 'West'), room(1, 'East')],
  entities: [
    { id: 'hero', kind: 'player', room: [0, 0], at: [2, 6] },
    lamb('first', 'hopper', [5, 6]),
    lamb('second', 'slime', [11, 6]),
    lamb('aside', 'knight', [8, 1]),
    { id: 'lamp', kind: 'checkpoint', room: [1, 0], at: [5, 6] },
    { id: 'bell', kind: 'goal', room: [1, 0], at: [13, 6] },
  ],
};

async function begin(robot, props = {}) {
  await robot.mount({ level: LANE, ...props });
  await robot.start();
}

async function walkRightTo(robot, column) {
  const { x } = (await robot.state()).player.transform;
  await robot.page.keyboard.down('KeyD');
  await robot.ticks(Math.round((16 * column + 8 - x) / 1.25));
  await robot.page.keyboard.up('KeyD');
}

async function killAt(robot, column) {
  await walkRightTo(robot, column - 1);
  await robot.page.keyboard.press('Space');
  await robot.ticks(15);
}

/** Of a rectangle of the picture: how colourful it is, and its red and its ghostly pixels. */
function look(robot, area = [0, 0, 256, 192]) {
  return robot.page.evaluate(([left, top, width, height]) => {
    const bytes = host.pixels(256, 192);
    const seen = { colour: 0, reds: 0, pales: 0 };
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const [red, green, blue] = bytes.slice(4 * (256 * y + x), 4 * (256 * y + x) + 3);
        seen.colour += (Math.max(red, green, blue) - Math.min(red, green, blue)) / (width * height);
        if (red > 130 && red > 2 * green) seen.reds += 1;
        if (blue > 170 && blue > red + 5) seen.pales += 1;
      }
    }
    return seen;
  }, area);
}

/** The red and the ghostly dots of a rectangle of the room, wherever the view has it. */
async function lookInRoom(robot, [left, top, width, height]) {
  const state = await robot.state();
  const { frame, scale } = playLens({ width: 256, height: 192, tall: false });
  const { x, y } = state.player.transform;
  const pan = panOf(state, frame, { x: x - state.camera.x, y: y - state.camera.y });
  const area = [left - pan.x, top - pan.y, width, height].map((dots) => Math.round(dots * scale));
  const { reds, pales } = await look(robot, area);
  return { reds: reds / scale ** 2, pales: pales / scale ** 2 };
}

const eventsOf = async (robot) => (await robot.log()).events.map(({ type }) => type);

function countPixelWork() {
  globalThis.pixelWork = 0;
  for (const name of ['getImageData', 'putImageData']) {
    const { value: work } = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, name);
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      globalThis.pixelWork += this.canvas.width * this.canvas.height;
      return work.apply(this, values);
    };
  }
}

test('each kill gives a second of black and white and leaves less colour, with no work on pixels each frame', async () => {
  await using robot = await guest.visit({ width: 512, before: countPixelWork });
  await begin(robot);
  let before = (await look(robot)).colour;
  for (const column of [5, 11]) {
    await killAt(robot, column);
    expect((await look(robot)).colour).toBeLessThan(0.5);
    const { shockTicks } = await robot.state();
    expect(shockTicks).toBeGreaterThan(SHOCK_TICKS - 15);
    await robot.ticks(shockTicks - 1);
    expect((await look(robot)).colour).toBeLessThan(0.5);
    await robot.ticks(2);
    const { colour, reds } = await look(robot);
    expect(colour).toBeGreaterThan(15);
    expect(colour).toBeLessThan(0.92 * before);
    expect(reds).toBeGreaterThan(100);
    before = colour;
  }
  await robot.page.evaluate(() => (globalThis.pixelWork = 0));
  await robot.frames(10);
  expect(await robot.page.evaluate(() => pixelWork)).toBeLessThan(256 * 192);
});

function overhear() {
  const { value: start } = Object.getOwnPropertyDescriptor(AudioBufferSourceNode.prototype, 'start');
  globalThis.heard = { rates: [], context: null };
  AudioBufferSourceNode.prototype.start = function (...timing) {
    heard.rates.push(this.playbackRate.value);
    heard.context = this.context;
    start.apply(this, timing);
  };
}

/** Waits until all that was scheduled has begun, and gives the pitch of the notes that the next tick hands over. */
async function semitonesNow(robot) {
  const since = await robot.page.evaluate(() => heard.context.currentTime);
  await robot.until(
    () => robot.page.evaluate((time) => heard.context.currentTime > time + 0.4, since),
    'the sound never ran',
  );
  const rates = await robot.page.evaluate(() => {
    heard.rates = [];
    host.frames(2);
    return [...new Set(heard.rates)];
  });
  expect(rates).toHaveLength(1);
  return 12 * Math.log2(rates[0]);
}

test('a kill lifts the pitch that WebAudio plays at, and then leaves it lower than before', async () => {
  await using robot = await guest.visit({ width: 320, before: overhear });
  await begin(robot);
  await robot.until(async () => {
    await robot.frames(1);
    return robot.page.evaluate(() => heard.context !== null);
  }, 'the music never began');
  let before = await semitonesNow(robot);
  expect(before).toBe(0);
  for (const column of [5, 11]) {
    await killAt(robot, column);
    expect(await semitonesNow(robot)).toBeGreaterThan(2);
    await robot.ticks(SHOCK_TICKS);
    const after = await semitonesNow(robot);
    expect(after).toBeLessThan(before - 0.5);
    before = after;
  }
});

test.each([true, false])(
  'with blood set to %s, a pool is left or not, and a ghost follows',
  async (blood) => {
    await using robot = await guest.visit({ width: 512 });
    await begin(robot, { blood });
    const [spot, east] = [
      [72, 92, 32, 28],
      [0, 64, 110, 80],
    ];
    expect((await lookInRoom(robot, spot)).reds).toBeLessThan(5);
    await killAt(robot, 5);
    await walkRightTo(robot, 8);
    await robot.ticks(40);
    const { reds } = await lookInRoom(robot, spot);
    expect(blood ? reds > 80 : reds === 0).toBe(true);

    await walkRightTo(robot, 18);
    await robot.ticks(120);
    expect(await robot.root.locator('.place').textContent()).toBe('East');
    const haunted = await lookInRoom(robot, east);
    await robot.page.evaluate(() => (host.state.ghosts = []));
    expect(haunted.pales - (await lookInRoom(robot, east)).pales).toBeGreaterThan(80);
  },
);

test('a checkpoint and a kill survive a reload', async () => {
  await using robot = await guest.visit({ width: 320 });
  await begin(robot);
  await killAt(robot, 5);
  await walkRightTo(robot, 25);
  expect(await eventsOf(robot)).toContain('checkpoint');

  await robot.page.reload();
  await robot.mount({ level: LANE });
  await robot.button('Continue').click();
  await robot.ticks(2);
  const { player, ghosts } = await robot.state();
  expect([player.transform.x, player.transform.y]).toEqual([21 * 16 + 8, 6 * 16 + 8]);
  expect(ghosts.map(({ species }) => species)).toEqual(['hopper']);
});

test('a reload before the first lantern keeps the place, and the run still verifies', async () => {
  await using robot = await guest.visit({ width: 320 });
  await begin(robot);
  await walkRightTo(robot, 18);
  await robot.ticks(60);
  const { player, checkpoint } = await robot.state();
  expect(checkpoint).toBeNull();

  await robot.page.reload();
  await robot.mount({ level: LANE });
  await robot.button('Continue').click();
  await robot.ticks(2);
  const { x, y } = (await robot.state()).player.transform;
  expect(Math.hypot(x - player.transform.x, y - player.transform.y)).toBeLessThan(12);
  await walkRightTo(robot, 30);
  const [{ result, replay }] = (await robot.log()).endings;
  expect(verify(rules, replay).score).toBe(result.score);
});

test('a cover that offers to continue also offers a new game, and asks first', async () => {
  await using robot = await guest.visit({ width: 280, touch: true });
  await begin(robot);
  await walkRightTo(robot, 18);
  await robot.ticks(60);
  await robot.page.reload();
  await robot.mount({ level: LANE });
  expect(await misfitsOf(robot)).toEqual([]);
  await robot.button('New game').tap();
  await robot.rest();
  await robot.button('Give it up').tap();
  await robot.ticks(2);
  expect(await robot.state()).toMatchObject({ room: [0, 0], resumed: false });
});

test('the keyboard reaches an ending, which has words of its own where the world gives none', async () => {
  await using robot = await guest.visit({ width: 320 });
  await begin(robot);
  await killAt(robot, 5);
  await walkRightTo(robot, 30);
  expect(await robot.root.locator('.pa-heading').textContent()).toBe('Regret');
  expect(await robot.root.locator('.tally').textContent()).toContain('Killed 1 of 3');
  const [{ result, replay }] = (await robot.log()).endings;
  expect(playBack(rules, replay).result).toEqual(result);
});

test('touch alone walks, dashes, swings and reaches the ending in the world’s words', async () => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  const words = { title: '<b>Oh</b>', text: 'That was that.' };
  await robot.mount({ level: { ...LANE, endings: { regret: words } } });
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  await robot.touch('Start', { x: 50, y: 235 });
  await robot.touch('Move', { x: 90, y: 235 });
  await robot.ticks(20);

  // A second finger presses the buttons while the first goes on steering.
  const session = await robot.session();
  const thumb = { ...(await robot.locate({ x: 90, y: 235 })), id: 0 };
  for (const name of ['Sword', 'Dash']) {
    const { x, y, width, height } = await robot.button(name).boundingBox();
    const finger = { x: x + width / 2, y: y + height / 2, id: 1 };
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, finger] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
    await robot.ticks(20);
  }
  expect(await eventsOf(robot)).toEqual(expect.arrayContaining(['swing', 'kill', 'dash']));
  await robot.touch('End');
  await robot.ticks(1);
  expect((await robot.seat()).move).toEqual({ x: 0, y: 0 });

  await robot.touch('Start', { x: 50, y: 235 });
  await robot.touch('Move', { x: 90, y: 235 });
  await robot.ticks(330);
  expect(await robot.root.locator('.pa-heading').textContent()).toBe(words.title);
  expect(await robot.root.locator('.words').textContent()).toBe(words.text);
});

test('a gamepad alone starts, swings, dashes and reaches an ending', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ level: LANE });
  await robot.root.focus();
  await robot.pressPad(PAD.a);
  await robot.frames(1, 0);
  for (const button of [PAD.x, PAD.a]) {
    await robot.gamepad([button], [1, 0, 0, 0]);
    await robot.ticks(20);
  }
  await robot.gamepad([], [1, 0, 0, 0]);
  await robot.ticks(360);
  expect(await eventsOf(robot)).toEqual(expect.arrayContaining(['swing', 'dash', 'end']));
});

test.each([true, false])('with debug set to %s, C shows the collision boxes or not', async (debug) => {
  await using robot = await guest.visit({ width: 512, reducedMotion: 'reduce' });
  await begin(robot, { debug });
  const trees = [0, 0, 24, 64];
  const before = await look(robot, trees);
  await robot.page.keyboard.press('KeyC');
  await robot.ticks(2);
  expect((await look(robot, trees)).colour !== before.colour).toBe(debug);
});

function overlap(one, other) {
  const along = (place, size) =>
    one[place] < other[place] + other[size] && other[place] < one[place] + one[size];
  return along('x', 'width') && along('y', 'height');
}

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
])(
  'at %i × %i a thumb steers, and speech and buttons keep off the room and each other',
  async (width, height) => {
    await using robot = await guest.visit({ width, height, touch: true });
    await robot.mount({ level: { ...LANE, intro: 'Mumble on. '.repeat(45) } });
    await robot.button('Play').tap();
    await robot.ticks(2);
    const boxOf = (selector) => robot.root.locator(selector).boundingBox();
    const stage = await boxOf('.pa-stage');
    const view = width > height ? await boxOf('.pa-scene') : { ...stage, height: (130 / 128) * width };
    const boxes = [view, ...(await Promise.all(['.speech', '.stick', '.sword', '.dash'].map(boxOf)))];
    for (const [place, box] of boxes.entries())
      expect(boxes.slice(place + 1).filter((other) => overlap(box, other))).toEqual([]);
    expect(await misfitsOf(robot)).toEqual([]);

    const stick = await boxOf('.stick');
    const session = await robot.session();
    const thumb = (lean) => [{ x: stick.x + stick.width / 2 + lean, y: stick.y + stick.height / 2, id: 0 }];
    expect(await robot.root.locator('.pa-lesson').count()).toBe(1);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: thumb(0) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: thumb(30) });
    await robot.settle();
    await robot.ticks(20);
    await robot.settle();
    expect((await robot.state()).player.transform.x).toBeGreaterThan(3 * 16 + 8);
    expect(await robot.root.locator('.pa-lesson').count()).toBe(0);
  },
);

test.each([
  [280, 640],
  [360, 640],
  [844, 390],
])(
  'at %i × %i the guest list names its world, and holds ten with its name field open',
  async (width, height) => {
    await using robot = await guest.visit({ width, height, touch: true });
    await robot.mount({ level: LANE });
    await fillTopTen(robot);
    await robot.start();
    await robot.finish();
    await robot.root.locator('.pa-sign').tap();
    await robot.root.locator('.pa-scores > :nth-child(10)').waitFor();
    expect(await robot.root.locator('.pa-boards').textContent()).toBe('Lane');
    expect([await robot.root.locator('.pa-name').count(), await misfitsOf(robot)]).toEqual([1, []]);
  },
);

function holdLongTimers() {
  const { setTimeout: wait } = globalThis;
  globalThis.timers = [];
  globalThis.setTimeout = (task, milliseconds) =>
    milliseconds > 2000 ? -timers.push(task) : wait(task, milliseconds);
}

test('at 280 px an ending is told a caption at a time, in letters that can be read, over the heads at the table', async () => {
  await using robot = await guest.visit({ width: 280, touch: true, before: holdLongTimers });
  await robot.mount({ startEnding: 'reckoning' });
  await robot.button('Play').tap();
  await robot.finish();
  const [story, words] = ['.story', '.words'].map((name) => robot.root.locator(name));
  const [{ result }] = (await robot.log()).endings;
  const lowest = (await robot.locate({ x: 0, y: 72 })).y;
  const captions = [];
  for (const turn of [
    () => story.tap(),
    () => robot.page.evaluate(() => timers.splice(0).map((task) => task())),
    () => story.tap(),
  ]) {
    const caption = await words.textContent();
    const { y, height } = await story.boundingBox();
    expect(y + height).toBeLessThan(lowest);
    captions.push(caption);
    await turn();
    await robot.until(async () => (await words.textContent()) !== caption, 'the page never turned');
  }
  expect(captions.join(' ')).toBe(result.words.text);
  expect(
    await words.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
  ).toBeGreaterThanOrEqual(12);
});
