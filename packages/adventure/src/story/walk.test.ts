import { createRandom, startRun, stepRun } from '@pocket-arcade/core';
import { cellUnder, centreOf, homeOf, roomOf, worldOf } from '@pocket-arcade/core/adventure';
import { makeTown, rules } from '@pocket-arcade/core/portfolio-town';
import { expect, test } from 'vitest';
import { createInputHub } from '../../../stage/src/input/hub.ts';
import { createTranslate } from '../../../stage/src/text.ts';
import { STORY_TEXT } from '../text.ts';
import { chartOf, pinsOf } from './chart.ts';
import { goalAt } from './goals.ts';
import { guideOf } from './guide.ts';
import { sightsOf } from './sights.ts';
import { walkTo } from './walk.ts';

const t = createTranslate(STORY_TEXT);
const PROFILE = {
  name: 'Your Name',
  skills: ['Drawing'],
  links: [{ label: 'Blog', url: '/blog' }],
  works: Array.from({ length: 8 }, (_, place) => ({ title: `Work ${place}` })),
};

function visit(level, startAt = null) {
  const run = startRun(rules, { seed: 1, options: { level, startAt } });
  const { state } = run;
  const [hands, guide] = [createInputHub(), guideOf(state)];
  const events = [];
  function tick() {
    events.push(...stepRun(rules, run, hands.take()));
    if (guide.walk && !guide.walk.step()) guide.walk.stop();
  }
  function walk(goal) {
    walkTo(state, goal, hands);
    for (let ticks = 0; guide.walk && ticks < 2000; ticks++) tick();
    tick();
    expect([guide.walk, hands.take().seats[0].held]).toEqual([undefined, []]);
  }
  return { state, hands, guide, events, tick, walk };
}

test.each([1, 2, 3])('all that the map lists at each landmark of town %i can be walked to', (seed) => {
  const level = makeTown(PROFILE, { seed });
  for (const { id: startAt } of level.entities.filter(({ kind }) => kind === 'landmark')) {
    const sights = sightsOf(visit(level, startAt).state, t);
    expect(sights.length).toBeGreaterThan(2);
    for (const { label, goal } of sights) {
      const { state, events, walk } = visit(level, startAt);
      walk(goal);
      const place = label.startsWith('To ')
        ? `To ${roomOf(state).name}`
        : events.some(({ type }) => type === 'give');
      const isReached =
        'speaker' in goal ? state.talk?.speaker === goal.speaker : [label, true].includes(place);
      expect({ label, isReached }).toEqual({ label, isReached: true });
    }
  }
});

test('a tap anywhere ends where it was aimed, and takes no door that it was not aimed at', () => {
  const level = makeTown(PROFILE, { seed: 4 });
  const random = createRandom(1);
  const ends = new Set();
  for (let tap = 0; tap < 150; tap++) {
    const { state, events, walk } = visit(level);
    const goal = goalAt(state, {
      x: state.camera.x + random.between(0, 256),
      y: state.camera.y + random.between(0, 192),
    });
    walk(goal);
    const warp = events.find(({ type }) => type === 'warp');
    const reached = warp
      ? homeOf(state, worldOf(state.options.level).ids.get(warp.entity))
      : cellUnder(state.player.transform);
    expect(state.talk ? { speaker: state.talk.speaker } : { cell: reached }).toEqual(goal);
    ends.add(
      state.talk
        ? 'talk'
        : warp
          ? 'indoors'
          : events.some(({ type }) => type === 'room')
            ? 'next room'
            : 'here',
    );
  }
  expect(ends).toEqual(new Set(['talk', 'indoors', 'next room', 'here']));
});

test('a key takes over from a walk', () => {
  const { state, hands, guide, tick } = visit(makeTown(PROFILE, { seed: 1 }));
  const [x, y] = cellUnder(state.player.transform);
  walkTo(state, goalAt(state, centreOf([x, y + 4])), hands);
  for (let ticks = 0; ticks < 5; ticks++) tick();
  expect(guide.walk).toBeDefined();
  hands.hold('KeyW', 0, 'up');
  tick();
  expect([guide.walk, hands.take().seats[0].held]).toEqual([undefined, ['up']]);
});

test('indoors, the map shows the streets with the door marked, and no pin lies on another', () => {
  const { state } = visit(makeTown(PROFILE, { seed: 1 }), 'gallery-inside');
  const { ids, landmarks } = worldOf(state.options.level);
  const chart = chartOf(state);
  expect(chart.rooms.map(({ area }) => area)).toEqual(Array(6).fill('meadow'));
  expect(chart.you).toEqual(centreOf(homeOf(state, ids.get('gallery'))));
  const pins = pinsOf(
    chart,
    state,
    landmarks.map((id) => homeOf(state, id)),
  ).filter(Boolean);
  const gaps = pins.flatMap((pin, place) =>
    pins.slice(0, place).map(({ x, y }) => Math.max(Math.abs(x - pin.x), Math.abs(y - pin.y))),
  );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(chart.area.width / 16);
});
