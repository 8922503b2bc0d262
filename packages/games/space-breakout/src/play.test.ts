import { playBack } from '@pocket-arcade/core';
import { BALL, UFOS, ZONES, landingX, placeOf, rules } from '@pocket-arcade/core/space-breakout';
import { PROFILES, countCanvases, fillTopTen, inviteGuest, misfitsOf } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { SHEET, STRIP_HEIGHT } from './art/paper.ts';
import { grouped } from './wording.ts';

const guest = inviteGuest(import.meta.dirname);

/** The player looks at the ball this often. */
const GLANCE_TICKS = 10;
/** Where a thumb lies on an upright phone, which is below the scene. */
const SLIDER_Y = 795;
const PHONE = { width: 360, height: 640, touch: true };

/** Under the ball until it has been returned twice, and then well away from it. */
function goalOf({ ball, returns }) {
  const x = ball.vy > 0 ? landingX(ball) : ball.x;
  return returns < 2 ? x : (x + 380) % 760;
}

/** Plays to the end screen. `steer` is told where the paddle should go, and lets some time pass. */
async function playOut(robot, steer) {
  let state = await robot.state();
  await robot.skim(async () => {
    for (; !rules.result(state); state = await robot.state()) await steer(goalOf(state), state);
  });
  await robot.settle();
  await robot.settled();
  const { result, replay } = (await robot.log()).endings.at(-1);
  expect([await robot.phase(), state.returns >= 2, result.score > 0]).toEqual(['ended', true, true]);
  expect(playBack(rules, replay).result).toEqual(result);
  return result;
}

async function figures(robot) {
  const shown = await robot.root.locator('.figures .lettering:last-child').allTextContents();
  return shown.map((figure) => Number(figure.replaceAll(/\D/g, '')));
}

test('a run is played to its end with real keys, and its high score survives a reload', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount();
  await robot.start();
  const { score, ufos } = await playOut(robot, async (goal, { paddle }) => {
    const key = goal < paddle.x ? 'KeyA' : 'KeyD';
    const ticks = Math.min(Math.round(Math.abs(goal - paddle.x) / 9), 20);
    if (ticks < 3) return robot.ticks(GLANCE_TICKS);
    await robot.page.keyboard.down(key);
    await robot.ticks(ticks);
    await robot.page.keyboard.up(key);
  });
  expect(await figures(robot)).toEqual([score, ufos, score]);
  expect(await robot.root.locator('.greeting').textContent()).toMatch(/^Greetings from .+ \d+ km$/);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(2);
  await robot.page.keyboard.press('Enter');
  expect([await robot.phase(), (await robot.state()).score]).toEqual(['playing', 0]);

  await robot.page.reload();
  await robot.mount();
  await robot.start();
  expect(await figures(robot)).toEqual([0, 0, 0]);
  expect(await robot.root.locator('.pa-hints').textContent()).toContain(`Best ${grouped(score)}`);
  expect(robot.complaints).toEqual([]);
});

test("a run is played by touch, and its score goes to the host's keeper, where another browser finds it", async () => {
  const kept = [{ name: 'Far', score: 20 }];
  const visit = async () => {
    const robot = await guest.visit(PHONE);
    await robot.page.exposeFunction('list', () => kept);
    await robot.page.exposeFunction('submit', (entry) => kept.push(entry));
    await robot.page.evaluate(() => host.render({ seed: 1, scores: { list, submit } }));
    await robot.root.getByText('Best').waitFor();
    return robot;
  };
  await using robot = await visit();
  await robot.button('Play').tap();
  expect(await robot.root.locator('.lesson').textContent()).toContain('Drag anywhere to move');
  await robot.touch('Start', { x: 380, y: SLIDER_Y });
  let finger = 380;
  const result = await playOut(robot, async (goal, { ball }) => {
    if (ball.vy > 0 && Math.abs(goal - finger) > 20)
      await robot.touch('Move', { x: (finger = goal), y: SLIDER_Y });
    await robot.ticks(GLANCE_TICKS);
  });
  await robot.touch('End');
  await robot.root.locator('.pa-sign').tap();
  await robot.root.getByLabel('Your name').fill('Near');
  await robot.rest();
  await robot.button('Save').tap();
  await robot.until(async () => kept.length === 2, 'the keeper never heard of the score');
  expect(kept[1]).toMatchObject({ game: 'space-breakout', board: 'all', name: 'Near', score: result.score });
  expect(playBack(rules, kept[1].replay).result).toEqual(result);

  await using stranger = await visit();
  await stranger.button('Top ten').tap();
  await stranger.root.locator('.pa-scores').waitFor();
  expect(await stranger.root.locator('.pa-scores bdi').allTextContents()).toEqual(['Near', 'Far']);
});

