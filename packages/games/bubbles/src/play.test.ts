import { distance, playBack, startRun } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/bubbles';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { TURNED } from './scene/camera.ts';

const guest = inviteGuest(import.meta.dirname);

/** Where a place in the rules is drawn. An upright frame turns the field. */
async function inPicture(robot, place) {
  return (await robot.root.locator('[data-tall]').count()) > 0 ? TURNED.place(place) : place;
}

/** Plays to the end, calling `reach` with a clear bubble and the hand for as long as there is one. */
async function playOut(robot, reach) {
  await robot.skim(async () => {
    for (let turn = 0; turn < 200 && (await robot.phase()) === 'playing'; turn++) {
      const { bubbles, hand } = await robot.state();
      const goal = bubbles.find(({ touched }) => !touched);
      await (goal ? reach(goal, hand) : robot.ticks(50));
    }
  });
}

async function checkWin(robot, reach, score = 3) {
  await playOut(robot, reach);
  expect(await robot.root.getByRole('img', { name: 'You Win!' }).count()).toBe(1);
  const { result, replay } = (await robot.log()).endings.at(-1);
  expect(result.score).toBe(score);
  expect(playBack(rules, replay).result).toEqual(result);
}

const hover = (robot) => async (goal) => {
  await robot.moveMouse(await inPicture(robot, goal));
  await robot.frames(1);
};

test('three rounds are won with the mouse, with a note for each touch', async () => {
  await using robot = await guest.visit({ width: 280 });
  await robot.mount({ count: 3 });
  await robot.button('Play').click();
  await checkWin(robot, hover(robot), 9);
  const { events } = await robot.log();
  expect(events.filter(({ type }) => type === 'note')).toHaveLength(9);
  expect(await robot.page.evaluate(() => host.probes.soundsStarted)).toBeGreaterThan(2);
  expect(robot.complaints).toEqual([]);
});

test.each([
  ['touch', 280],
  ['steer', 280],
  ['steer', 500],
])('%s is won with the keyboard alone at %i px, by keys that go the way they point', async (mode, width) => {
  await using robot = await guest.visit({ width });
  await robot.mount({ count: 3, rounds: 1, mode });
  await robot.start();
  await checkWin(robot, async (goal, hand) => {
    const [from, to] = [await inPicture(robot, hand), await inPicture(robot, goal)];
    const [x, y] = [to.x - from.x, to.y - from.y];
    const key = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
    await robot.page.keyboard.down(`Arrow${key}`);
    await robot.ticks(Math.ceil(Math.max(Math.abs(x), Math.abs(y)) / 3));
    await robot.page.keyboard.up(`Arrow${key}`);
  });
});

test.each(['Touch', 'Steer'])('%s is chosen and won by touch alone on an upright phone', async (mode) => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  await robot.mount({ rounds: 1 });
  for (const name of ['3', mode, 'Play']) await robot.button(name).tap();
  expect(await robot.root.locator('.hint').textContent()).toMatch(mode === 'Steer' ? /finger/ : /^Touch/);
  await checkWin(robot, async (goal, hand) => {
    await robot.touch('Start', await inPicture(robot, goal));
    await robot.ticks(mode === 'Steer' ? Math.ceil(distance(hand, goal) / 3) + 2 : 2);
    await robot.touch('End');
  });
  expect((await robot.state()).options.mode).toBe(mode.toLowerCase());
});

test.each(['touch', 'steer'])('%s is won with a gamepad alone', async (mode) => {
  await using robot = await guest.visit({ width: 280 });
  await robot.mount({ count: 3, rounds: 1, mode });
  await robot.root.focus();
  await robot.pressPad(0);
  await checkWin(robot, async (goal, hand) => {
    const far = Math.max(1, distance(hand, goal));
    // This frame is upright, so the field is turned.
    await robot.gamepad([], [(hand.y - goal.y) / far, (goal.x - hand.x) / far, 0, 0]);
    await robot.ticks(Math.ceil(far / 3));
  });
});

