// What a careless player does to the shell's screens, on the sample title.
import { describe, expect, test } from 'vitest';
import { inviteGuest } from './suite.ts';

const guest = inviteGuest(`${import.meta.dirname}/sample/lamps/src`);

function light(robot, ...lamps) {
  return robot.page.evaluate((all) => {
    for (const lamp of all) host.handles[0].store.getState().send({ type: 'light', lamp });
    host.frames(1);
  }, lamps);
}

async function win(robot) {
  await robot.start();
  await light(robot, 0, 1, 2);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches with times of their own, so that they are as quick on any machine. */
async function touches(robot, point, steps) {
  const session = await robot.session();
  let timestamp = Date.now() / 1000;
  for (const step of steps) {
    if (typeof step === 'function') await step();
    else {
      const touchPoints = step === 'Start' ? [point] : [];
      await session.send('Input.dispatchTouchEvent', {
        type: `touch${step}`,
        touchPoints,
        timestamp: (timestamp += 0.06),
      });
    }
  }
  await robot.settle();
}

describe('an ending', () => {
  test('ignores a finger that landed before it, however long it stays', async () => {
    await using robot = await guest.visit({ width: 360, touch: true });
    await robot.mount();
    await win(robot);
    await robot.settled();
    const again = await centreOf(robot.button('Play again'));
    await robot.start();
    await touches(robot, again, ['Start', () => light(robot, 0, 1, 2), () => robot.settled(), 'End']);
    expect(await robot.phase()).toBe('ended');
    await robot.rest();
    await robot.button('Play again').tap();
    expect(await robot.phase()).toBe('playing');
  });

  test("ignores play's keys for a moment, and takes them afterwards", async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.start();
    const focused = await robot.root.evaluate(async (root) => {
      for (const lamp of [0, 1, 2]) host.handles[0].store.getState().send({ type: 'light', lamp });
      host.frames(1);
      await Promise.resolve();
      for (const [code, key] of [
        ['ArrowRight', 'ArrowRight'],
        ['Space', ' '],
        ['KeyD', 'd'],
        ['Enter', 'Enter'],
      ])
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
      return document.activeElement === root;
    });
    expect([focused, await robot.phase(), await robot.root.locator('input').count()]).toEqual([
      true,
      'ended',
      0,
    ]);
    await robot.settled();
    await robot.page.keyboard.press('Enter');
    expect(await robot.phase()).toBe('playing');
  });

  test('takes typing as the name, with no key muting or restarting', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    for (const name of ['Sam', 'Mad P']) {
      await win(robot);
      await robot.settled();
      await robot.page.keyboard.type(name);
      await robot.page.keyboard.press('Enter');
      expect([await robot.phase(), await robot.button('Mute').count()]).toEqual(['ended', 1]);
      await robot.page.keyboard.press('Enter');
    }
    expect((await robot.topTen()).map(([name]) => name).toSorted()).toEqual(['Mad P', 'Sam']);
  });
});

test('a score without a name can be named on a later visit', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await win(robot);
  await robot.page.reload();
  await robot.mount();
  await robot.button('Top ten').click();
  await robot.button('Add your name').click();
  await robot.page.keyboard.type('Wren');
  await robot.page.keyboard.press('Enter');
  await robot.page.reload();
  await robot.mount();
  expect(await robot.topTen()).toEqual([['Wren', '1']]);
});

test("a double tap's second half presses nothing that the first brought up", async () => {
  await using robot = await guest.visit({ width: 360, touch: true });
  await robot.mount();
  const play = await centreOf(robot.button('Play'));
  await touches(robot, play, ['Start', 'End', () => robot.button('Lamp 1').waitFor(), 'Start', 'End']);
  await robot.frames(2);
  expect([await robot.phase(), (await robot.state()).lit]).toEqual(['playing', []]);
  await robot.rest();
  await robot.page.touchscreen.tap(play.x, play.y);
  await robot.frames(2);
  expect((await robot.state()).lit).toEqual([1]);
});

test('Restart asks first, and Enter, Escape and the main button all keep the game', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.start();
  await light(robot, 1);
  await robot.button('Pause').click();
  for (const answer of [
    () => robot.page.keyboard.press('Enter'),
    () => robot.page.keyboard.press('Escape'),
    () => robot.button('Keep it').click(),
  ]) {
    await robot.rest();
    await robot.button('Restart').click();
    await robot.root.getByText('Give up this game?').waitFor();
    await robot.rest();
    await answer();
    expect([await robot.phase(), (await robot.state()).lit]).toEqual(['paused', [1]]);
  }
});

test('a game whose later parts cannot be fetched plays to its end, keeps the score, and tells the host', async () => {
  await using robot = await guest.visit();
  await robot.mount();
  await robot.page.route('**/assets/*', (route) => route.abort());
  await win(robot);
  await robot.settled();
  expect([await robot.button('Play again').count(), (await robot.log()).errors.length]).toEqual([1, 1]);
  await robot.page.unrouteAll();
  await robot.page.reload();
  await robot.mount();
  expect(await robot.topTen()).toEqual([['Player', '1']]);
});

test('fetches no later part until it is pressed', async () => {
  await using robot = await guest.visit();
  const parts = [];
  robot.page.on('request', (request) => parts.push(request.url()));
  await robot.mount();
  await robot.root.hover();
  await robot.ticks(60);
  expect(parts).toEqual([]);
  await robot.start();
  expect(parts.join()).toMatch(/player-/);
});
