import { checkQuest, createMaze, generateMaze, standardLegend } from '@pocket-arcade/core';
import { describe, expect, test } from 'vitest';
import { nudgeSelection } from '../src/commands/moving.ts';
import { boardOf, thingsAt } from '../src/document/board-of.ts';
import { readClip, writeClip } from '../src/document/clip.ts';
import { createThing } from '../src/document/edits.ts';
import { planResize } from '../src/document/resize.ts';
import { SHIPPED } from '../src/document/templates.ts';
import { pan } from '../src/state/camera.ts';
import { currentLevel } from '../src/state/document.ts';
import { moveTo } from '../src/state/gesture.ts';
import { setView, useView } from '../src/state/view.ts';
import { drag, open, run, said, worldOf } from './hands.ts';

const NONE = { left: 0, top: 0, right: 0, bottom: 0 };
const whatIsAt = (cell) => thingsAt(currentLevel(), cell).map(({ what }) => what);
const looksAt = (cell, level = currentLevel()) =>
  boardOf(level)
    .stackAt(cell)
    .map(({ look }) => look)
    .join();
const playerOf = (level = currentLevel()) => level.entities.find(({ kind }) => kind === 'player');
const choose = (kind, fields) => setView({ tool: 'place', thing: createThing(kind, fields) });

function openToSelect(level) {
  open(level);
  run('select');
  return level;
}

describe('what would be cut off is done whole, or refused with the reason', () => {
  test('all of a maze turns with its figures, and four turns give it back', () => {
    const maze = openToSelect(generateMaze({ seed: 1, width: 21, height: 15 }));
    run('selectAll', 'rotate');
    const { rows, kitty } = currentLevel();
    expect(rows).toEqual(
      Array.from({ length: 21 }, (_, x) =>
        maze.rows
          .map((row) => row[x])
          .toReversed()
          .join(''),
      ),
    );
    expect(kitty).toEqual([14 - maze.kitty[1], maze.kitty[0]]);
    run('rotate', 'rotate', 'rotate');
    expect(currentLevel()).toEqual(maze);
  });

  test('a room turns if it is the only one, and never spills into the next', () => {
    openToSelect(worldOf([]));
    run('selectAll', 'rotate');
    expect([currentLevel().roomSize, playerOf().at]).toEqual([
      [12, 16],
      [5, 3],
    ]);
    const world = openToSelect(worldOf([[0, 1]]));
    moveTo([2, 2]);
    run('selectAll', 'rotate');
    expect(currentLevel()).toBe(world);
    expect(said()).toContain('it would be 12 × 16, and its room is 16 × 12.');
    run('deselect');
    drag([1, 1], [2, 2]);
    expect(said()).toBe('');
  });

  test('a piece that turns onto other tiles says how many', () => {
    openToSelect(createMaze('', ['...', '#..', '#..']));
    drag([0, 0], [2, 0]);
    run('rotate');
    expect(said()).toBe('It replaced 2 hedges');
    run('undo');
    expect(said()).toBe('');
  });

  test('a pond stops at the edge of the rooms, whether dragged or nudged', () => {
    open(worldOf([]));
    setView({ brush: [standardLegend()['~']], tool: 'rectangle' });
    drag([10, 2], [12, 3]);
    run('select');
    drag([10, 2], [12, 3]);
    drag([10, 2], [13, 2], [20, 2]);
    expect(said()).toBe('It can go no further | That would push 6 tiles out of the rooms.');
    nudgeSelection([1, 0]);
    expect(said()).toContain('2 tiles');
    expect(currentLevel().rooms[0].rows.slice(2, 4)).toEqual(['T............~~~', 'T............~~~']);
  });

  test('a paste that is larger than the maze, and a copy that has no side to go to, change nothing', () => {
    openToSelect(createMaze('', ['####', '####']));
    run('selectAll', 'copy', 'duplicate');
    expect(said()).toContain('There is no space for a copy');
    const small = openToSelect(createMaze('', ['...', '...']));
    moveTo([0, 0]);
    run('paste');
    expect(said()).toBe('There is no space there for 4 × 2 | That would push 2 hedges out of the maze.');
    expect(currentLevel()).toBe(small);
  });

  test('a clip whose cells do not fit its size is not read', () => {
    const clip = { width: 1, height: 1, stacks: [[], []], things: [] };
    expect(() => readClip(writeClip(clip))).toThrow('do not fit its size of 1 × 1');
  });
});

