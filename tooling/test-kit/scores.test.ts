// Shared scores, challenges and daily games as visitors meet them, against the real server.
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dailySeed } from '@pocket-arcade/core';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { createHandler } from '../../packages/server/lib/index.ts';
import { visit as callAsBot } from '../../packages/server/tests/visitor.ts';
import { axeViolations } from '../browser/axe.ts';
import { root } from '../workspace.ts';
import { API, autopilotRun, challengeOf, withScoreServer } from './contests.ts';
import { misfitsOf } from './guest/fit.ts';
import { Robot } from './robot.ts';
import { pageHtml } from './site.ts';
import { inviteGuest } from './suite.ts';

const guest = inviteGuest(`${root}/packages/games/bubbles/src`);
const QUICK = { count: 3, seed: undefined };
const HOSTED = { ...QUICK, scores: { server: API } };
const openServer = (name) => withScoreServer(guest.site, name, createHandler);
const patience = { timeout: 30_000 };

/** Starts, waits for some ticks, and then moves the mouse to each bubble. It gives the score as it is shown. */
async function play(robot, waits = 0) {
  await robot.start();
  await robot.ticks(waits);
  await robot.skim(() =>
    robot.page.evaluate(() => {
      const picture = document.querySelector('.pa-picture');
      const box = document.querySelector('.pa-scene').getBoundingClientRect();
      const { width, height } = host.title.size;
      for (let frame = 0; frame < 2000 && host.handles[0].store.getState().phase === 'playing'; frame++) {
        const { x = 0, y = 0 } = host.state.bubbles.find(({ touched }) => !touched) ?? {};
        const place = {
          clientX: box.x + (x / width) * box.width,
          clientY: box.y + (y / height) * box.height,
        };
        picture.dispatchEvent(
          new PointerEvent('pointermove', { ...place, pointerType: 'mouse', bubbles: true }),
        );
        host.frames(1);
      }
    }),
  );
  await robot.settled();
  return ((await robot.published()).result.milliseconds / 1000).toFixed(2);
}

async function arrive(site, props = HOSTED, settings = {}) {
  const robot = await Robot.visit(site, { width: 500, ...settings });
  const ticket = site.health === 'up' && props.scores && robot.page.waitForResponse(/tickets/);
  await robot.mount(props);
  await (await ticket)?.finished?.();
  await robot.settle();
  return robot;
}

const ribbon = (robot) => robot.root.locator('.pa-ribbons');
const says = (robot, words) => expect.poll(() => ribbon(robot).textContent(), patience).toContain(words);
const rows = (robot) =>
  robot.root
    .locator('.pa-scores li')
    .evaluateAll((items) =>
      items.map((item) => [...item.children].map((cell) => cell.textContent).join(' ')),
    );
const lists = (robot, expected) => expect.poll(() => rows(robot), patience).toEqual(expected);
const clipboard = (robot) => robot.page.evaluate(() => navigator.clipboard.readText());
const mayCopy = (robot) => robot.context.grantPermissions(['clipboard-read', 'clipboard-write']);

async function command({ database }, ...words) {
  const main = `${root}/packages/server/lib/command/main.ts`;
  return (await promisify(execFile)(process.execPath, [main, ...words, '--database', database])).stdout;
}
const stored = async (site) =>
  (await command(site, 'export')).trim().split('\n').filter(Boolean).map(JSON.parse);

