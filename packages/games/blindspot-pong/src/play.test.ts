import { fold, playBack } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/blindspot-pong';
import { serve } from '@pocket-arcade/tooling/browser/serve';
import { countCanvases, inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(import.meta.dirname);

/** The height in a wide picture of a height in the court, which lies under the strip. */
const down = (y) => 60 + 0.875 * y;

/** Where the left paddle should be, to meet the ball off centre. */
const aim = ({ ball }) =>
  ball.vx < 0 ? fold(ball.y - ((ball.x - 44) * ball.vy) / ball.vx, 20, 460) + 22 : 240;

/** The brightness of some places in the picture, from 0 to 255. */
const brightnessAt = (robot, ...places) =>
  robot.page.evaluate((all) => {
    const bytes = host.pixels(360, 240);
    return all.map(([x, y]) => bytes[4 * (Math.floor(y / 2) * 360 + Math.floor(x / 2)) + 1]);
  }, places);

/** Puts the ball in play, and lets some ticks pass. */
const place = (robot, ball, bandWidth, ticks) =>
  robot.page.evaluate(
    (now) => {
      Object.assign(host.state, { serveTicks: 0, band: { x: 360, width: now.bandWidth, on: true } });
      Object.assign(host.state.ball, { vx: 0.01, vy: 0 }, now.ball);
      host.frames(now.ticks);
    },
    { ball, bandWidth, ticks },
  );

const playOut = (robot, steer) =>
  robot.skim(async () => {
    for (let state = await robot.state(); !state.winner; state = await robot.state()) await steer(state);
  });

async function checkResult(robot, heading = 'You win') {
  await robot.settled();
  expect(await robot.root.locator('.outcome p').first().textContent()).toBe(heading);
  const total = await robot.root.locator('.total').textContent();
  const { endings, starts } = await robot.log();
  expect([starts, endings.length, endings[0].result.left]).toEqual([1, 1, 2]);
  expect(total).toBe(String(endings[0].result.score));
  expect(playBack(rules, endings[0].replay).result).toEqual(endings[0].result);
}

test('a match is won with real key presses, and another begun', async () => {
  await using robot = await guest.visit();
  await robot.mount({ target: 2, opponent: 'easy' });
  await robot.start();
  await playOut(robot, async (state) => {
    const off = aim(state) - state.left.y;
    const key = off < 0 ? 'KeyW' : 'KeyS';
    if (Math.abs(off) > 8) {
      await robot.page.keyboard.down(key);
      await robot.ticks(Math.round(Math.abs(off) / 10));
      await robot.page.keyboard.up(key);
    }
    await robot.ticks(15);
  });
  await checkResult(robot);
  // The eye spans the frame, with a dark pupil between its whites.
  expect(await brightnessAt(robot, [130, 210], [360, 210], [590, 210])).toEqual([255, 0, 255]);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(2);
  await robot.page.keyboard.press('Enter');
  expect([await robot.phase(), (await robot.state()).left.points]).toEqual(['playing', 0]);
});

/** The place in an upright picture that is level with a place along the paddles' rails. */
const across = (y) => y + 120;

test('a match is won by a thumb below the turned court', async () => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  await robot.mount({ target: 2 });
  await robot.button('Easy').tap();
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  await robot.root.getByText('Drag to move').waitFor();
  await robot.touch('Start', { x: 360, y: 550 });
  await playOut(robot, async (state) => {
    await robot.touch('Move', { x: across(aim(state)), y: 550 });
    await robot.ticks(20);
    expect(await robot.root.getByText('Drag to move').count()).toBe(0);
  });
  await robot.touch('End');
  await checkResult(robot);
  expect((await robot.log()).endings[0].replay.options.opponent).toBe('easy');
});

test('on a phone on its side, a thumb steers from behind the goal', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await robot.mount();
  await robot.button('Play').tap();
  await robot.frames(1, 0);
  await robot.touch('Start', { x: -110, y: down(120) });
  await robot.ticks(20);
  expect((await robot.state()).left.y).toBeCloseTo(120, -0.5);
});