describe('the player', () => {
  test('moves out of a room that is deleted, and the last room stays', () => {
    open(worldOf([[1, 0]], [{ kind: 'key', at: [5, 5] }]));
    run('rooms');
    drag([2, 2]);
    run('delete');
    expect(said()).toBe('Deleted the room, with the blue key | The player moved to room 1, 0.');
    expect(playerOf()).toMatchObject({ id: 'player-1', room: [1, 0], at: [0, 6] });
    drag([18, 2]);
    run('delete');
    expect([said(), currentLevel().rooms.length]).toEqual([
      expect.stringContaining('The last room stays'),
      1,
    ]);
  });

  test('stays in an area that is cut, goes along to where it is pasted, and is left out of a copy', () => {
    openToSelect(worldOf([]));
    drag([2, 5], [4, 7]);
    run('cut');
    expect([said(), playerOf().at]).toEqual([expect.stringContaining('The player stays'), [3, 6]]);
    moveTo([8, 2]);
    run('paste');
    expect(playerOf().at).toEqual([9, 3]);
    moveTo([2, 2]);
    run('paste');
    expect([said(), playerOf().at]).toEqual([expect.stringContaining('It left out 1 thing'), [9, 3]]);
  });

  test('is kept by shrinking, which says all that it does', () => {
    const knight = {
      kind: 'creature',
      species: 'knight',
      at: [8, 4],
      patrol: { speed: 1, points: [[2, 4]] },
    };
    const world = worldOf([], [knight, { kind: 'heart', at: [1, 1] }, { kind: 'heart', at: [2, 1] }]);
    const { level, warnings } = planResize(world, { ...NONE, left: -5 });
    expect(warnings).toEqual([
      'This removes 2 hearts and 20 tiles.',
      'The player moves to the nearest open cell.',
      'It pulls 1 patrol point in to the new edge.',
    ]);
    expect(playerOf(level).at).toEqual([0, 6]);
  });
});

describe('a selection', () => {
  test.each(['pencil', 'line', 'rectangle', 'fill', 'eraser', 'picker'])('is let go of by the %s', (tool) => {
    const world = worldOf([[1, 0]]);
    open(world);
    for (const [selector, ...cells] of [
      ['rooms', [18, 2]],
      ['select', [3, 6]],
      ['select', [0, 0], [5, 5]],
    ]) {
      run(selector);
      drag(...cells);
      run(tool, 'delete');
      expect(currentLevel()).toBe(world);
    }
  });

  test('that is out of sight is shown before it can be deleted', () => {
    const world = openToSelect(worldOf([], [{ kind: 'key', at: [5, 5] }]));
    drag([5, 5]);
    pan(5000, 0);
    run('delete');
    expect([currentLevel() === world, said()]).toEqual([true, expect.stringContaining('out of sight')]);
    run('delete');
    expect(whatIsAt([5, 5])).toEqual([]);
  });

  test('goes back with an undo, so that a flip is of the same cells', () => {
    openToSelect(createMaze('', ['#....#', '......']));
    drag([0, 0], [1, 0]);
    drag([0, 0], [3, 1]);
    run('undo', 'flipAcross');
    expect(currentLevel().rows).toEqual(['.#...#', '......']);
  });

  test('is where Play from here starts, when the pointer is elsewhere', () => {
    openToSelect(worldOf([]));
    drag([8, 2], [10, 4]);
    setView({ isPointing: false });
    run('playFromHere');
    expect(playerOf(useView.getState().dialog.level).at).toEqual([9, 3]);
  });
});

test('a command that asks for a cell uses no tool, and stops asking at Escape or another tool', () => {
  const world = worldOf([]);
  for (const command of ['deselect', 'eraser']) {
    open(world);
    run('playFromHere');
    expect(said()).toContain('Choose where to start');
    run(command);
    expect(said()).toBe('');
  }
  setView({ isPointing: false });
  run('playFromHere');
  drag([0, 0]);
  expect([currentLevel() === world, said()]).toEqual([true, expect.stringContaining('inside a wall')]);
});

describe('a thing that lands', () => {
  const keys = [
    { kind: 'key', colour: 'red', at: [5, 5] },
    { kind: 'key', colour: 'blue', at: [6, 5] },
  ];

  test('replaces one of its kind, by paste, drag or placing, and says so', () => {
    const ways = [
      () => (run('copy'), moveTo([6, 5]), run('paste')),
      () => drag([5, 5], [6, 5]),
      () => nudgeSelection([1, 0]),
      () => (choose('key', { colour: 'red' }), drag([6, 5])),
    ];
    for (const way of ways) {
      openToSelect(worldOf([], keys));
      drag([5, 5]);
      way();
      expect([whatIsAt([6, 5]), said()]).toMatchObject([[{ colour: 'red' }], 'It replaced the blue key']);
    }
  });

  test('leaves what it only passed over', () => {
    openToSelect(worldOf([], keys));
    drag([5, 5]);
    nudgeSelection([1, 0]);
    nudgeSelection([1, 0]);
    drag([7, 5], [6, 5], [4, 5]);
    expect(currentLevel().entities.slice(1)).toMatchObject([
      { id: 'given-0', at: [4, 5] },
      { id: 'given-1', at: [6, 5] },
    ]);
  });

  test('as a door clears its wall, and no wall is drawn under it', () => {
    open(worldOf([]));
    choose('door', { colour: 'blue' });
    drag([4, 0], [5, 0]);
    choose('door', { colour: 'red' });
    drag([5, 0]);
    expect([looksAt([4, 0]), looksAt([5, 0]), whatIsAt([5, 0])]).toMatchObject([
      'tree',
      '',
      [{ colour: 'red' }],
    ]);
    setView({ tool: 'pencil', brush: [standardLegend()['#']] });
    drag([4, 0], [6, 0]);
    expect(currentLevel().rooms[0].rows[0]).toBe('TTTT#.#TTTTTTTTT');
  });

  test('shares its cell with another kind, or with one that is there at other times', () => {
    const when = [{ type: 'has', token: 'blue key', count: 1 }];
    openToSelect(worldOf([], [keys[0], { ...keys[1], when }, { kind: 'heart', at: [7, 5] }]));
    drag([5, 5], [6, 5]);
    drag([7, 5], [6, 5]);
    expect(whatIsAt([6, 5])).toHaveLength(3);
  });
});