test('a second visitor sees the name in each period, watches the run and races it', async () => {
  await using site = await openServer('shared');
  await using first = await arrive(site);
  const score = await play(first, 30);
  await first.sign('<b>Ada');
  await lists(first, [`1 <b>Ada ${score}`]);

  await using second = await arrive(site, HOSTED, { width: 280 });
  await second.button('Top ten').click();
  for (const [period, listed] of [
    ['All time', 1],
    ['Today', 1],
    ['This week', 1],
    ['This device', 0],
  ]) {
    await second.root.getByText(period).waitFor();
    await lists(second, listed ? [`1 <b>Ada ${score}`] : []);
    await second.button('Next period').press('Enter');
  }
  await second.button('Watch or race').waitFor();
  expect([await misfitsOf(second), await axeViolations(second)]).toEqual([[], []]);
  await second.button('Watch or race').press('Enter');
  await second.button('Watch').press('Enter');
  await says(second, `Watching <b>Ada’s ${score}`);
  await second.ticks(2000);
  const [original, watched] = [await first.log(), await second.log()].map(({ endings }) => endings[0]);
  expect(watched).toMatchObject({ pilot: 'replay', result: original.result });

  await second.button('Stop watching').press('Enter');
  await second.page.setViewportSize({ width: 500, height: 900 });
  await second.button('Top ten').press('Enter');
  await second.root.locator('.pa-scores li').click();
  await second.button('Race').press('Enter');
  await says(second, `Beat <b>Ada’s ${score}`);
  await says(second, `You beat <b>Ada! ${await play(second)} (local) to ${score}`);
  expect([first.complaints, second.complaints, (await second.log()).errors]).toEqual([[], [], []]);
});

test('a score whose server stops during the submission waits, over a reload, and arrives once', async () => {
  await using site = await openServer('stopped');
  await using robot = await arrive(site);
  site.health = 'dying';
  const scores = [await play(robot)];
  await says(robot, 'waiting to be sent');
  scores.push(await play(robot, 200));
  await robot.sign('Ada');
  await robot.page.reload();
  await robot.mount(HOSTED);
  await says(robot, 'waiting to be sent');

  site.health = 'up';
  await robot.page.evaluate(() => dispatchEvent(new Event('online')));
  await ribbon(robot).getByText('waiting').waitFor({ state: 'detached' });
  const arrived = (await stored(site)).map(({ name, score }) => `${name} ${(score / 1000).toFixed(2)}`);
  expect(arrived.toSorted()).toEqual(scores.map((score) => `Ada ${score}`).toSorted());
  expect(Object.keys(await robot.stored()).join()).not.toContain('outbox');
});

test('with the server hung, Play starts at once and the score is local; a refusal shows its sentence', async () => {
  await using site = await openServer('hung');
  site.health = 'hung';
  await using robot = await arrive(site);
  const score = await play(robot);
  await says(robot, 'Local score');
  await robot.sign('Ada');
  await lists(robot, [`1 Ada ${score}`]);

  site.health = 'up';
  await using other = await arrive(site, { ...HOSTED, rounds: 2 });
  await play(other);
  await says(other, 'This server does not rank Bubbles with this rounds.');
  expect([await stored(site), (await other.log()).errors.length]).toEqual([[], 1]);
});

