// What the shell does the same way for every title is tested once, on the sample title.
import { readFileSync } from 'node:fs';
import { playBack, record } from '@pocket-arcade/core';
import { describe, expect, test } from 'vitest';
import { autopilot, rules } from './sample/lamps/src/rules.ts';
import { inviteGuest } from './suite.ts';

const guest = inviteGuest(`${import.meta.dirname}/sample/lamps/src`);

async function light(robot, ...lamps) {
  for (const lamp of lamps) await robot.button(`Lamp ${lamp}`).click();
  await robot.frames(2);
}

async function winAfter(robot, ticks) {
  await robot.start();
  await robot.ticks(ticks - 1);
  await light(robot, 0, 1, 2);
  await robot.settled();
}

const topTen = async (robot) => (await robot.topTen()).map((row) => row.join(' '));
const stored = (robot) => robot.stored();
const published = (robot) => robot.published();

describe('the top ten', () => {
  test('keeps a named score over a reload, and the name stays text', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await winAfter(robot, 40);
    await robot.sign('<b>mad</b> p');
    await robot.page.keyboard.press('Enter');
    await robot.button('No. 1 <b>mad</b> p').waitFor();
    expect(await robot.phase()).toBe('ended');
    await robot.page.reload();
    await robot.mount();
    expect(await topTen(robot)).toEqual(['<b>mad</b> p 40']);
  });

  test('holds the best ten, and two tabs never wipe each other', async () => {
    await using first = await guest.visit();
    const second = await guest.visit({ beside: first });
    for (const robot of [first, second]) await robot.mount();
    for (let round = 11; round > 0; round--) await winAfter(round % 2 ? first : second, round + 1);
    await first.page.reload();
    await first.mount();
    expect(await topTen(first)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((ticks) => `Player ${ticks}`));
    expect(Object.keys(await stored(first))).toHaveLength(10);
  });

  test('opens the records of version 1, where a corrupt or newer one costs only itself', async () => {
    const sample = JSON.parse(readFileSync(`${import.meta.dirname}/samples/storage-v1.json`, 'utf8'));
    const others = {
      'pocket-arcade:default:lamps:score:all:a': '{"version":1,"name":"Cut',
      'pocket-arcade:default:lamps:score:all:b': '{"version":1,"name":"Odd","score":"1"}',
      'pocket-arcade:default:lamps:score:all:c': '{"version":2,"name":"Later","score":1}',
    };
    await using robot = await guest.visit();
    await robot.page.evaluate((records) => Object.assign(localStorage, records), { ...sample, ...others });
    await robot.mount();
    expect(await topTen(robot)).toEqual(['Owl 90', 'Moth 120']);
    expect((await robot.state()).lit).toEqual([2]);
    await winAfter(robot, 100);
    expect(await topTen(robot)).toEqual(['Owl 90', 'Moth 100', 'Moth 120']);
    expect(await stored(robot)).toMatchObject(others);
  });

  test('is separate for each storageKey, and is not stored at all for false', async () => {
    await using robot = await guest.visit();
    await robot.mount({ storageKey: false });
    await winAfter(robot, 10);
    expect([await topTen(robot), await stored(robot)]).toEqual([['Player 10'], {}]);
    await robot.mount({ storageKey: 'one' });
    await winAfter(robot, 20);
    await robot.mount({ storageKey: 'two' });
    expect(await topTen(robot)).toEqual([]);
  });

  test("goes to the host's keeper once, with a replay that proves the score", async () => {
    await using robot = await guest.visit();
    const server = await robot.page.evaluateHandle(() => {
      const entries = [{ name: 'Far', score: 30 }, { broken: true }];
      host.render({ scores: { list: async () => entries, submit: async (entry) => entries.push(entry) } });
      return entries;
    });
    await robot.settle();
    await winAfter(robot, 20);
    await robot.button('Add your name').click();
    await robot.root.getByLabel('Your name').fill('Near');
    await robot.page.keyboard.press('Escape');
    await robot.rest();
    await robot.button('Play again').click();
    const [, , ...sent] = await server.jsonValue();
    expect(sent).toMatchObject([{ game: 'lamps', board: 'all', name: 'Near', score: 20 }]);
    expect(playBack(rules, sent[0].replay).result).toEqual({ ticks: 20 });
    await robot.frames(1, 0);
    await robot.ticks(49);
    await light(robot, 0, 1, 2);
    await robot.sign('Near');
    await robot.page.keyboard.press('Escape');
    await expect.poll(() => topTen(robot)).toEqual(['Near 20', 'Far 30', 'Near 50']);
    expect(Object.keys(await stored(robot)).filter((key) => key.includes('score'))).toEqual([]);
  });

  test('says so when the keeper fails, and the game goes on', async () => {
    await using robot = await guest.visit();
    await robot.page.evaluate(() => {
      const offline = () => Promise.reject(new Error('Offline'));
      host.render({ scores: { list: offline, submit: offline } });
    });
    await robot.settle();
    await winAfter(robot, 10);
    await robot.sign('');
    await robot.page.keyboard.press('Escape');
    await robot.root.getByText('Scores are unavailable').waitFor();
    expect([await robot.phase(), new Set((await robot.log()).errors)]).toEqual([
      'ended',
      new Set(['Offline']),
    ]);
  });
});

