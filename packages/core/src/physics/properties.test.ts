import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoxGrid, distanceToRectangle, keepSteep, launch, moveBall, speedOf } from '../index.ts';

const SIDE = 400;
const RUNS = { seed: 1, numRuns: 1000 };
const ROUNDING = 1e-7;

const WALLS = [
  { x: -1, y: -1, width: 1, height: SIDE + 2 },
  { x: SIDE, y: -1, width: 1, height: SIDE + 2 },
  { x: -1, y: -1, width: SIDE + 2, height: 1 },
  { x: -1, y: SIDE, width: SIDE + 2, height: 1 },
];

/** Round numbers make flush faces, exact fits and corner hits, which other numbers never would. */
const between = (min, max) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min / 10), max: Math.floor(max / 10) }).map((tens) => 10 * tens),
    fc.noBias(fc.integer({ min: min * 1009, max: max * 1009 })).map((fine) => fine / 1009),
  );
const size = { x: between(0, 380), y: between(0, 380), width: between(1, 120), height: between(1, 120) };
const standingBoxes = fc.array(fc.record(size), { maxLength: 25, size: 'max' });
const stroke = fc.oneof(fc.constant(0), between(-20, 20), between(-200, 200));
const paddles = fc.array(fc.record({ ...size, vx: stroke, vy: stroke }), { maxLength: 3 });
const anyBall = fc
  .tuple(
    fc.record({ x: between(10, 390), y: between(10, 390), radius: fc.constantFrom(1, 5, 10) }),
    fc.oneof(
      fc.integer({ min: 0, max: 7 }).map((eighth) => eighth * 45),
      between(0, 360),
    ),
    between(1, 200),
  )
  .map(([place, degrees, speed]) => {
    const ball = { ...place, vx: 0, vy: 0 };
    launch(ball, (degrees * Math.PI) / 180, speed);
    return ball;
  });

const at = (box, time) => ({ ...box, x: box.x + (box.vx ?? 0) * time, y: box.y + (box.vy ?? 0) * time });
const isIn = (place, radius, box) => distanceToRectangle(place, box) < radius - ROUNDING;
const clearOf = (ball, boxes) =>
  boxes.filter((box) => !isIn(ball, ball.radius, box)).map((box) => ({ ...box }));

/** Moves the paddles on, and turns them round at the walls. */
function advance(boxes) {
  for (const box of boxes.filter((each) => 'vx' in each)) {
    Object.assign(box, at(box, 1));
    if (box.vx * (box.x - SIDE / 2) > 0 && (box.x < 0 || box.x > SIDE)) box.vx *= -1;
    if (box.vy * (box.y - SIDE / 2) > 0 && (box.y < 0 || box.y > SIDE)) box.vy *= -1;
  }
}

/** One tick's flight, as the places and times between which the ball went. */
function fly(ball, boxes) {
  const points = [{ ...ball, time: 0 }];
  moveBall(ball, boxes, (_, { time }) => points.push({ ...ball, time }));
  points.push({ ...ball, time: 1 });
  return points.slice(1).map((to, index) => ({ from: points[index], to }));
}

/** Whether the ball's own velocity explains a leg. If not, it was carried, slid or escaped. */
const isFree = ({ from, to }) =>
  Math.hypot(
    from.x + from.vx * (to.time - from.time) - to.x,
    from.y + from.vy * (to.time - from.time) - to.y,
  ) < ROUNDING;

/** Distance to a box is convex along a line, so narrowing finds its least without the solver's maths. */
function crosses({ from, to }, box) {
  const gap = (share) => {
    const time = from.time + (to.time - from.time) * share;
    const x = from.x + (to.x - from.x) * share - (box.vx ?? 0) * time;
    const y = from.y + (to.y - from.y) * share - (box.vy ?? 0) * time;
    return distanceToRectangle({ x, y }, box);
  };
  if (
    gap(0) + gap(1) >
    Math.hypot(to.x - from.x, to.y - from.y) + Math.hypot(box.vx ?? 0, box.vy ?? 0) + 2 * from.radius
  )
    return false;
  let [low, high] = [0, 1];
  while (high - low > 1e-5) {
    const third = (high - low) / 3;
    if (gap(low + third) < gap(high - third)) high -= third;
    else low += third;
  }
  return gap(low) < from.radius - ROUNDING;
}

/** Whether a ball could stand anywhere near, clear of everything that the boxes cover in the tick. */
const isShutIn = (ball, boxes) =>
  [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].every(([dx, dy]) => {
    for (let step = 0; step < SIDE; step++) {
      const place = { x: ball.x + dx * step, y: ball.y + dy * step };
      if (boxes.some((box) => !box.vx && !box.vy && isIn(place, ball.radius, box))) return true;
      if (!boxes.some((box) => isIn(place, ball.radius, at(box, 1)))) return false;
    }
    return true;
  });

