import { createMaze, generateMaze, playBack } from '@pocket-arcade/core';
import { CASTLE_MAZES, MATCH, rules } from '@pocket-arcade/core/granny-maze';
import { channelsOf } from '@pocket-arcade/stage';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { TALL } from './scene/cameras.ts';
import { LIGHT, MIST, PAVING, SIDE_COLOURS, nightColours } from './palette.ts';

const guest = inviteGuest(import.meta.dirname);

/** Kitty gets to Granny by going right and then down. The Bear gets to him by going up and then right. */
const RING = {
  ...createMaze('Ring', ['#########', '#.......#', '#.#####.#', '#.#####.#', '#.......#', '#########']),
  kitty: [5, 1],
  bear: [1, 4],
  granny: [7, 3],
};
const KEYS = { kitty: ['KeyD', 'KeyS'], bear: ['ArrowUp', 'ArrowRight'] };

async function winRound(robot, side) {
  const [first, second] = KEYS[side];
  await robot.ticks(MATCH.openingTicks);
  await robot.page.keyboard.down(first);
  await robot.ticks(10);
  await robot.page.keyboard.down(second);
  await robot.page.keyboard.up(first);
  expect(await robot.root.locator('.banner').count()).toBe(0);
  while ((await robot.state()).round.stage === 'chase') await robot.ticks(20);
  await robot.page.keyboard.up(second);
  const banner = await robot.root.locator('.banner').textContent();
  await robot.ticks(MATCH.closingTicks - (await robot.state()).round.ticks);
  return banner;
}

async function checkEnding(robot, heading, result) {
  await robot.settled();
  expect(await robot.root.locator('.pa-heading').textContent()).toBe(heading);
  const { endings } = await robot.log();
  expect(endings.map((ending) => ending.result)).toEqual([result]);
  expect(playBack(rules, endings[0].replay).result).toEqual(result);
}

test('two people on one keyboard play to 2–0', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ computer: 'none', levels: [RING] });
  await robot.start();
  expect(await winRound(robot, 'kitty')).toBe('Safe with Granny!Kitty 1 · Bear 0');
  await winRound(robot, 'kitty');
  await checkEnding(robot, 'Kitty wins!', { winner: 'kitty', kitty: 2, bear: 0 });
});

test('two people on one keyboard play to 2–1', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ computer: 'none', levels: [RING] });
  await robot.start();
  await winRound(robot, 'bear');
  await winRound(robot, 'kitty');
  expect(await robot.phase()).toBe('playing');
  expect(await winRound(robot, 'bear')).toBe('Bear hug!Kitty 1 · Bear 2');
  await checkEnding(robot, 'Bear wins!', { winner: 'bear', kitty: 1, bear: 2 });
  await robot.button('Start screen').click();
  expect(await robot.button('Play as 2 players').isVisible()).toBe(true);
});

async function tapPlay(robot, props) {
  await robot.mount(props);
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  await robot.ticks(3);
  await robot.rest();
}

test('one person beats the computer by touch on an upright phone', async () => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  await tapPlay(robot, { levels: [RING] });
  const { height } = await robot.root.locator('.pa-stage').boundingBox();
  expect(height).toBeCloseTo((360 * TALL.height) / TALL.width, -2);
  for (let round = 0; round < 2; round++) {
    await robot.touch('Start', { x: 160, y: 190 });
    await robot.ticks(1);
    await robot.touch('Move', { x: 200, y: 190 });
    await robot.ticks(10);
    await robot.touch('Move', { x: 200, y: 235 });
    await robot.ticks(60);
    await robot.touch('End');
    const { ticks, bear } = (await robot.state()).round;
    expect([bear.x, bear.y]).not.toEqual([16, 64]);
    await robot.ticks(MATCH.closingTicks - ticks);
  }
  await checkEnding(robot, 'Kitty wins!', { winner: 'kitty', kitty: 2, bear: 0 });
});

test('a phone on its side is steered from beyond the scene', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await tapPlay(robot, { levels: [RING] });
  await robot.touch('Start', { x: 380, y: 180 });
  await robot.ticks(1);
  await robot.touch('Move', { x: 340, y: 180 });
  await robot.ticks(5);
  expect((await robot.state()).round.kitty).toMatchObject({ heading: 'left', moving: true });
});

test('a tap of a key begins a round at once', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount();
  await robot.start();
  await robot.ticks(5);
  expect(await robot.root.locator('.goals').textContent()).toContain('Move to begin');
  await robot.page.keyboard.press('KeyW');
  await robot.ticks(1);
  expect((await robot.state()).round.stage).toBe('chase');
});