test.each([
  {
    width: 640,
    keys: ['KeyW', 'ArrowDown'],
    fingers: [
      { x: 100, y: down(400) },
      { x: 600, y: down(100) },
    ],
  },
  {
    width: 360,
    keys: ['KeyA', 'ArrowRight'],
    fingers: [
      { x: across(400), y: 570 },
      { x: across(100), y: -90 },
    ],
  },
])(
  'two people each move their own paddle at $width px, by keys and by fingers at once',
  async ({ width, keys, fingers }) => {
    await using robot = await guest.visit({ width, touch: true });
    const paddles = async () => {
      const { left, right } = await robot.state();
      return [left.y, right.y];
    };
    await robot.mount({ opponent: 'human' });
    await robot.start();
    for (const key of keys) await robot.page.keyboard.down(key);
    await robot.ticks(5);
    for (const key of keys) await robot.page.keyboard.up(key);
    expect(await paddles()).toEqual([190, 290]);
    await robot.touch('Start', ...fingers);
    await robot.ticks(30);
    expect(await paddles()).toEqual([expect.closeTo(400, -0.5), expect.closeTo(100, -0.5)]);
  },
);

test('it says that the ball vanishes and that a mouse can drag, until one does', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  expect(await robot.root.getByText('The ball vanishes in the band').isVisible()).toBe(true);
  await robot.start();
  await robot.ticks(60);
  expect(await robot.root.locator('.pa-lesson').textContent()).toBe('WSor drag');
  await robot.moveMouse({ x: 200, y: down(100) });
  await robot.page.mouse.down();
  await robot.ticks(20);
  await robot.root.locator('.pa-lesson').waitFor({ state: 'detached' });
  expect((await robot.state()).left.y).toBeCloseTo(100, -0.5);
});

test('the lesson leaves at the first return, though nothing was pressed', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.start();
  await robot.root.locator('.pa-lesson').waitFor({ state: 'attached' });
  await robot.page.evaluate(() => (host.state.sender = 'right'));
  await place(robot, { x: 70, y: 240, vx: -6 }, 50, 1);
  await robot.ticks(30);
  expect((await robot.state()).rally).toBe(1);
  await robot.root.locator('.pa-lesson').waitFor({ state: 'detached' });
});

test('two players who park their paddles enter no board of games against the computer', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.button('2 players').click();
  await robot.start();
  for (const key of ['KeyW', 'ArrowUp']) await robot.page.keyboard.down(key);
  while ((await robot.phase()) !== 'ended') await robot.ticks(200);
  await robot.settled();
  await robot.sign('Parked');
  const boards = {};
  for (let turn = 0; turn < 4; turn++) {
    const name = await robot.root.locator('.pa-boards > p').textContent();
    boards[name] = await robot.root.locator('.pa-scores bdi').allTextContents();
    await robot.button('Next board').press('Enter');
  }
  expect(boards).toEqual({
    '2 players · First to 5': ['Parked'],
    'Easy · First to 5': [],
    'Normal · First to 5': [],
    'Hard · First to 5': [],
  });
});

test("the browser takes the title's typeface", async () => {
  await using robot = await guest.visit();
  await robot.mount({ profile: { name: 'Your Name' } });
  const statuses = await robot.page.evaluate(() =>
    Promise.all([...document.fonts].map(async (face) => (await face.loaded).status)),
  );
  expect(statuses).toEqual(['loaded', 'loaded']);
});

test('a picture from another origin opens in the iris as the same two-colour halftone as one of the site', async () => {
  using elsewhere = await serve(guest.site.files);
  await using robot = await guest.visit({ width: 720 });
  const irisWith = async (picture) => {
    await robot.page.evaluate(() => host.unmount());
    await robot.mount({ profile: { name: 'Your Name', works: [{ title: 'A work', picture }] } });
    await robot.start();
    await robot.ticks(30);
    await robot.pictures();
    const corner = await robot.locate({ x: 280, y: down(240) - 80 });
    return (await robot.page.screenshot({ clip: { ...corner, width: 160, height: 160 } })).toString('base64');
  };
  const own = await irisWith('/pictures/portrait.svg');
  const foreign = await irisWith(`${elsewhere.origin}/pictures/portrait.svg`);
  expect([foreign === own, foreign === (await irisWith(undefined))]).toEqual([true, false]);
  const shares = await robot.page.evaluate(async (shot) => {
    const context = new OffscreenCanvas(160, 160).getContext('2d');
    context.drawImage(
      await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))])),
      0,
      0,
    );
    const reds = context.getImageData(0, 0, 160, 160).data.filter((_, index) => index % 4 === 0);
    return [0, 255].map((tone) => reds.filter((red) => red === tone).length / reds.length);
  }, foreign);
  expect(Math.min(...shares)).toBeGreaterThan(0.2);
  expect(shares[0] + shares[1]).toBeGreaterThan(0.85);
});