test('among standing boxes a ball crosses none, ends in none, and keeps its speed', async () => {
  await fc.assert(
    fc.property(anyBall, standingBoxes, (start, standing) => {
      const ball = { ...start };
      const boxes = [...WALLS, ...clearOf(ball, standing)];
      for (let tick = 0; tick < 10; tick++) {
        const crossed = fly(ball, boxes).filter((leg) => boxes.some((box) => crosses(leg, box)));
        expect(crossed).toEqual([]);
      }
      expect(Math.abs(speedOf(ball) - speedOf(start))).toBeLessThan(1e-9);
    }),
    RUNS,
  );
});

test('among moving paddles too, unless one leaves it no room at all', async () => {
  await fc.assert(
    fc.property(anyBall, standingBoxes, paddles, (start, standing, moving) => {
      // With a round speed, an escape could end just where free flight would have, and be taken for it.
      const ball = { ...start, vx: start.vx * 0.9997, vy: start.vy * 0.9997 };
      const speed = speedOf(ball);
      const boxes = [...WALLS, ...clearOf(ball, [...standing, ...moving])];
      for (let tick = 0; tick < 20; tick++) {
        const beganClear = !boxes.some((box) => isIn(ball, ball.radius, box));
        const legs = fly(ball, boxes).filter((leg) => beganClear && isFree(leg));
        expect(legs.filter((leg) => boxes.some((box) => crosses(leg, box)))).toEqual([]);
        const holders = boxes.filter((box) => isIn(ball, ball.radius, at(box, 1)));
        expect(holders.filter((box) => (!box.vx && !box.vy) || !isShutIn(ball, boxes))).toEqual([]);
        expect(Math.max(Math.abs(ball.x - SIDE / 2), Math.abs(ball.y - SIDE / 2))).toBeLessThan(SIDE / 2);
        advance(boxes);
      }
      expect(Math.abs(speedOf(ball) - speed)).toBeLessThan(1e-9);
    }),
    RUNS,
  );
});

test('a paddle never puts a ball on the other side of a standing wall, however thin', async () => {
  await fc.assert(
    fc.property(anyBall, between(0, 399), paddles, (start, x, moving) => {
      const ball = { ...start };
      const boxes = [...WALLS, ...clearOf(ball, [{ x, y: 0, width: 0.01, height: SIDE }, ...moving])];
      fc.pre(Math.abs(ball.x - x) > ball.radius + 0.01);
      for (let tick = 0; tick < 40; tick++) {
        moveBall(ball, boxes);
        advance(boxes);
        expect(ball.x < x).toBe(start.x < x);
      }
    }),
    RUNS,
  );
});

test('a ball that starts inside boxes is clear of them after a tick, at the same speed', async () => {
  await fc.assert(
    fc.property(anyBall, standingBoxes, (start, standing) => {
      const ball = { ...start };
      const boxes = [{ x: ball.x - 8, y: ball.y - 30, width: 60, height: 40 }, ...standing];
      moveBall(ball, boxes);
      expect(boxes.filter((box) => isIn(ball, ball.radius, box))).toEqual([]);
      expect(Math.abs(speedOf(ball) - speedOf(start))).toBeLessThan(1e-9);
    }),
    RUNS,
  );
});

test('no ball is stuck: kept steep among boxes that wear away, it always reaches an open floor', async () => {
  await fc.assert(
    fc.property(anyBall, standingBoxes, (start, standing) => {
      const ball = { ...start };
      const boxes = [...WALLS.slice(0, 3), ...standing.map((box) => ({ ...box, strength: 5 }))].filter(
        (box) => !isIn(ball, ball.radius, box),
      );
      const onHit = (box) => {
        keepSteep(ball, 0.1);
        if (box.strength && --box.strength === 0) boxes.splice(boxes.indexOf(box), 1);
      };
      // Between two hits on a box it climbs and falls the board's height at most, at a tenth of its speed.
      let ticksLeft = ((5 * standing.length + 1) * 2 * SIDE) / (0.1 * speedOf(ball)) + SIDE;
      while (ball.y < SIDE && ticksLeft-- > 0) moveBall(ball, boxes, onHit);
      expect(ball.y).toBeGreaterThanOrEqual(SIDE);
    }),
    RUNS,
  );
});

test('a grid gives the same flight and the same hits as an array, to the last bit', async () => {
  const layouts = fc.record({
    area: fc.record({ ...size, width: between(100, 400), height: between(100, 400) }),
    cellSize: between(10, 90),
  });
  await fc.assert(
    fc.property(anyBall, standingBoxes, paddles, layouts, (start, standing, moving, layout) => {
      const boxes = [...WALLS, ...standing, ...moving];
      const [slow, fast] = [boxes, createBoxGrid(boxes, layout)].map((obstacles) => {
        const ball = { ...start };
        const hits = [];
        for (let tick = 0; tick < 10; tick++)
          moveBall(ball, obstacles, (box, contact) => hits.push([boxes.indexOf(box), contact]));
        return { ball, hits };
      });
      expect(fast).toEqual(slow);
    }),
    RUNS,
  );
});
