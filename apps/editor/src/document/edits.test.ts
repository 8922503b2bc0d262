import { QUEST_FORMAT, standardLegend } from '@pocket-arcade/core';
import { exportLevel, readLevel } from '@pocket-arcade/levels';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from './board-of.ts';
import { line, spanning } from './cells.ts';
import { admitted, clearArea, copyArea, readClip, stamp, turned, writeClip } from './clip.ts';
import { createThing, draw, patchAt, place } from './edits.ts';
import { edited, redone, startHistory, undone } from './history.ts';
import { addRoom, deleteRoom, duplicateRoom, moveRoom } from './rooms.ts';
import { SHIPPED, blankMaze, blankWorld } from './templates.ts';

const cell = fc.tuple(fc.integer({ min: -4, max: 24 }), fc.integer({ min: -4, max: 16 }));
const room = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1, max: 1 }));
const stack = fc.subarray(Object.values(standardLegend()), { maxLength: 2 });
const mirror = fc.record({ across: fc.boolean(), down: fc.boolean() });
const side = fc.integer({ min: 0, max: 1 });
const turn = fc.constantFrom('flip-across', 'flip-down', 'rotate');
const inWorld = (change) => (level) => (level.format === QUEST_FORMAT ? change(level) : level);

const edits = fc.oneof(
  fc.tuple(cell, cell, stack, mirror).map(
    ([from, to, tiles, both]) =>
      (level) =>
        draw(level, line(from, to), tiles, both),
  ),
  fc.tuple(cell, stack, mirror).map(
    ([at, tiles, both]) =>
      (level) =>
        draw(level, patchAt(level, at), tiles, both),
  ),
  fc.tuple(fc.constantFrom('kitty', 'granny', 'player', 'creature', 'key'), cell).map(
    ([kind, at]) =>
      (level) =>
        place(level, createThing(kind), at) ?? level,
  ),
  fc.tuple(cell, cell).map(
    ([from, to]) =>
      (level) =>
        clearArea(level, spanning(from, to)),
  ),
  fc.tuple(cell, cell, cell, turn).map(([from, to, at, how]) => (level) => {
    const clip = readClip(writeClip(turned(copyArea(level, spanning(from, to)), how)));
    return stamp(level, admitted(level, clip), at) ?? level;
  }),
  fc
    .record({
      left: side,
      top: side.map((cells) => -cells),
      right: side.map((cells) => -cells),
      bottom: side,
    })
    .map((growth) => (level) => boardOf(level).resize(growth)),
  room.map((at) => inWorld((quest) => addRoom(quest, at))),
  room.map((at) => inWorld((quest) => deleteRoom(quest, at))),
  fc.tuple(room, room).map(([from, to]) => inWorld((quest) => moveRoom(quest, from, to))),
  fc.tuple(room, room).map(([from, to]) => inWorld((quest) => duplicateRoom(quest, from, to))),
);

test('any run of edits keeps the level well formed, undoes to the start and redoes to the end', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(blankMaze, blankWorld), fc.array(edits, { maxLength: 10 }), (blank, run) => {
      let history = startHistory(blank());
      const written = [exportLevel(history.present).text];
      for (const change of run) {
        const before = history;
        history = edited(history, change(history.present));
        if (history !== before) written.push(exportLevel(history.present).text);
        expect(history.present.entities?.filter(({ kind }) => kind === 'player').length ?? 0).toBeLessThan(2);
      }
      const steps = (move) =>
        written.map((_, step) => exportLevel((history = step > 0 ? move(history) : history).present).text);
      expect(steps(undone)).toEqual(written.toReversed());
      expect(steps(redone)).toEqual(written);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('two flips, or four quarter turns, give a piece of any shipped level back, patrols included', () => {
  for (const level of SHIPPED) {
    const clip = copyArea(level, { x: 0, y: 0, width: 40, height: 23 });
    expect(turned(turned(clip, 'flip-across'), 'flip-across')).toEqual(clip);
    expect([1, 2, 3, 4].reduce((each) => turned(each, 'rotate'), clip)).toEqual(clip);
    expect(
      readLevel(stamp(clearArea(level, { x: 0, y: 0, width: 40, height: 23 }), clip, [0, 0])).rows,
    ).toEqual(level.rows);
  }
});

test('an edit shares all that it did not change, and one that changes nothing is no edit', () => {
  const world = addRoom(blankWorld(), [1, 0]);
  const plain = { across: false, down: false };
  const painted = draw(world, [[20, 3]], [standardLegend()['~']], plain);
  expect([
    painted.rooms[0] === world.rooms[0],
    painted.entities === world.entities,
    painted.rooms[1] === world.rooms[1],
  ]).toEqual([true, true, false]);
  expect(draw(painted, [[20, 3]], [standardLegend()['~']], plain)).toBe(painted);
});