test('a portrait from another origin shows in the eye on the cover, and the match goes on', async () => {
  using elsewhere = await serve(guest.site.files);
  await using robot = await guest.visit({ width: 360, reducedMotion: 'reduce' });
  const coverWith = async (portrait) => {
    await robot.render({ profile: { name: 'Your Name', portrait } });
    await robot.pictures();
    return (await robot.root.screenshot({ animations: 'disabled' })).toString('base64');
  };
  await robot.mount();
  const initials = await coverWith(undefined);
  const own = await coverWith('/pictures/portrait.svg');
  const foreign = await coverWith(`${elsewhere.origin}/pictures/portrait.svg`);
  expect([foreign === own, foreign === initials]).toEqual([true, false]);
  await robot.start();
  await robot.ticks(100);
  expect([await robot.phase(), (await robot.log()).errors, robot.complaints]).toEqual(['playing', [], []]);
});

test('a full top ten fits with its name field open', async () => {
  await using robot = await guest.visit({ reducedMotion: 'reduce' });
  await robot.mount({ target: 1, opponent: 'human' });
  await robot.start();
  for (let match = 0; match < 10; match++) {
    await robot.page.evaluate((returns) => (host.state.left.returns = returns), match);
    await place(robot, { x: 725, y: 400, vx: 9 }, 50, 3);
    await robot.settle();
    await robot.settled();
    await robot.root.locator(match < 9 ? '.pa-after .pa-primary' : '.pa-sign').press('Enter');
    await robot.frames(1, 0);
  }
  await robot.root.locator('.pa-scores > :nth-child(10)').waitFor();
  await robot.root.getByLabel('Your name').waitFor();
  for (const [width, height] of [
    [280, 640],
    [360, 640],
    [844, 390],
  ]) {
    await robot.page.setViewportSize({ width, height });
    await robot.settle(4);
    const overflow = await robot.root
      .locator('.pa-top-ten')
      .evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
    expect({ width, overflow }).toEqual({ width, overflow: 0 });
  }
});

test('with sixty works a phone at 3× keeps under 25 MB of canvas', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    deviceScaleFactor: 3,
    before: countCanvases,
  });
  const works = Array.from({ length: 60 }, (_, index) => ({
    title: `Work ${index}`,
    picture: `/pictures/ballz.jpg?${index}`,
  }));
  await robot.mount({ target: 99, style: { height: '100svh' }, profile: { name: 'Your Name', works } });
  await robot.start();
  for (let point = 0; point < 10; point++) {
    await place(robot, { x: 725, y: 400, vx: 9 }, 50, 4);
    await robot.pictures();
  }
  const bytes = await robot.page.evaluate(() => canvasBytes());
  expect(bytes).toBeLessThan(25e6);
});

test('a gamepad chooses the opponent and wins a match, for a name that goes into the top ten', async () => {
  await using robot = await guest.visit();
  await robot.mount({ target: 2, names: ['Ada'] });
  await robot.root.focus();
  for (const button of [15, 15, 0]) await robot.pressPad(button);
  expect((await robot.state()).options.opponent).toBe('easy');
  for (const button of [14, 0]) await robot.pressPad(button);
  await robot.frames(1, 0);
  await playOut(robot, async (state) => {
    const off = aim(state) - state.left.y;
    if (Math.abs(off) > 12) {
      await robot.gamepad([off < 0 ? 12 : 13]);
      await robot.ticks(Math.round(Math.abs(off) / 10));
      await robot.gamepad();
    }
    await robot.ticks(20);
  });
  await checkResult(robot, 'Ada wins');
  await robot.button('Top ten').click();
  expect(await robot.root.locator('.pa-scores bdi').allTextContents()).toEqual(['Ada']);
});

test('the start screen has the controls of each side in its own half, and a ball roaming behind', async () => {
  await using robot = await guest.visit();
  await robot.mount({ opponent: 'human' });
  const middle = await robot.locate({ x: 360, y: 240 });
  const keycaps = await robot.root
    .locator('kbd')
    .evaluateAll(
      (all, x) => all.map((key) => [key.textContent, key.getBoundingClientRect().x < x]),
      middle.x,
    );
  expect(Object.fromEntries(keycaps)).toEqual({ W: true, S: true, '↑': false, '↓': false });
  const places = [
    [190, 296],
    [82, 319],
  ];
  expect(await brightnessAt(robot, ...places)).toEqual([255, 0]);
  await robot.ticks(31);
  expect((await brightnessAt(robot, ...places))[1]).toBe(255);
});

test("on a French keyboard the key in W's place raises the paddle, and the hint says Z", async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.start();
  await (
    await robot.session()
  ).send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyW', key: 'z' });
  await robot.ticks(3);
  expect((await robot.state()).left.y).toBe(210);
  await robot.page.keyboard.press('KeyP');
  await robot.button('Start screen').click();
  await robot.button('Give it up').click();
  expect(await robot.root.locator('kbd').first().textContent()).toBe('Z');
});

