import { expect, test } from 'vitest';
import { moveBall } from '../index.ts';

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

test('a ball that starts in a wall and is leaving it does not creep or bounce', () => {
  expect(fly([50, 2], [4, 1], [box([-500, 500], [-50, 0])], 10)).toEqual({
    end: near([90, 12, 4, 1]),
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