// In the ring the Bear starts to the left of Kitty, and below him.
test.each([
  { width: 844, height: 390, kitty: { x: 60, y: 150 }, bear: { x: 260, y: 150 }, across: { x: 150, y: 20 } },
  {
    width: 360,
    height: 640,
    kitty: { x: 220, y: 200 },
    bear: { x: 100, y: 100 },
    across: { x: 100, y: 120 },
  },
])(
  'two fingers each steer from their own view at $width × $height',
  async ({ kitty, bear, across, ...size }) => {
    await using robot = await guest.visit({ ...size, touch: true });
    await tapPlay(robot, { levels: [RING], computer: 'none' });
    await robot.touch('Start', kitty, bear);
    await robot.ticks(5);
    const leftwards = { ...kitty, x: kitty.x - 40 };
    await robot.touch('Move', leftwards, { ...bear, y: bear.y - 40 });
    await robot.ticks(MATCH.openingTicks);
    const { round } = await robot.state();
    expect([round.kitty, round.bear]).toMatchObject([
      { heading: 'left', moving: true },
      { heading: 'up', moving: true },
    ]);
    for (const finger of [{ x: across.x + 15, y: across.y - 15 }, across]) {
      await robot.touch('Move', leftwards, finger);
      await robot.ticks(1);
    }
    expect((await robot.state()).round.bear.stick.base.x).toBeGreaterThan(1000);
  },
);

test.each([
  { width: 360, height: 640 },
  { width: 844, height: 390 },
])('no banner covers a name tag at $width × $height', async (size) => {
  await using robot = await guest.visit({ ...size, touch: true, reducedMotion: 'reduce' });
  await robot.page.evaluate(() => {
    const fillText = Reflect.get(CanvasRenderingContext2D.prototype, 'fillText');
    window.tags = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const place = this.getTransform().transformPoint({ x, y });
      window.tags[text] = (place.y + 3) / this.canvas.height;
      fillText.call(this, text, x, y);
    };
  });
  await tapPlay(robot, { computer: 'none' });
  const tags = await robot.page.evaluate(() => window.tags);
  const [stage, top, bottom] = await Promise.all(
    ['.pa-stage', '.banner:not(.goals)', '.goals'].map((part) => robot.root.locator(part).boundingBox()),
  );
  for (const name of ['Kitty', 'Bear']) {
    const foot = stage.y + tags[name] * stage.height;
    expect([foot - 24 > top.y + top.height, foot < bottom.y]).toEqual([true, true]);
  }
});

test('Granny brags of a work and a skill as a round closes, and her snapshots open their cards', async () => {
  await using robot = await guest.visit({ width: 640 });
  const profile = { name: 'Your Name', skills: ['Knitting'], works: [{ title: 'A scarf' }] };
  await robot.mount({ levels: [RING], profile });
  expect(await robot.root.locator('.dedication bdi').textContent()).toBe('Your Name');
  await robot.start();
  await robot.page.keyboard.down('KeyD');
  await robot.page.keyboard.down('KeyS');
  await robot.ticks(90);
  expect(await robot.root.locator('.brag-book').textContent()).toMatch(/Your Name.*Knitting.*A scarf/);
  await robot.finish();
  await robot.button('A scarf').click();
  expect(await robot.root.locator('.pa-work-card').textContent()).toContain('A scarf');
});

test.each([
  { width: 960, height: 800 },
  { width: 360, height: 640, touch: true },
])('each round ends with its whole maze, lit and clear of all words, at $width px', async (screen) => {
  await using robot = await guest.visit({ ...screen, reducedMotion: 'reduce' });
  // Each has its word in the middle. The second is too large for the game's tiles.
  const levels = [
    { ...generateMaze({ seed: 1, text: 'HEH' }), wordWidth: 33 },
    { ...generateMaze({ seed: 1, text: 'HEHEHEHEHEHEHEHE', width: 221, height: 191 }), wordWidth: 189 },
  ];
  await robot.mount({ levels, profile: { name: 'Your Name' } });
  await robot.start();
  for (const { rows, wordWidth } of levels) {
    await robot.page.evaluate(() => {
      const { round } = host.state;
      const [x, y] = round.garden.granny;
      Object.assign(round, { stage: 'chase', kitty: { ...round.kitty, x: 16 * x, y: 16 * y } });
    });
    await robot.ticks(70);
    await robot.root.locator('.brag-book').waitFor();
    await robot.ticks(1);
    const [stage, banner, book] = await Promise.all(
      ['.pa-stage', '.banner', '.brag-book'].map((part) => robot.root.locator(part).boundingBox()),
    );
    const word = await robot.page.evaluate(
      ([width, height, gold]) => {
        const bytes = host.pixels(width, height);
        const [columns, lines] = [new Uint16Array(width), new Uint16Array(height)];
        for (let at = 0; at < width * height; at++) {
          if (gold.some((value, channel) => Math.abs(bytes[4 * at + channel] - value) > 24)) continue;
          columns[at % width] += 1;
          lines[Math.floor(at / width)] += 1;
        }
        // The figures have a few pixels of much the same colour.
        const span = (counts) => {
          const isLit = (count) => count > Math.max(...counts) / 4;
          return [counts.findIndex(isLit), counts.findLastIndex(isLit) + 1];
        };
        return { across: span(columns), down: span(lines) };
      },
      [
        Math.round(stage.width),
        Math.round(stage.height),
        channelsOf(nightColours(0).palettes[LIGHT.brightest][PAVING.slab]),
      ],
    );
    const cell = (word.across[1] - word.across[0]) / wordWidth;
    const [width, height] = [cell * rows[0].length, cell * rows.length];
    const middle = stage.y + (word.down[0] + word.down[1]) / 2;
    expect(word.down[1] - word.down[0]).toBeGreaterThan(14);
    expect(Math.abs(word.across[0] + word.across[1] - stage.width)).toBeLessThan(4 * cell);
    expect(width).toBeLessThan(stage.width);
    expect(middle - height / 2).toBeGreaterThan(banner.y + banner.height);
    expect(middle + height / 2).toBeLessThan(book.y);
    await robot.ticks(MATCH.closingTicks - (await robot.state()).round.ticks);
  }
  expect((await robot.state()).champion).toBe('kitty');
});