describe('widening rooms', () => {
  test('leaves the shipped world as sound as it was, with every patrol point on its own tile', () => {
    const world = SHIPPED.find(({ name }) => name === 'The Supper Bell');
    const pointsOf = (level) =>
      boardOf(level)
        .things()
        .flatMap(({ route }) => route.map((cell) => looksAt(cell, level)));
    const { level, warnings } = planResize(world, { left: 1, top: 2, right: 1, bottom: 1 });
    const reportOn = (quest) => {
      const { solution, ...report } = checkQuest(quest);
      return [report, solution.map(({ action, entity }) => [action, entity])];
    };
    expect([reportOn(level), warnings, pointsOf(level)]).toEqual([reportOn(world), [], pointsOf(world)]);
    const keyless = (quest) =>
      checkQuest({ ...quest, entities: quest.entities.filter(({ kind }) => kind !== 'key') });
    expect(keyless(level).noKillRoute).toBe('no');
  });

  test('keeps a point in the next room by its tile', () => {
    const patrol = {
      speed: 1,
      points: [
        [18, 5],
        [-3, 5],
      ],
    };
    const world = worldOf(
      [
        [1, 0],
        [-1, 0],
      ],
      [{ kind: 'creature', at: [8, 5], patrol }],
    );
    expect(planResize(world, { ...NONE, right: 2 }).level.entities[1].patrol.points).toEqual([
      [20, 5],
      [-5, 5],
    ]);
  });

  test('opens no way round a door that reaches the edge', () => {
    const rows = ['TTTT', 'T...', 'TTT.', 'T...', 'TTTT'];
    const entities = [
      { id: 'player', kind: 'player', room: [0, 0], at: [1, 1], speed: 5, health: 6 },
      { id: 'door', kind: 'door', room: [0, 0], at: [3, 2], colour: 'red' },
      { id: 'goal', kind: 'goal', room: [0, 0], at: [1, 3] },
    ];
    const blank = worldOf([]);
    const world = { ...blank, roomSize: [4, 5], rooms: [{ ...blank.rooms[0], rows }], entities };
    expect(checkQuest(planResize(world, { ...NONE, right: 2 }).level).noKillRoute).toBe('no');
  });
});

describe('warps', () => {
  const branches = [{ when: [], pages: [], effects: [{ type: 'warp', to: 'warp-2' }], choices: [] }];
  const linked = [
    { id: 'warp-1', kind: 'warp', at: [6, 2], to: 'warp-2' },
    { id: 'warp-2', kind: 'warp', at: [7, 2], to: 'warp-1' },
    { id: 'guide', kind: 'person', at: [8, 2], branches, patrol: { speed: 1, points: [[9, 2]] } },
  ];

  test('still lead to what is cut and pasted, and a person takes their patrol along', () => {
    openToSelect(worldOf([], linked));
    drag([9, 3], [7, 2]);
    run('cut');
    moveTo([7, 8]);
    run('paste');
    expect(currentLevel().entities.slice(2)).toMatchObject([
      { id: 'warp-2', at: [7, 8] },
      { id: 'guide', patrol: { points: [[9, 8]] } },
    ]);
  });

  test('that are copied together lead to each other', () => {
    openToSelect(worldOf([], linked));
    drag([5, 2], [8, 2]);
    run('duplicate');
    expect(currentLevel().entities.slice(4)).toMatchObject([
      { id: 'warp-3', to: 'warp-4' },
      { id: 'warp-4', to: 'warp-3' },
      { branches: [{ effects: [{ to: 'warp-4' }] }] },
    ]);
  });

  test('do not lead to a newcomer that took the id of what was deleted', () => {
    openToSelect(worldOf([], linked));
    drag([7, 2]);
    run('delete');
    choose('warp');
    drag([2, 2]);
    expect(whatIsAt([2, 2])).toMatchObject([{ id: 'warp-3' }]);
  });
});
