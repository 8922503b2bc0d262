import { approach, createRandom, pointerAt } from '@pocket-arcade/core';
import { ROOM, bestPlace, rules, worthOf } from '@pocket-arcade/core/sleep-rest-study';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** A person with a mouse: looks now and then, acts on it late, aims roughly, and may overlook things. */
function person(seed, { delayTicks, lookTicks, handSpeed, error, notices = 1, judge = worthOf }) {
  const random = createRandom(seed);
  const noticed = new WeakMap();
  const decisions = new Map();
  let [tick, hand, goal] = [0, ROOM.width / 2, ROOM.width / 2];
  return (state) => {
    const { falling } = state;
    if (tick % lookTicks === 0) {
      for (const one of falling) if (!noticed.has(one)) noticed.set(one, random.chance(notices));
      const seen = falling
        .filter((one) => noticed.get(one))
        .map(({ thing, x, y, speed }) => ({
          thing,
          x,
          y: y + speed * delayTicks,
          speed,
          worth: judge(thing, state),
        }))
        .filter(({ y }) => y < ROOM.height);
      const place = bestPlace(approach(hand, goal, handSpeed * delayTicks), handSpeed, seen);
      decisions.set(tick + delayTicks, place + random.between(-error, error));
    }
    goal = decisions.get(tick++) ?? goal;
    hand = approach(hand, goal, handSpeed);
    return { seat: { pointer: pointerAt(hand, 500) } };
  };
}

/** A quarter of a second to react, and a second to cross the room. */
const CAREFUL = { delayTicks: 15, lookTicks: 15, handSpeed: 12, error: 20 };
const GREEDY = { ...CAREFUL, judge: () => 1 };
const NEWCOMER = { delayTicks: 22, lookTicks: 22, handSpeed: 10, error: 50, notices: 0.8 };

function semesters(createDriver, count = 500) {
  return Array.from({ length: count }, (_, seed) => {
    const { result, ticks } = play(rules, createDriver(seed), { seed, ticks: 6000 });
    return { ...result, seconds: ticks / 60, passed: Number(result.ending === 'passed') };
  });
}

const meanOf = (all, name) => all.reduce((sum, one) => sum + one[name], 0) / all.length;

test('over 500 seeds a careful person always survives, and one who catches everything does clearly worse', () => {
  const careful = semesters((seed) => person(seed, CAREFUL));
  const greedy = semesters((seed) => person(seed, GREEDY));
  expect(meanOf(careful, 'passed')).toBe(1);
  expect(meanOf(greedy, 'passed')).toBeLessThan(0.2);
  expect(meanOf(greedy, 'score')).toBeLessThan(0.75 * meanOf(careful, 'score'));
});

test('over 500 seeds one who stands still almost never survives', () => {
  const still = semesters(() => () => ({}));
  expect(meanOf(still, 'passed')).toBeLessThan(0.01);
});

test('a slow, inattentive newcomer lasts half a minute at least, and may pass or fail', () => {
  const played = semesters((seed) => person(seed, NEWCOMER), 100);
  expect(Math.min(...played.map(({ seconds }) => seconds))).toBeGreaterThan(30);
  expect(meanOf(played, 'passed')).toBeGreaterThan(0.4);
  expect(meanOf(played, 'passed')).toBeLessThan(0.9);
});