describe('saves', () => {
  test('a second tab carries on from the first, and wipes nothing', async () => {
    await using first = await guest.visit();
    const second = await guest.visit({ beside: first });
    for (const robot of [first, second]) await robot.mount();
    await first.start();
    await light(first, 0);
    await first.page.keyboard.press('KeyP');
    await expect.poll(() => stored(second)).not.toEqual({});
    await second.start();
    await light(second, 2);
    await second.page.reload();
    await second.mount();
    expect((await second.state()).lit).toEqual([0, 2]);
  });

  test("a later release's save is left as it is", async () => {
    const later = { 'pocket-arcade:default:lamps:save:main': '{"version":2,"data":"unknown"}' };
    await using robot = await guest.visit();
    await robot.page.evaluate((records) => Object.assign(localStorage, records), later);
    await robot.mount();
    await robot.start();
    await light(robot, 1);
    await robot.page.evaluate(() => host.unmount());
    expect(await stored(robot)).toEqual(later);
  });

  test('restart gives up the saved run', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.start();
    await light(robot, 1);
    await robot.button('Pause').click();
    await robot.button('Restart').click();
    await robot.rest();
    await robot.button('Give it up').click();
    await robot.page.reload();
    await robot.mount();
    expect((await robot.state()).lit).toEqual([]);
  });
});

test('the start screen can be reached again after an ending, and after a pause with the run kept', async () => {
  await using robot = await guest.visit();
  await robot.mount({ autoStart: true });
  await light(robot, 1);
  await robot.button('Pause').click();
  await robot.button('Start screen').click();
  expect([await robot.phase(), (await robot.state()).lit]).toEqual(['ready', [1]]);
  await winAfter(robot, 5);
  await robot.button('Start screen').click();
  expect([await robot.phase(), (await robot.state()).lit]).toEqual(['ready', []]);
});