test('a gamepad chooses fresh mazes or the usual ones, and beats the computer', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ levels: [RING], speed: 4 });
  await robot.root.focus();
  const focused = () => robot.page.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 5 && (await focused()) !== 'Mazes Custom'; presses++)
    await robot.pressPad(15);
  await robot.pressPad(0);
  expect(await focused()).toBe('Mazes Fresh');
  for (const button of [0, 14, 0]) await robot.pressPad(button);
  await robot.gamepad([], [0.7, 0.7, 0, 0]);
  for (let turn = 0; turn < 20 && (await robot.phase()) === 'playing'; turn++) await robot.ticks(25);
  await checkEnding(robot, 'Kitty wins!', { winner: 'kitty', kitty: 2, bear: 0 });
});

test('each view has a frame in its colour while the two are apart, and mist hides what is far', async () => {
  await using robot = await guest.visit({ width: 640 });
  const pixelsOf = (colour) =>
    robot.page.evaluate((wanted) => {
      const bytes = host.pixels(320, 224);
      return bytes.filter(
        (_, at) => at % 4 === 0 && wanted.every((value, index) => bytes[at + index] === value),
      ).length;
    }, channelsOf(colour));
  const shows = async (colour) => (await pixelsOf(colour)) > 500;
  const framesIn = async (maze) => {
    await robot.mount({ levels: [maze], computer: 'none' });
    await robot.start();
    await robot.ticks(40);
    return [await shows(SIDE_COLOURS.kitty), await shows(SIDE_COLOURS.bear)];
  };
  expect(await framesIn(RING)).toEqual([false, false]);
  expect(await framesIn({ ...CASTLE_MAZES[2], kitty: [11, 19], bear: [35, 19] })).toEqual([true, true]);
  await robot.mount({ levels: [CASTLE_MAZES[2]] });
  await robot.start();
  await robot.ticks(40);
  expect([await shows(SIDE_COLOURS.bear), await shows(MIST[1])]).toEqual([false, true]);
});

test('a maze with errors shows them in the frame, by its name, until it is mended', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.render({ levels: [{ ...CASTLE_MAZES[0], name: '<b>Mine</b>', bear: null, granny: [0, 0] }] });
  expect(await robot.root.getByRole('alert').textContent()).toBe(
    'levels.0, "<b>Mine</b>", cannot be played. The Bear is missing. Granny is in a hedge at 0, 0.',
  );
  await robot.mount({ levels: [CASTLE_MAZES[0]] });
  expect(await robot.phase()).toBe('ready');
});

test('a maze of 1024 × 1024 looks just like a small one, on no larger a canvas', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.page.evaluate(() => {
    const create = document.createElement.bind(document);
    window.made = [];
    document.createElement = (...asked) => window.made[window.made.push(create(...asked)) - 1];
  });
  const pictureOf = async (cells) => {
    const rows = Array.from({ length: cells }, (_, y) => (y % 4 ? '.###' : '....').repeat(cells / 4));
    const maze = { ...createMaze('Vast', rows), kitty: [16, 16], bear: [28, 16], granny: [16, 28] };
    await robot.mount({ levels: [maze], computer: 'none' });
    await robot.start();
    await robot.ticks(40);
    const picture = await robot.picture();
    await robot.page.evaluate(() => host.unmount());
    return picture;
  };
  expect((await pictureOf(1024)) === (await pictureOf(48))).toBe(true);
  const widths = await robot.page.evaluate(() => window.made.map((element) => element.width ?? 0));
  expect(Math.max(...widths)).toBeLessThanOrEqual(640);
});
