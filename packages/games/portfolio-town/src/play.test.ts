import { playBack } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/portfolio-town';
import { PAD } from '@pocket-arcade/stage';
import {
  PROFILES,
  axeViolations,
  countCanvases,
  inviteGuest,
  misfitsOf,
} from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { createPortfolioTownStore } from './index.ts';

const guest = inviteGuest(import.meta.dirname);

const snapshotOf = async (robot) => (await robot.published()).snapshot;

async function press(robot, key, ticks = 14) {
  await robot.page.keyboard.press(key);
  await robot.ticks(ticks);
}

/** Where an entity is on the page, while the frame is upright: 128 dots of the room about the visitor, by all 192. */
async function placeOf(robot, id) {
  const { x, y, width } = await robot.root.locator('.pa-stage').boundingBox();
  const [across, down] = await robot.page.evaluate((wanted) => {
    const { actors, camera, player } = host.state;
    const { transform } = actors.find(({ entity }) => entity === wanted);
    return [
      transform.x - camera.x - Math.min(Math.max(player.transform.x - camera.x - 64, 0), 128),
      transform.y - camera.y,
    ];
  }, id);
  return [x + (across * width) / 128, y + (down * width) / 128];
}

test('a finger alone greets the owner, takes the map to the ferry and leaves, and the replay does the same', async () => {
  await using robot = await guest.visit({ width: 360, height: 640, touch: true });
  const tap = async (name, ticks) => {
    await robot.rest();
    await robot.button(name).tap();
    await robot.ticks(ticks);
  };
  await robot.mount({ profile: PROFILES.three });
  await tap('Visit', 2);
  await robot.page.touchscreen.tap(...(await placeOf(robot, 'owner')));
  await robot.ticks(90);
  const talk = robot.root.getByRole('group', { name: 'Your Name' });
  expect(await talk.textContent()).toContain('Hello! I’m Your Name.');
  expect(await talk.locator('img').getAttribute('src')).toBe(PROFILES.three.portrait);
  expect([await misfitsOf(robot), await axeViolations(robot)]).toEqual([[], []]);
  const { pages } = (await snapshotOf(robot)).talk;
  for (let page = 0; page < pages; page++) {
    await robot.page.touchscreen.tap(...(await placeOf(robot, 'owner')));
    await robot.ticks(2);
  }
  expect((await snapshotOf(robot)).talk).toBeNull();

  await tap('Map', 0);
  expect([await misfitsOf(robot), await axeViolations(robot)]).toEqual([[], []]);
  await tap('The Ferry', 20);
  await tap('Map', 0);
  await tap('Ferry Keeper', 150);
  await tap('Yes, say goodbye', 2);
  await robot.settled();
  const postcard = robot.root.locator('.postcard');
  expect(await postcard.textContent()).toContain('You saw 0 of 3 works');
  expect([await postcard.getByRole('link').count(), await postcard.getByRole('button').count()]).toEqual([
    3, 3,
  ]);
  const { endings, errors } = await robot.log();
  expect(playBack(rules, endings[0].replay).result).toEqual(endings[0].result);
  expect([...errors, ...robot.complaints]).toEqual([]);
});

test("keys and a gamepad open a work, follow its link through the host's onWork, and use the map", async () => {
  await using robot = await guest.visit({ width: 600 });
  await robot.page.evaluate((profile) => {
    globalThis.followed = [];
    function onWork(work, event) {
      event.preventDefault();
      followed.push(work.id);
    }
    host.render({ profile, onWork, startAt: 'work-1' });
  }, PROFILES.three);
  await robot.button('Visit').waitFor();
  await robot.start();
  await press(robot, 'Space');
  const { title, summary } = PROFILES.three.works[1];
  expect(await robot.root.locator('[aria-live]').textContent()).toContain(summary);
  expect(await robot.root.getByRole('link', { name: `Open ${title} /works/1` }).count()).toBe(1);
  expect(await axeViolations(robot)).toEqual([]);
  await press(robot, 'KeyQ');
  await robot.pressPad(PAD.y);
  expect(await robot.page.evaluate(() => followed)).toEqual(['work-1', 'work-1']);
  await press(robot, 'Enter');

  await press(robot, 'KeyQ');
  expect(await robot.phase()).toBe('paused');
  await press(robot, 'Escape');
  expect(await robot.phase()).toBe('playing');
  await robot.pressPad(PAD.y);
  await robot.pressPad(15);
  const chosen = await robot.root.locator(':focus [dir]').textContent();
  await robot.pressPad(PAD.a);
  await robot.ticks(20);
  const { landmarks } = await snapshotOf(robot);
  expect([landmarks[1].name, (await robot.log()).events.findLast(({ type }) => type === 'warp').to]).toEqual([
    chosen,
    landmarks[1].id,
  ]);
  expect([await robot.phase(), robot.complaints]).toEqual(['playing', []]);
});

test('an equal profile restarts nothing, and the town is in the words of its text', async () => {
  await using robot = await guest.visit({ width: 360 });
  const props = { seed: undefined, profile: PROFILES.one };
  await robot.mount(props);
  const { level } = (await robot.published()).options;
  await robot.start();
  await robot.render({ ...props, text: { map: 'Plan' } });
  expect([await robot.phase(), (await robot.log()).starts]).toEqual(['playing', 1]);
  await robot.page.evaluate(() => host.unmount());
  await robot.mount(props);
  expect((await robot.published()).options.level).toEqual(level);

  await robot.render({ ...props, text: { townTown: 'Chez {name}' } });
  await expect.poll(() => robot.root.locator('.signwriting').textContent()).toBe('Chez Your Name');
  await robot.render({ profile: { name: '' } });
  await expect.poll(() => robot.root.getByRole('alert').textContent()).toContain('profile.name must be');
});

test('a whole tour of 60 works on a dense phone holds less than 25 MB of canvas', async () => {
  await using robot = await guest.visit({
    width: 390,
    height: 844,
    touch: true,
    deviceScaleFactor: 3,
    before: countCanvases,
  });
  await robot.mount({ profile: PROFILES.sixty });
  await robot.start();
  const bytes = [];
  for (const { id } of (await snapshotOf(robot)).landmarks) {
    await robot.page.evaluate(
      (entity) => host.handles[0].store.getState().send({ type: 'travel', entity }),
      id,
    );
    await robot.ticks(15);
    await robot.pictures();
    bytes.push(await robot.page.evaluate(() => canvasBytes()));
  }
  await robot.button('Map').tap();
  await expect.poll(() => robot.root.locator('.chart canvas').getAttribute('width')).toBe('768');
  bytes.push(await robot.page.evaluate(() => canvasBytes()));
  expect(Math.max(...bytes)).toBeLessThan(25e6);
});

test('a town in English loads no code for other languages', async () => {
  await using robot = await guest.visit({ width: 280 });
  const requests = [];
  robot.page.on('request', (request) => requests.push(request.url()));
  await robot.mount();
  expect(requests.filter((url) => /\/(language|worded|played)[-.]/.test(url))).toEqual([]);
});

test('a store makes no town of its own, as that would hold up the page that renders it', () => {
  expect(createPortfolioTownStore().getState().options.level.rooms).toHaveLength(1);
});
