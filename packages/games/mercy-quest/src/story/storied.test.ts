import { dirname } from 'node:path';
import { serve } from '@pocket-arcade/tooling/browser/serve';
import { inviteGuest, misfitsOf } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const guest = inviteGuest(dirname(import.meta.dirname));

const square = (mark) => Array(16).fill(mark.repeat(16));
const level = {
  format: 'pocket-arcade/quest',
  version: 2,
  name: 'Dance floor',
  roomSize: [16, 12],
  legend: { x: { name: 'Floor', look: 'floor', blocksMove: false, blocksSight: false } },
  rooms: [{ at: [0, 0], area: 'house', rows: Array(12).fill('x'.repeat(16)) }],
  entities: [{ id: 'hero', kind: 'player', room: [0, 0], at: [1, 1] }],
  art: [
    { name: 'floor', kind: 'tile', inks: { r: '#ff0000', b: '#0000ff' }, frames: [square('r'), square('b')] },
  ],
};

test.each([
  ['no-preference', ['blue', 'red']],
  ['reduce', ['red']],
])("with motion at %s, a world's own floor is %j", async (reducedMotion, expected) => {
  await using robot = await guest.visit({ width: 320, reducedMotion });
  await robot.mount({ level });
  await robot.start();
  const seen = new Set();
  for (let look = 0; look < 3; look++) {
    await robot.ticks(15);
    const [red, , blue] = await robot.page.evaluate(() => [...host.pixels(1, 1)]);
    seen.add(red > 100 + blue ? 'red' : blue > 100 + red ? 'blue' : 'neither');
  }
  expect(seen).toEqual(new Set(expected));
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});

const spot = (x, y) => ({ room: [0, 0], at: [x, y] });
const ERRAND = {
  ...level,
  name: '<b>Lemons</b>',
  peaceful: true,
  rooms: [{ at: [0, 0], name: 'Yard', rows: Array(12).fill('.'.repeat(16)) }],
  tokens: [{ name: 'loaf', look: 'loaf' }],
  entities: [
    { id: 'hero', kind: 'player', ...spot(7, 6), look: 'guard' },
    { id: 'easel', kind: 'thing', ...spot(5, 5), look: 'easel', work: 'lemons' },
    {
      id: 'baker',
      kind: 'person',
      ...spot(8, 6),
      name: 'Baker',
      look: 'baker',
      branches: [
        {
          pages: [
            { text: '<img src="x"> Look.', work: 'lemons' },
            { text: 'Read on.', link: { url: 'https://bank.example@other.example/x', label: 'My bank' } },
          ],
          effects: [{ type: 'give', token: 'loaf' }],
          choices: [
            { text: 'Stay' },
            { text: 'Go', effects: [{ type: 'end', title: 'Fed', text: 'And gone.' }] },
          ],
        },
      ],
    },
  ],
};

test("a stranger's peaceful world has its own cover, talk and ending, and fetches nothing from elsewhere unasked", async () => {
  using elsewhere = await serve(guest.site.files);
  const picture = `${elsewhere.origin}/pictures/wide.svg`;
  const world = { ...ERRAND, works: [{ id: 'lemons', title: 'Lemons', picture }] };
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  const requests = [];
  robot.page.on('request', (request) => request.url() === picture && requests.push(picture));
  async function tap(name) {
    await robot.rest();
    await robot.button(name).tap();
    await robot.ticks(15);
    expect(await misfitsOf(robot)).toEqual([]);
  }
  await robot.mount({ level: world, text: { 'world:Read on.': 'Lisez.' } });
  expect(await robot.root.locator('.headline').textContent()).toBe('<b>Lemons</b>');
  await tap('Play');
  expect(await robot.root.locator('.pa-status').textContent()).toBe('Yard. Beside you: Baker.');
  expect(await robot.button('Sword').count()).toBe(0);
  await tap('Talk');
  const talk = robot.root.locator('.talk');
  await robot.pictures();
  expect([await talk.locator('.said').textContent(), requests]).toEqual(['<img src="x"> Look.', []]);
  await tap(`Show the picture from ${new URL(picture).host}`);
  await expect.poll(() => requests.length).toBeGreaterThan(0);
  await tap('Next');
  expect([await talk.locator('.said').textContent(), await talk.getByRole('link').textContent()]).toEqual([
    'Lisez.',
    'My bank other.example',
  ]);
  await tap('Next');
  expect(await robot.root.locator('.pockets').textContent()).toBe('loaf');
  await tap('Go');
  expect(await robot.root.locator('.finis').textContent()).toMatch(/^FedAnd gone\..*Met 1 of 2 · 0:01$/);

  await robot.page.evaluate(() => host.unmount());
  const hosts = `${picture}?hosts`;
  const asked = robot.page.waitForRequest(hosts);
  const works = [{ id: 'lemons', title: 'Lemons', picture: hosts }];
  await robot.mount({
    level: { ...ERRAND, works, rooms: [{ ...ERRAND.rooms[0], area: 'house' }] },
    profile: { name: 'Your Name', works },
  });
  await asked;
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});
