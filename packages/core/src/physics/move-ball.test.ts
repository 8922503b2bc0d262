import { expect, test } from 'vitest';
import { createBoxGrid, keepSteep, moveBall } from '../index.ts';

const box = ([x0, x1], [y0, y1], more = {}) => ({ x: x0, y: y0, width: x1 - x0, height: y1 - y0, ...more });
const near = (values) => values.map((value) => expect.closeTo(value, 9));

function fly([x, y], [vx, vy], boxes, ticks = 1) {
  const ball = { x, y, vx, vy, radius: 5 };
  const hits = [];
  for (let tick = 0; tick < ticks; tick++) {
    moveBall(ball, boxes, (hit, { time }) => hits.push([boxes.indexOf(hit), time, ball.x, ball.y]));
  }
  return { end: [ball.x, ball.y, ball.vx, ball.vy], hits };
}

const bricks = [box([0, 60], [0, 20]), box([60, 120], [0, 20])];

test('the path after a wall is tested against the paddle in the same tick', () => {
  expect(fly([15, 15], [-100, 100], [box([-50, 0], [-500, 500]), box([40, 100], [100, 110])])).toEqual({
    end: near([95, 75, 100, -100]),
    hits: [near([0, 0.1, 5, 25]), near([1, 0.8, 75, 95])],
  });
});

test('two bricks touched together are one bounce, and the first takes the hit', () => {
  expect(fly([60, 35], [0, -20], bricks)).toEqual({
    end: near([60, 35, 0, 20]),
    hits: [near([0, 0.5, 60, 25])],
  });
});

test('the joins between flush tiles are no obstacle', () => {
  const tiles = Array.from({ length: 8 }, (_, index) => box([16 * index, 16 * index + 16], [100, 116]));
  expect(fly([8, 95], [4, 0], tiles, 20)).toEqual({ end: near([88, 95, 4, 0]), hits: [] });
});

test('a grazing ball does not burrow into a wall of bricks', () => {
  expect(fly([50, 26], [20, -2], bricks)).toEqual({
    end: near([70, 26, 20, 2]),
    hits: [near([0, 0.5, 60, 25])],
  });
});

test("a ball that strikes a paddle's corner bounces once", () => {
  expect(fly([26, 92], [-6, 8], [box([10, 20], [100, 160])])).toEqual({
    end: near([26, 92, 6, -8]),
    hits: [near([0, 0.5, 23, 96])],
  });
});

test('a faster paddle shoves the ball along, and does not swallow it or speed it up', () => {
  expect(fly([75, 110], [2, 0], [box([0, 60], [100, 120], { vx: 20 })]).end).toEqual(near([85, 110, 2, 0]));
});

test('a ball that starts in a wall and is leaving it is put outside, and does not creep or bounce', () => {
  expect(fly([50, 2], [4, 1], [box([-500, 500], [-50, 0])], 10)).toEqual({
    end: near([90, 14, 4, 1]),
    hits: [],
  });
});

test('a ball squeezed between a paddle and a wall slips out sideways, not through the wall', () => {
  const [x, y] = fly(
    [92, 108],
    [1, 0],
    [box([100, 102], [0, 300]), box([20, 80], [100, 120], { vx: 20 })],
  ).end;
  expect([x <= 95, y]).toEqual([true, 95]);
});

test('a level flight that is kept steep reaches the floor', () => {
  const walls = [box([-10, 0], [-999, 999]), box([420, 430], [-999, 999])];
  const ball = { x: 210, y: 100, vx: 10, vy: 0, radius: 5 };
  const bounces = [];
  let ticks = 0;
  for (; ball.y < 540 && ticks < 1000; ticks++) {
    moveBall(ball, walls, (_, { time }) => {
      keepSteep(ball, 0.1);
      bounces.push([ticks + time, ball.vx, ball.vy]);
    });
  }
  expect(bounces[0]).toEqual(near([20.5, -Math.sqrt(99), 1]));
  expect(ticks).toBe(461);
});

test('a ball crushed on the floor leaves by the end of a thin paddle, and not through it', () => {
  const boxes = [box([-500, 500], [100, 110]), box([0, 120], [80, 84], { vy: 15 })];
  expect(fly([70, 95], [0, 1], boxes).end.slice(0, 2)).toEqual([125, expect.closeTo(95, 0)]);
});

test('a ball crushed in a closed cylinder comes out behind the piston', () => {
  const cylinder = [box([-10, 0], [-500, 100]), box([40, 50], [-500, 100]), box([-10, 50], [100, 110])];
  const { end } = fly([20, 95], [0, 1], [...cylinder, box([0, 40], [70, 80], { vy: 18 })]);
  expect(end.slice(0, 2)).toEqual(near([20, 83]));
});

test('a ball in a slot of exactly its width slides along it, with few bounces', () => {
  const { end, hits } = fly([5, 0], [3, 4], [box([-10, 0], [-99, 99]), box([10, 20], [-99, 99])], 10);
  expect(end.slice(0, 2)).toEqual(near([5, 40]));
  expect(hits.length).toBeLessThanOrEqual(40);
});

test('a ball that bounces two hundred times in a tick still goes its whole way', () => {
  const { end, hits } = fly([5.25, 0], [100, 50], [box([-10, 0], [-99, 99]), box([10.5, 20], [-99, 99])]);
  expect([end[1], hits.length]).toEqual(near([50, 200]));
});

test.each([
  ['an array', (boxes) => [boxes, () => boxes.shift()]],
  [
    'a grid',
    (boxes) => {
      const grid = createBoxGrid(boxes, { area: box([0, 120], [0, 120]), cellSize: 30 });
      return [grid, () => grid.fill(boxes.slice(1))];
    },
  ],
])('a brick that a handler takes out of %s is gone for the rest of the tick', (_, arrange) => {
  const [obstacles, removeBrick] = arrange([box([0, 60], [0, 20]), box([0, 60], [40, 50])]);
  const ball = { x: 30, y: 30, vx: 0, vy: -40, radius: 5 };
  moveBall(ball, obstacles, (hit) => hit.y === 0 && removeBrick());
  expect([ball.y, ball.vy]).toEqual(near([10, -40]));
});

test('a handler may move another ball, keep its contact, and put the ball somewhere else', () => {
  const ball = { x: 30, y: 35, vx: 0, vy: -20, radius: 5 };
  const other = { x: 140, y: 10, vx: -20, vy: 0, radius: 5 };
  const contacts = [];
  moveBall(ball, bricks, (_, contact) => {
    contacts.push(contact);
    moveBall(other, bricks, (_brick, inner) => contacts.push(inner));
    ball.x = 300;
  });
  expect([ball.x, ball.y, ball.vy, other.x, other.vx]).toEqual(near([300, 35, 20, 130, 20]));
  expect(contacts).toEqual([
    { time: 0.5, normalX: 0, normalY: 1 },
    { time: 0.75, normalX: 1, normalY: 0 },
  ]);
});

test('a grid refuses a layout with no cells or too many', () => {
  for (const cellSize of [0, -1, NaN, 0.001])
    expect(() => createBoxGrid(bricks, { area: box([0, 120], [0, 120]), cellSize })).toThrow('cellSize');
});

test('a grid stops a ball of any speed', () => {
  const grid = createBoxGrid(bricks, { area: box([0, 120], [0, 120]), cellSize: 30 });
  const ball = { x: 30, y: 1e12, vx: 0, vy: -2e12, radius: 5 };
  moveBall(ball, grid);
  expect(ball.vy).toBe(2e12);
});