test("a player's place agrees with the list after a worse score, and a deletion by another process", async () => {
  await using site = await openServer('ranks');
  const bot = callAsBot(site.handler, site.origin + API);
  const runs = await Promise.all(
    Array.from({ length: 12 }, (_, player) => bot.play({ player: `bot ${player}` })),
  );
  // The site's own way in moves the server's clock on.
  const post = callAsBot(fetch, site.origin + API).post;
  const slowest = Math.max(...runs.map(({ replay }) => replay.ticks));
  const ids = [];
  for (const run of runs.slice(1)) ids.push((await post('/scores', run)).body.id);

  await using robot = await arrive(site);
  const best = await play(robot, slowest);
  await robot.sign('Ada');
  const own = async () => (await rows(robot)).at(-1);
  await expect.poll(own, patience).toBe(`12 Ada ${best}`);
  await robot.page.keyboard.press('Escape');
  await robot.button('No. 12 Ada').waitFor();

  await Promise.all([
    command(site, 'delete', ids[0], ids[1]),
    post('/scores', runs[0]),
    play(robot, slowest + 60),
  ]);
  await robot.button('Top ten').click();
  await expect.poll(own, patience).toBe(`11 Ada ${best}`);
  expect((await rows(robot)).map((row) => Number.parseInt(row))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('a challenge goes from its link to a reply, and the page keeps its hash', async () => {
  await using first = await arrive(guest.site, { ...QUICK, share: true }, { path: '/#/games' });
  await mayCopy(first);
  const score = await play(first, 60);
  await first.button('Challenge a friend').click();
  await first.root.getByText('Copied').waitFor();
  await first.root.getByLabel('Your name').fill('Zoë');
  await first.page.keyboard.press('Enter');
  await first.root.getByText('Copied').waitFor();
  const link = await clipboard(first);
  expect([link.split('arcade=')[0], new URL(first.page.url()).hash]).toEqual([
    `${guest.site.origin}/#/games?`,
    '#/games',
  ]);

  const before = () => (navigator.share = async (message) => void (globalThis.shared = message));
  await using friend = await arrive(guest.site, { share: true }, { path: `/${new URL(link).hash}`, before });
  await expect.poll(() => ribbon(friend).textContent(), patience).toBe(`Beat Zoë’s ${score} `);
  expect(await axeViolations(friend)).toEqual([]);
  await friend.start();
  await friend.ticks(200);
  await expect
    .poll(() => friend.root.locator('.pa-pace').textContent(), patience)
    .toMatch(/^Zoë[1-9]\d*You0$/);
  const worse = await play(friend, 100);
  await says(friend, `Zoë wins ${worse} to ${score}`);
  await friend.button('Send a reply').click();
  await friend.root.getByLabel('Your name').fill('Bo');
  await friend.button('Share').press('Enter');
  await friend.root.getByText('Shared').waitFor();

  await first.page.goto(await friend.page.evaluate(() => shared.url));
  await says(first, `Beat Bo’s ${worse}`);
  await first.button('Leave the challenge').press('Enter');
  await first.page.goto(link.slice(0, -9));
  await says(first, 'cut short');
  expect([first.complaints, friend.complaints, await first.phase()]).toEqual([[], [], 'ready']);
});

test('a link brings its own game into view, and no other', async () => {
  const hash = await challengeOf(guest.title, autopilotRun(guest.title, 1, { count: 3 }), 'Sam');
  for (const [path, isShown] of [
    [hash, true],
    [hash.replace('bubbles', 'ballz'), false],
  ]) {
    await using robot = await Robot.visit(guest.site, { path: `/${path}`, width: 280 });
    await robot.page.evaluate(() => (host.container.style.marginTop = '4000px'));
    await robot.render({ share: true });
    if (isShown) await says(robot, 'Beat Sam’s');
    expect(await robot.page.evaluate(() => scrollY > 3000)).toBe(isShown);
  }
});

test('a daily game hydrates, has a board of its own on the server, and a line to share', async () => {
  await using site = await openServer('daily');
  const props = { ...HOSTED, daily: true };
  await writeFile(
    join(site.files, 'daily.html'),
    pageHtml(renderToString(createElement(guest.Component, props))),
  );
  await using robot = await Robot.visit(site, { path: '/daily.html', width: 500 });
  await mayCopy(robot);
  site.time = await robot.page.evaluate(() => Date.now());
  await robot.page.evaluate((given) => host.hydrate(given), props);
  await says(robot, 'Daily');
  const [day] = /[\d-]{10}/.exec(await ribbon(robot).textContent());
  await robot.mount(props);
  const score = await play(robot);
  await robot.button('Share your result').click();
  await robot.root.getByText('Copied').waitFor();
  expect(await clipboard(robot)).toBe(
    `Bubbles · Daily ${day} · ${score} · 1-day streak\n${robot.page.url()}`,
  );
  await robot.button('Top ten').press('Enter');
  await lists(robot, [`1 Player ${score}`]);
  expect((await stored(site)).map(({ board }) => board)).toEqual([expect.stringContaining(`daily-${day}-`)]);
  expect([(await robot.log()).endings[0].replay.seed, robot.complaints]).toEqual([
    dailySeed('bubbles', day),
    [],
  ]);
});

test('a game whose contest cannot be fetched plays on, keeps its score, and tells the host once', async () => {
  await using robot = await Robot.visit(guest.site, { width: 500 });
  await robot.page.route('**/contest-*', (route) => route.abort());
  const render = () => robot.page.evaluate((props) => host.render(props), { ...HOSTED, share: true });
  await render();
  await expect.poll(async () => (await robot.log()).errors, patience).toHaveLength(1);
  await render();
  await robot.settle(4);
  const score = await play(robot);
  expect([await robot.topTen(), (await robot.log()).errors.length]).toEqual([[['Player', score]], 1]);
});