test('a gamepad starts, steers by stick and by pad, and plays again', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount();
  await robot.root.focus();
  await robot.pressPad(0);
  const paddleAfter = async (buttons, axes) => {
    await robot.gamepad(buttons, axes);
    await robot.frames(1, 0);
    await robot.ticks(5);
    return (await robot.state()).paddle.x;
  };
  expect([await paddleAfter([14]), await paddleAfter([], [1, 0, 0, 0])]).toEqual([335, 380]);
  await robot.render({ speed: 32 });
  await robot.until(
    async () => robot.frames(1).then(async () => (await robot.phase()) === 'ended'),
    'no miss',
  );
  await robot.gamepad();
  await robot.frames(60);
  await robot.settled();
  await robot.pressPad(0);
  expect([await robot.phase(), (await robot.log()).starts]).toEqual(['playing', 2]);
});

test('the craft follows the mouse, and the arrows take over from a mouse left lying', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount();
  await robot.start();
  await robot.moveMouse({ x: 570, y: 200 });
  await robot.settle();
  await robot.ticks(10);
  await robot.page.keyboard.down('ArrowLeft');
  await robot.ticks(10);
  await robot.page.keyboard.up('ArrowLeft');
  await robot.ticks(10);
  expect((await robot.state()).paddle.x).toBeCloseTo(480, -0.8);
});

test('each layer has its name and a sky of its own, even under reduced motion', async () => {
  await using robot = await guest.visit({ width: 320, reducedMotion: 'reduce' });
  const skies = [];
  const names = [];
  for (const startIn of ZONES) {
    await robot.mount({ startIn });
    await robot.start();
    skies.push(await robot.picture());
    names.push(await robot.root.locator('.figures p:nth-child(2) .lettering:first-child').textContent());
    await robot.page.evaluate(() => host.unmount());
  }
  expect(new Set(skies).size).toBe(5);
  expect(names).toEqual(['Lift-off', 'The clouds', 'The aurora', 'Orbit', 'Deep space']);
});

/** Draws the game with and without some changes to its state, and measures the part that differs. */
function boxChangedBy(robot, changes) {
  return robot.page.evaluate(
    ([{ width, height }, all]) => {
      const [before, after] = [{ ufos: [] }, all].map((each) => {
        Object.assign(host.state, each);
        host.frames(1, 0);
        return host.pixels(width, height);
      });
      const box = { left: width, right: 0, top: height, bottom: 0 };
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (Math.abs(before[4 * pixel] - after[4 * pixel]) < 40) continue;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        box.left = Math.min(box.left, x);
        box.right = Math.max(box.right, x);
        box.top = Math.min(box.top, y);
        box.bottom = Math.max(box.bottom, y);
      }
      return box;
    },
    [SHEET, changes],
  );
}

test('each UFO is drawn at about the size of the box that is hit, and the border changes colour', async () => {
  await using robot = await guest.visit({ width: 500 });
  await robot.mount();
  await robot.start();
  for (const [kind, { width, height, speed }] of Object.entries(UFOS)) {
    const ufo = { kind, heading: 1, laneY: 150, ageTicks: 400 / speed, hitsLeft: 3, reelingTicks: 0 };
    const { x, y } = placeOf(ufo);
    const { left, right, top, bottom } = await boxChangedBy(robot, { ufos: [ufo] });
    const middle = STRIP_HEIGHT + y;
    const overhangs = [
      x - left - width / 2,
      right - x - width / 2,
      middle - top - height / 2,
      bottom - middle - height / 2,
    ];
    expect({ [kind]: overhangs.filter((units) => Math.abs(units) > BALL.radius + 2) }).toEqual({
      [kind]: [],
    });
  }

  const topWall = () =>
    robot.page.evaluate(() =>
      host
        .pixels(76, 100)
        .slice(8 * 76 * 4, 9 * 76 * 4)
        .join(),
    );
  const before = await topWall();
  await robot.ticks(40);
  expect(await topWall()).toBe(before);
  await robot.ticks(100);
  expect(await topWall()).not.toBe(before);
});