describe('props', () => {
  test('paused holds the game against the visitor, and lets it go on afterwards', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.start();
    await robot.render({ paused: true });
    await robot.page.keyboard.press('Enter');
    await robot.frames(5);
    expect([await robot.phase(), (await robot.state()).ticks]).toEqual(['paused', 0]);
    await robot.render({ paused: false });
    expect(await robot.phase()).toBe('playing');
  });

  test('speed scales time without restarting', async () => {
    await using robot = await guest.visit();
    await robot.mount({ speed: 0.5 });
    await robot.start();
    await robot.frames(20);
    await robot.render({ speed: 3 });
    await robot.frames(20);
    expect((await robot.state()).ticks).toBe(70);
  });

  test('muted starts no sound, and the visitor can unmute', async () => {
    await using robot = await guest.visit();
    const sounds = () => robot.page.evaluate(() => host.probes.soundsStarted);
    await robot.mount({ muted: true });
    await robot.start();
    await light(robot, 0);
    expect(await sounds()).toBe(0);
    await robot.button('Unmute').click();
    await light(robot, 1);
    expect(await sounds()).toBeGreaterThan(0);
  });

  test("keys that are still being pressed do not cut off the ending's sound", async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await winAfter(robot, 5);
    await robot.page.keyboard.press('KeyD');
    await robot.page.waitForTimeout(300);
    expect(await robot.page.evaluate(() => host.probes.audioContexts[0].state)).toBe('running');
  });

  test('a demo plays unheard and unrecorded, begins again, and yields to a visitor', async () => {
    await using robot = await guest.visit();
    await robot.mount({ demo: true });
    await robot.ticks(700);
    expect(await published(robot)).toMatchObject({ phase: 'ready', pilot: 'demo', snapshot: { lit: 2 } });
    await robot.ticks(400);
    expect((await published(robot)).snapshot).toEqual({ lit: 0 });
    expect([await robot.log(), await stored(robot)]).toEqual([
      { starts: 0, events: [], endings: [], errors: [] },
      {},
    ]);
    await robot.root.click({ position: { x: 20, y: 20 } });
    expect(await published(robot)).toMatchObject({ phase: 'playing', pilot: 'person' });
    expect((await robot.state()).ticks).toBe(0);
  });

  test('a replay ends as it was recorded, ignores the keys, and enters no score', async () => {
    const replay = record(rules, autopilot, { seed: 8, ticks: 2000 });
    await using robot = await guest.visit();
    await robot.mount({ replay });
    await robot.root.focus();
    await robot.page.keyboard.down('KeyD');
    await robot.ticks(1000);
    expect(await robot.state()).toEqual(playBack(rules, replay).state);
    expect([(await robot.log()).endings, await stored(robot)]).toEqual([
      [{ result: { ticks: 900 }, replay, pilot: 'replay' }],
      {},
    ]);
    await robot.button('Watch again').click();
    expect(await published(robot)).toMatchObject({ phase: 'playing', pilot: 'replay' });
  });

  test("the canvas follows a theme's CSS variable, even while paused", async () => {
    await using robot = await guest.visit();
    const corner = () => robot.page.evaluate(() => host.pixels(8, 8).slice(0, 3));
    const setColour = (colour) =>
      robot.page.evaluate((value) => document.body.style.setProperty('--page', value), colour);
    await setColour('rgb(200, 0, 0)');
    await robot.mount({ theme: { background: 'var(--page)' }, paused: true });
    await expect.poll(corner).toEqual([200, 0, 0]);
    await setColour('rgb(0, 0, 200)');
    await expect.poll(corner).toEqual([0, 0, 200]);
  });

  test.each([
    [{ seed: 1.5 }, 'seed must be a whole number, not 1.5.'],
    [{ street: 7 }, 'street must be text, not 7.'],
    [{ muted: 'yes' }, 'muted must be true or false, not "yes".'],
    [
      { keys: { left: 'a' } },
      'keys.left must be one or more key codes such as "KeyW", other than "Tab", not "a".',
    ],
    [
      { keys: { jump: 'Space' } },
      'Each name in keys must be "pause" or "mute" or "left" or "right", not "jump".',
    ],
    [{ theme: { ink: 'bluish' } }, 'theme.ink must be a CSS colour, not "bluish".'],
    [{ text: { play: 3 } }, 'text.play must be text, not 3.'],
    [{ store: {} }, "store must be a store from this title's factory, not Object."],
    [{ replay: 'nonsense' }, 'replay must be an object, not "nonsense".'],
  ])('%j is refused by name, and mending it brings the game back', async (props, message) => {
    await using robot = await guest.visit();
    await robot.render(props);
    expect([await robot.root.getByRole('alert').textContent(), (await robot.log()).errors]).toEqual([
      message,
      [message],
    ]);
    await robot.mount();
    expect(await robot.phase()).toBe('ready');
  });

  test("an error in the host's callback reaches its console and does not stop the game", async () => {
    await using robot = await guest.visit();
    await robot.page.evaluate(() => host.render({ onEvent: () => JSON.parse('{') }));
    await robot.settle();
    await robot.start();
    await light(robot, 0);
    expect([await robot.phase(), robot.complaints.length]).toEqual(['playing', 1]);
  });

  test("an error in a title's screen stays inside the frame", async () => {
    await using robot = await guest.visit();
    await robot.page.evaluate(() => {
      host.title.Hud = () => {
        throw new Error('The screen broke.');
      };
    });
    await robot.mount();
    await robot.start();
    expect(await robot.root.getByRole('alert').textContent()).toBe('The screen broke.');
  });
});

