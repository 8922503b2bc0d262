// Other people's worlds: level text, and the largest and smallest that the format allows.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { standardLegend } from '@pocket-arcade/core';
import { importLevel } from '@pocket-arcade/levels';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { describe, expect, test } from 'vitest';

const guest = inviteGuest(dirname(import.meta.dirname));

function walls(room, gapColumn) {
  const cells = Array.from({ length: 100 }, (_, index) => [index % 10, Math.floor(index / 10)]);
  return cells
    .filter(([x, y]) => (x % 9 === 0 || y % 9 === 0) && !(x === gapColumn && y === 5))
    .map(([x, y]) => `Tile RockBM ${room} 0 ${x} ${y} 1 1`);
}

/** Row 5 leads through a door. The key is a step off it, and a follower guards the heart beyond. */
const TWO_ROOMS = [
  'DefaultBG #c8b070',
  'Room 0 0 None',
  'Room 1 0 None',
  'Player 0 0 5 5 48 48 5 6',
  ...walls(0, 9),
  ...walls(1, 0),
  'Tile KeyBlue 0 0 8 3 0 0',
  'Tile DoorBlueLeft 0 0 9 5 1 1',
  'Tile Heart 1 0 8 5 0 0',
  'NPC Knight 0 0 1 8 0 0 2 0',
  'Patrol 2 2 1 8 4 8',
  'NPC Tektite 1 0 5 1 0 0 2 1',
  'Follow 2 8',
].join('\n');

async function walk(robot, key, ticks) {
  await robot.page.keyboard.down(key);
  await robot.ticks(ticks);
  await robot.page.keyboard.up(key);
}

const placeOf = (state, species) => state.actors.find((actor) => actor.species === species).transform;
const eventsOf = async (robot) => (await robot.log()).events.map(({ type }) => type);

/** Walks down or up to a cell's row, and then along it. */
async function walkTo(robot, column, row, pace) {
  const { x, y } = (await robot.state()).player.transform;
  const [across, down] = [16 * column + 8 - x, 16 * row + 8 - y];
  await walk(robot, down > 0 ? 'KeyS' : 'KeyW', Math.round(Math.abs(down) / pace));
  await walk(robot, across > 0 ? 'KeyD' : 'KeyA', Math.round(Math.abs(across) / pace));
}

async function standUntilHurt(robot) {
  for (let wait = 0; wait < 40 && !(await eventsOf(robot)).includes('hurt'); wait++) await robot.ticks(10);
  await robot.ticks(10);
}

test('a level text plays, with its key, door, heart, patrol and follower', async () => {
  await using robot = await guest.visit({ width: 320 });
  await robot.mount({ level: importLevel(TWO_ROOMS).level });
  await robot.start();
  await walk(robot, 'KeyD', 70);
  const locked = await robot.state();
  expect(locked.room).toEqual([0, 0]);
  expect(placeOf(locked, 'knight').x).toBeGreaterThan(3 * 16);

  await walk(robot, 'KeyW', 25);
  await walk(robot, 'KeyS', 25);
  await walk(robot, 'KeyD', 45);
  expect(await eventsOf(robot)).toEqual(expect.arrayContaining(['locked', 'key', 'unlock', 'room']));

  await standUntilHurt(robot);
  const hurt = await robot.state();
  expect(placeOf(hurt, 'hopper').y).toBeGreaterThan(4 * 16);
  expect(hurt.player.health.now).toBe(5);

  await walkTo(robot, 18, 5, 1.25);
  expect(await eventsOf(robot)).toContain('heart');
  expect(robot.complaints).toEqual([]);
});

function gridWorld(side, roomsAcross) {
  const legend = {
    ...standardLegend(),
    q: { name: 'Odd', look: 'constructor', blocksMove: true, blocksSight: false },
  };
  const marks = Object.keys(legend).join('');
  const rows = Array.from({ length: side }, (_, y) =>
    y < 3 ? '.'.repeat(side) : marks.repeat(8).slice(y, y + side),
  );
  const rooms = Array.from({ length: roomsAcross ** 2 }, (_, index) => ({
    at: [index % roomsAcross, Math.floor(index / roomsAcross)],
    area: ['meadow', 'marsh', 'keep'][index % 3],
    rows,
  }));
  const entities = [{ id: 'hero', kind: 'player', room: [0, 0], at: [side - 2, 1], health: 999 }];
  return {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Grid',
    roomSize: [side, side],
    legend,
    rooms,
    entities,
  };
}

function countCanvases() {
  const { value: getContext } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'getContext');
  globalThis.paintedPixels = 0;
  HTMLCanvasElement.prototype.getContext = function (...kind) {
    globalThis.paintedPixels += this.width * this.height;
    return getContext.apply(this, kind);
  };
}

test.each([
  [10, 50],
  [64, 2],
])('rooms of side %i, %i across and down, draw with only what is near baked', async (side, roomsAcross) => {
  await using robot = await guest.visit({ width: 256, before: countCanvases });
  await robot.mount({ level: gridWorld(side, roomsAcross) });
  await robot.start();
  await walk(robot, 'KeyD', 70);
  expect(await robot.page.evaluate(() => host.state.room)).toEqual([1, 0]);
  expect(await robot.colours()).toBeGreaterThan(40);
  expect(await robot.page.evaluate(() => paintedPixels)).toBeLessThan(1024 * 1024);
  expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
});

// These are not ours to ship, so they play only where the collection lies beside the checkout.
const folder =
  process.env.LEVEL_FILES ?? resolve(import.meta.dirname, '../../../../../../shared/level-files');

describe.skipIf(!existsSync(`${folder}/expected.json`))('public samples', () => {
  async function begin(robot, file) {
    await robot.mount({ level: importLevel(readFileSync(`${folder}/leveltext/${file}`, 'utf8')).level });
    await robot.start();
    const { id, transform } = (await robot.state()).actors.find(({ patrol }) => patrol);
    await robot.ticks(20);
    const walker = (await robot.state()).actors.find((actor) => actor.id === id);
    expect(walker.transform).not.toMatchObject({ x: transform.x, y: transform.y });
  }

  test("the script's sample plays, with its patrol, key, door, follower and heart", async () => {
    await using robot = await guest.visit({ width: 320 });
    await begin(robot, 'script/two-rooms.txt');
    await robot.page.evaluate(() => (host.autopilot = true));
    await robot.ticks(600);
    await robot.page.evaluate(() => (host.autopilot = false));
    await walkTo(robot, -8, 5, 0.75);
    await standUntilHurt(robot);
    await walkTo(robot, -7, 8, 0.75);
    expect(await eventsOf(robot)).toEqual(
      expect.arrayContaining(['key', 'unlock', 'room', 'notice', 'hurt', 'heart']),
    );
  });

  test('the assignment 4 sample plays', async () => {
    await using robot = await guest.visit({ width: 320 });
    await begin(robot, 'a4/level1.txt');
    const { camera } = await robot.state();
    await walk(robot, 'KeyD', 30);
    expect((await robot.state()).camera.x).toBeGreaterThan(camera.x);
    expect([...robot.complaints, ...(await robot.log()).errors]).toEqual([]);
  });
});