async function endARun(robot, props = {}) {
  await robot.mount({ paddleWidth: 40, ...props });
  await robot.start();
  await robot.finish();
}

test('typing "Sam" and Enter at the ending names the score, and mutes and restarts nothing', async () => {
  await using robot = await guest.visit({ width: 600 });
  await endARun(robot);
  const { score } = await robot.state();
  await robot.page.keyboard.type('Sam');
  await robot.page.keyboard.press('Enter');
  await robot.settle();
  expect([await robot.phase(), (await robot.log()).starts]).toEqual(['ended', 1]);
  expect([await robot.button('Mute').count(), await robot.button('Unmute').count()]).toEqual([1, 0]);

  await robot.page.reload();
  await robot.mount({ paddleWidth: 40 });
  expect(await robot.topTen()).toEqual([['Sam', grouped(score)]]);
  expect(robot.complaints).toEqual([]);
});

test('on its side, a phone starts and steers by touch, and the lesson lasts until then', async () => {
  await using robot = await guest.visit({ width: 844, height: 390, touch: true });
  await robot.mount();
  await robot.button('Play').tap();
  await robot.ticks(30);
  expect(await robot.root.locator('.lesson').count()).toBe(1);
  await robot.touch('Start', { x: 380, y: 500 });
  await robot.touch('Move', { x: 600, y: 500 });
  await robot.ticks(15);
  await robot.settle();
  expect((await robot.state()).paddle.x).toBeCloseTo(600, -1);
  expect(await robot.root.locator('.lesson').count()).toBe(0);
});

test.each([
  [280, 640],
  [360, 640],
  [480, 640],
  [844, 390],
])(
  'at %i × %i no button lies on the figures, and ten named stamps fit with the name field',
  async (width, height) => {
    await using robot = await guest.visit({ width, height, touch: true, reducedMotion: 'reduce' });
    await robot.mount({ paddleWidth: 40 });
    await fillTopTen(robot);
    await robot.page.reload();
    await endARun(robot, { profile: PROFILES.three });
    const overlaps = await robot.root.evaluate((root) => {
      const boxes = [...root.querySelectorAll('.pa-ended :is(button, .figures)')].map((each) =>
        each.getBoundingClientRect(),
      );
      return boxes.filter((a) =>
        boxes.some(
          (b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      ).length;
    });
    expect([overlaps, await misfitsOf(robot)]).toEqual([0, []]);
    await robot.root.locator('.pa-sign').tap();
    await robot.root.getByLabel('Your name').waitFor();
    expect(await robot.root.locator('.pa-boards').textContent()).toBe('Craft 40 wide');
    expect([await robot.root.locator('.pa-scores li').count(), await misfitsOf(robot)]).toEqual([10, []]);
  },
);

test("the postcard deals the owner's works in turn, and a press opens the one on top", async () => {
  await using robot = await guest.visit({ width: 600 });
  await endARun(robot, { profile: PROFILES.three });
  const titles = [];
  for (let deal = 0; deal < 3; deal++) {
    await robot.ticks(deal === 0 ? 5 : 260);
    await robot.rest();
    const { x, y } = await robot.locate({ x: 250, y: 280 });
    await robot.page.mouse.click(x, y);
    titles.push(await robot.root.locator('.pa-work-card .pa-heading').textContent());
    await robot.page.keyboard.press('Escape');
  }
  expect(new Set(titles)).toEqual(new Set(PROFILES.three.works.map(({ title }) => title)));
});

test('sixty works keep a phone under 25 MB of canvas', async () => {
  await using robot = await guest.visit({
    ...PHONE,
    deviceScaleFactor: 3,
    before: countCanvases,
  });
  await endARun(robot, { profile: PROFILES.sixty });
  let most = 0;
  for (let deal = 0; deal < 6; deal++) {
    await robot.pictures();
    most = Math.max(most, await robot.page.evaluate(() => canvasBytes()));
    await robot.ticks(260);
  }
  expect(most).toBeLessThan(25e6);
});