test('the win is the brightest frame, has no veil, and says what the host wants', async () => {
  await using robot = await guest.visit({ width: 280 });
  const brightness = () =>
    robot.page.evaluate(() =>
      host.pixels(48, 32).reduce((sum, byte, index) => (index % 4 === 1 ? sum + byte : sum), 0),
    );
  await robot.mount({ count: 3, rounds: 1, speed: 8, text: { won: 'Gewonnen!' } });
  const poster = await brightness();
  await robot.start();
  const asleep = await brightness();
  await robot.finish();
  await robot.ticks(20);
  expect(poster).toBeGreaterThan(1.3 * asleep);
  expect(await brightness()).toBeGreaterThan(1.3 * poster);
  await robot.render({ count: 3, rounds: 1, speed: 32, text: { won: 'Gewonnen!' } });
  await robot.ticks(40);
  expect(await robot.phase()).toBe('ended');
  const veil = await robot.root
    .locator('.pa-ended')
    .evaluate((screen) => getComputedStyle(screen).backgroundColor);
  expect(veil).toBe('rgba(0, 0, 0, 0)');
  expect(await robot.root.locator('.won .lettered').textContent()).toBe('Gewonnen!');
});

/** A seed at which a level line crosses just five of the ten bubbles, well clear of its ends. */
function fiveInARow() {
  for (let seed = 1; ; seed++) {
    const { bubbles } = startRun(rules, { seed }).state;
    for (const { y } of bubbles) {
      const within = (gap) => bubbles.filter((bubble) => Math.abs(bubble.y - y) < gap);
      if (within(22).length === 5 && within(10).filter(({ x }) => x > 40 && x < 440).length === 5)
        return { seed, y };
    }
  }
}

test.each(['mouse', 'finger'])('a swipe of a %s in one frame across five bubbles scores five', async (by) => {
  const { seed, y } = fiveInARow();
  await using robot = await guest.visit({ width: 280, touch: by === 'finger' });
  const scoreAfter = async (step, x) => {
    const place = await inPicture(robot, { x, y });
    await (by === 'finger' ? robot.touch(step, place) : robot.moveMouse(place));
    await robot.frames(1);
    return (await robot.state()).score;
  };
  await robot.mount({ seed });
  await robot.start();
  expect([await scoreAfter('Start', 10), await scoreAfter('Move', 470)]).toEqual([0, 5]);
  expect(await robot.root.locator('.tally b').textContent()).toBe('5 / 10');
});

test('two keys at once steer the square along a diagonal', async () => {
  await using robot = await guest.visit({ width: 500 });
  await robot.mount({ mode: 'steer' });
  await robot.start();
  for (const key of ['ArrowRight', 'ArrowUp']) await robot.page.keyboard.down(key);
  await robot.ticks(10);
  expect((await robot.state()).hand).toEqual({ x: expect.closeTo(261.2, 1), y: expect.closeTo(138.8, 1) });
});

test('a best time survives a reload, on the board of its own count and mode', async () => {
  await using robot = await guest.visit({ width: 280 });
  await robot.mount({ count: 3, rounds: 1 });
  await robot.start();
  await checkWin(robot, hover(robot));
  const { milliseconds } = (await robot.log()).endings[0].result;
  const hintWith = async (props) => {
    await robot.page.reload();
    await robot.mount({ count: 3, rounds: 1, ...props });
    await robot.start();
    return robot.root.locator('.hint').textContent();
  };
  expect(await hintWith({})).toContain(`Best ${(milliseconds / 1000).toFixed(2)} s`);
  expect(await hintWith({ count: 10 })).not.toContain('Best');
  expect(await hintWith({ mode: 'steer' })).not.toContain('Best');
});

test('without its pause card it resumes by a button in the scene, and its top ten is dressed', async () => {
  await using robot = await guest.visit({ width: 280 });
  await robot.mount();
  await robot.page.route('**/pressed-*', (route) => route.abort());
  await robot.button('Top ten').press('Enter');
  await robot.equipped();
  await robot.settle();
  const board = robot.root.locator('.pa-board');
  expect(await board.evaluateAll((all) => all.map((each) => getComputedStyle(each).display))).toEqual([
    'flex',
  ]);
  await robot.page.keyboard.press('Escape');
  await robot.start();
  await robot.page.keyboard.press('KeyP');
  await robot.root.locator('.pa-screen').getByRole('button', { name: 'Resume' }).click();
  expect(await robot.phase()).toBe('playing');
  expect((await robot.log()).errors).not.toEqual([]);
});