test('nothing in the picture tells where the hidden ball is', async () => {
  await using robot = await guest.visit();
  const pictureWith = async (ball) => {
    await robot.mount({ opponent: 'human', autoStart: true });
    await place(robot, ball, 300, 3);
    const whileShutting = await robot.picture();
    await robot.ticks(22);
    const whenShut = await robot.picture();
    await robot.page.evaluate(() => host.unmount());
    return whileShutting + whenShut;
  };
  const bouncing = await pictureWith({ x: 250, y: 60, vx: 5, vy: -6 });
  expect((await pictureWith({ x: 470, y: 300, vx: -7, vy: 1 })) === bouncing).toBe(true);
  expect((await pictureWith({ x: 470, y: 300, vx: 4, vy: 1 })) === bouncing).toBe(false);
  expect((await robot.log()).events).toEqual([]);
});

test('the eye follows the ball and shuts when it hides, keeps inside the band, and the ball is plain wherever it is not hidden', async () => {
  await using robot = await guest.visit();
  await robot.mount({ opponent: 'human', autoStart: true });
  const pupils = [
    [326, down(240)],
    [394, down(240)],
  ];
  await place(robot, { x: 80, y: 240 }, 290, 26);
  expect(await brightnessAt(robot, ...pupils)).toEqual([0, 255]);
  await place(robot, { x: 640, y: 240 }, 290, 26);
  expect(await brightnessAt(robot, ...pupils)).toEqual([255, 0]);
  await place(robot, { x: 360, y: 60 }, 290, 26);
  expect(await brightnessAt(robot, [326, down(210)], [394, down(210)])).toEqual([255, 255]);

  const beside = Array.from({ length: 40 }, (_, step) => [326, down(160) + 4 * step]);
  for (const x of [360, 640]) {
    await place(robot, { x, y: 60 }, 50, 26);
    expect(Math.max(...(await brightnessAt(robot, ...beside)))).toBeLessThan(130);
  }

  const grounds = {
    middle: [435, 240],
    stripes: [420, 186],
  };
  for (const [ground, [x, y]] of Object.entries(grounds)) {
    await place(robot, { x, y }, 50, 26);
    const level = down(y);
    const seen = await brightnessAt(
      robot,
      [x, level],
      [x - 21, level],
      [x + 21, level],
      [x, level - 21],
      [x, level + 21],
    );
    expect({ ground, seen }).toEqual({ ground, seen: [255, 0, 0, 0, 0] });
  }
});

test('the stripes are bold on the start screen, and mid-grey in a match', async () => {
  await using robot = await guest.visit();
  const places = Array.from({ length: 30 }, (_, step) => [220, 300 + 2 * step]);
  const brightest = async () => Math.max(...(await brightnessAt(robot, ...places)));
  await robot.mount();
  expect(await brightest()).toBeGreaterThan(200);
  await robot.start();
  await robot.ticks(1);
  expect(await brightest()).toBeLessThan(130);
});

test.each([
  ['no-preference', 255],
  ['reduce', 0],
])(
  "a point floods the scorer's half until the serve, unless motion is reduced: %s",
  async (reducedMotion, flood) => {
    await using robot = await guest.visit({ reducedMotion });
    const corners = () => brightnessAt(robot, [2, 240], [716, 240]);
    await robot.mount({ autoStart: true });
    await place(robot, { x: 725, y: 400, vx: 9 }, 50, 25);
    expect(await corners()).toEqual([flood, 0]);
    await robot.ticks(40);
    expect(await corners()).toEqual([0, 0]);
  },
);

test('in a light theme the court turns light, and the eye keeps its dark pupil', async () => {
  await using robot = await guest.visit();
  await robot.mount({ autoStart: true });
  await robot.render({ autoStart: true, theme: { background: 'oklch(1 0 0)', ink: 'black' } });
  await robot.until(async () => (await brightnessAt(robot, [2, 240]))[0] === 255, 'the court stayed dark');
  expect(await brightnessAt(robot, [386, down(240)], [440, down(240)], [332, down(240)])).toEqual(
    [140, 255, 140].map((grey) => expect.closeTo(grey, -1)),
  );
});

test('a gamepad steers across the turned court', async () => {
  await using robot = await guest.visit({ width: 360, height: 640 });
  await robot.mount();
  await robot.start();
  await robot.gamepad([14]);
  await robot.frames(1);
  expect((await robot.seat()).move.y).toBe(-1);
  await robot.gamepad([], [0.5, 0, 0, 0]);
  await robot.frames(1);
  expect((await robot.seat()).move.y).toBe(0.5);
});