describe('the store', () => {
  test('drives the game from outside, and publishes only what has changed', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    const updates = await robot.page.evaluate(() => {
      const { store } = host.handles[0];
      const seen = [];
      store.subscribe(({ phase, snapshot }) => seen.push(`${phase} ${snapshot.lit}`));
      const { start, send, pause, resume, restart } = store.getState();
      start();
      host.frames(100);
      send({ type: 'light', lamp: 1 });
      host.frames(100);
      pause();
      resume();
      restart();
      return seen;
    });
    expect(updates).toEqual(['playing 0', 'playing 1', 'paused 1', 'playing 1', 'playing 0']);
  });

  test('a game that is started just before it is seen plays once it is', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.page.evaluate(() => (document.body.className = 'far'));
    await robot.settle();
    await robot.page.evaluate(() => {
      document.body.className = '';
      host.handles[0].focus();
      host.handles[0].store.getState().start();
    });
    await robot.settle();
    expect(await robot.phase()).toBe('playing');
  });

  test('names a command that is wrong', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.page.evaluate(() => host.handles[0].store.getState().send({ type: 'light', lamp: 9 }));
    expect((await robot.log()).errors).toEqual(['command.lamp must be a whole number from 0 to 2, not 9.']);
  });
});

describe('input', () => {
  test('a tap shorter than a tick is seen, and a flick keeps both its ends', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    await robot.start();
    await robot.page.keyboard.press('KeyD');
    await robot.moveMouse({ x: 20, y: 20 });
    await robot.page.mouse.down();
    await robot.moveMouse({ x: 200, y: 40 });
    await robot.page.mouse.up();
    await robot.frames(1);
    expect(await robot.seat()).toMatchObject({
      held: [],
      pressed: ['right'],
      move: { x: 1 },
      pointer: { x: 20, pressed: true },
    });
    await robot.frames(1);
    expect(await robot.seat()).toMatchObject({ pressed: [], pointer: { x: 200, dx: 180, released: true } });
  });

  test('a tap straight after a quick swipe is not lost', async () => {
    await using robot = await guest.visit({ width: 360, touch: true });
    await robot.mount();
    await robot.root.locator('.pa-primary').tap();
    await robot.settle();
    const [session, scene, mute] = await Promise.all([
      robot.session(),
      robot.locate({ x: 2, y: 2 }),
      robot.button('Mute').boundingBox(),
    ]);
    const swipe = [0, 1, 2, 3, 4].map((step) => [
      step === 0 ? 'touchStart' : 'touchMove',
      { x: scene.x + 50 * step, y: scene.y },
    ]);
    const tap = [['touchEnd'], ['touchStart', { x: mute.x + 20, y: mute.y + 20 }], ['touchEnd']];
    // The events carry their own times, so the swipe is quick on any machine.
    let timestamp = Date.now() / 1000;
    for (const [type, ...touchPoints] of [...swipe, ...tap])
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.01) });
    await expect.poll(() => robot.button('Unmute').count(), { timeout: 5000 }).toBe(1);
  });

  test('a screen reader hears of the score once, however quickly it changes', async () => {
    await using robot = await guest.visit();
    await robot.mount();
    expect(await robot.root.getByRole('status').textContent()).toBe('');
    const heard = await robot.root.getByRole('status').evaluateHandle((status) => {
      const texts = [];
      new MutationObserver(() => texts.push(status.textContent)).observe(status, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      return texts;
    });
    await robot.start();
    await expect.poll(() => heard.jsonValue()).toEqual(['0 lit']);
    await robot.page.evaluate(async () => {
      for (const lamp of [0, 1]) {
        host.handles[0].store.getState().send({ type: 'light', lamp });
        host.frames(1);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
    await expect.poll(() => heard.jsonValue(), { timeout: 20_000 }).toEqual(['0 lit', '2 lit']);
  });
});
