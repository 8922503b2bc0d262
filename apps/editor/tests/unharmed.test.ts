// Whatever an edit removes was selected, pointed at or announced, and undo restores it with the selection.
import { generateMaze, standardLegend } from '@pocket-arcade/core';
import { readLevel } from '@pocket-arcade/levels';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { nudgeSelection } from '../src/commands/moving.ts';
import { COMMANDS } from '../src/commands/table.ts';
import { boardOf } from '../src/document/board-of.ts';
import { cellsIn, isInside, reflections, spanning, widened } from '../src/document/cells.ts';
import { clearArea } from '../src/document/clip.ts';
import { createThing, kindOfThing } from '../src/document/edits.ts';
import { undone } from '../src/document/history.ts';
import { nameOfThing } from '../src/document/names.ts';
import { planResize } from '../src/document/resize.ts';
import { areaOf } from '../src/document/selection.ts';
import { currentLevel, edit, editAndSelect, useDocument } from '../src/state/document.ts';
import { cancel, moveTo } from '../src/state/gesture.ts';
import { notify, setView, useView } from '../src/state/view.ts';
import { press } from '../src/tools/press.ts';
import { drag, open, run, said, worldOf } from './hands.ts';

const KINDS = ['key', 'door', 'creature', 'sign', 'warp', 'person'];
const crowd = Array.from({ length: 60 }, (_, index) => ({
  kind: KINDS[index % KINDS.length],
  room: [Math.floor(index / 40), 0],
  at: [1 + ((index * 5) % 14), 1 + ((index * 3) % 10)],
}));
const STORY = { peaceful: true, intro: 'Once', tokens: [{ name: 'pie', most: 1, look: '', secret: false }] };
const LEVELS = [
  generateMaze({ seed: 1, width: 21, height: 15 }),
  worldOf([], crowd.slice(0, 40)),
  worldOf(
    [
      [1, 0],
      [0, 1],
    ],
    crowd,
    STORY,
  ),
];

const TOOLS = ['select', 'pencil', 'line', 'rectangle', 'fill', 'eraser', 'picker', 'patrol', 'rooms', 'pan'];
const EDITS = Object.keys(COMMANDS).filter(
  (name) => COMMANDS[name].group === 'Edit' && !/undo|redo/.test(name),
);
const MOVES = ['flipAcross', 'flipDown', 'rotate'];

const cell = fc.tuple(fc.integer({ min: -2, max: 22 }), fc.integer({ min: -2, max: 16 }));
const path = fc.array(cell, { minLength: 1, maxLength: 3 });
const step = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]);
const side = fc.integer({ min: -4, max: 1 });
const act = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const actions = fc.oneof(
  {
    weight: 6,
    arbitrary: act('command', { name: fc.constantFrom(...EDITS, 'rotate', 'paste'), at: fc.option(cell) }),
  },
  { weight: 3, arbitrary: act('gesture', { tool: fc.constant('select'), path }) },
  { weight: 3, arbitrary: act('gesture', { tool: fc.constantFrom(...TOOLS), path }) },
  {
    weight: 2,
    arbitrary: act('shove', {
      by: fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })),
    }),
  },
  act('select', { index: fc.nat(60) }),
  act('place', { kind: fc.constantFrom('door', 'key', 'player', 'creature', 'kitty'), path }),
  act('command', {
    name: fc.constantFrom('mirrorAcross', 'filled', 'selectAll', ...TOOLS),
    at: fc.option(cell),
  }),
  act('nudge', { step }),
  act('pinch', { path }),
  act('resize', { growth: fc.record({ left: side, top: side, right: side, bottom: side }) }),
  act('travel', { name: fc.constantFrom('undo', 'redo') }),
);

const view = useView.getState;
const lookAt = (level, at) =>
  boardOf(level)
    .stackAt(at)
    .map(({ look }) => look)
    .join();
const tiledIn = (level, area) => cellsIn(area).filter((at) => lookAt(level, at));
const tileCountOf = (level) => tiledIn(level, boardOf(level).bounds).length;
const selectedNow = () => areaOf(currentLevel(), view().selection);
const tilesNamed = () => Number(/(\d+) (tile|hedge)/.exec(said())?.[1] ?? 0);
const nowhere = () => false;

/** Makes a gesture with the tool in hand. */
function gesture(cells) {
  const { tool, mirror, notice } = view();
  const level = currentLevel();
  const board = boardOf(level);
  const [first] = cells;
  const isCarrying = tool === 'select' && view().selection?.type === 'area' && isInside(selectedNow(), first);
  drag(...cells);
  if (notice?.request) return {};
  if (tool === 'rooms') return { isRearranging: board.areaAt(first) !== null };
  if (tool === 'select' || tool === 'place') {
    const landed = (isCarrying || view().selection?.type === 'thing') && selectedNow();
    return { isMoving: isCarrying, isPointedAt: (at) => landed && isInside(landed, at) };
  }
  const boxes = cells.flatMap((from) => cells.map((to) => spanning(from, to)));
  const isCovered = (at) =>
    tool === 'fill'
      ? isInside(board.areaAt(first) ?? spanning(first, first), at) &&
        lookAt(level, at) === lookAt(level, first)
      : boxes.some((box) => isInside(box, at));
  const isDrawing = !['picker', 'patrol', 'pan'].includes(tool);
  return {
    isErasing: tool === 'eraser',
    isPointedAt: (at) => isDrawing && reflections(at, board.areaAt(at), mirror).some(isCovered),
  };
}

/** What is done before an action is watched, as it changes no level. */
function prepare({ type, tool, kind, at, index }) {
  if (tool && view().tool !== tool) run(tool);
  if (type === 'shove' || type === 'select') run('select');
  if (type === 'place') setView({ tool: 'place', thing: createThing(kind, { colour: 'red' }) });
  if (type === 'command' && at) moveTo(at);
  if (type === 'command' && !at) setView({ isPointing: false });
  const things = boardOf(currentLevel()).things();
  if (type === 'select' && things.length > 0) drag(things[index % things.length].cell);
  if (!view().notice?.request) setView({ notice: null });
}

/** Does an action, and says what whoever did it was aiming at. */
function perform(action) {
  const selected = selectedNow();
  const type = view().selection?.type;
  switch (action.type) {
    case 'command':
      run(action.name);
      return {
        isClearing: ['cut', 'delete'].includes(action.name),
        isMoving: MOVES.includes(action.name) && type === 'area',
      };
    case 'gesture':
    case 'place':
      return gesture(action.path);
    case 'shove':
      return selected
        ? gesture([
            [selected.x, selected.y],
            [selected.x + action.by[0], selected.y + action.by[1]],
          ])
        : {};
    case 'nudge':
      nudgeSelection(action.step);
      return {
        isMoving: type === 'area',
        isRearranging: type === 'room',
        isPointedAt: (at) => isInside(selectedNow(), at),
      };
    case 'pinch':
      press(action.path[0]);
      for (const at of action.path) moveTo(at);
      cancel();
      return { isOnlyLooking: true };
    case 'resize': {
      const { level, warnings } = planResize(currentLevel(), action.growth);
      editAndSelect({ level, selection: null });
      notify('note', warnings.join(' '));
      return { isRearranging: true };
    }
    default:
      return {};
  }
}

function checkTiles(before, after, selected, aim) {
  const { isPointedAt = nowhere, isMoving, isClearing, isRearranging } = aim;
  const isReshaped = boardOf(before).bounds.width !== boardOf(after).bounds.width && isMoving;
  if (isRearranging || isReshaped) {
    expect(tileCountOf(before) - tileCountOf(after), 'tiles lost unannounced').toBeLessThanOrEqual(
      tilesNamed(),
    );
    return;
  }
  const isChosen = (at) => (isMoving || isClearing) && isInside(selected, at);
  const lost = tiledIn(before, boardOf(before).bounds).filter(
    (at) => lookAt(before, at) !== lookAt(after, at) && !isChosen(at) && !isPointedAt(at),
  );
  expect(lost.length, 'tiles lost unannounced').toBeLessThanOrEqual(tilesNamed());
  if (!isMoving) return;
  const landed = selectedNow();
  const doors = boardOf(after)
    .things()
    .filter((thing) => kindOfThing(thing) === 'door' && isInside(landed, thing.cell));
  const arrived = new Set([...tiledIn(after, landed), ...doors.map((door) => door.cell)].map(String)).size;
  expect(arrived, 'tiles lost on the way').toBeGreaterThanOrEqual(tiledIn(before, selected).length);
}

function checkThings(before, after, selection, { isPointedAt = nowhere, isClearing, isErasing }) {
  const kept = new Set(
    boardOf(after)
      .things()
      .map(({ id }) => id),
  );
  for (const thing of boardOf(before)
    .things()
    .filter(({ id }) => !kept.has(id))) {
    const isSelected =
      selection?.type === 'thing'
        ? selection.id === thing.id
        : selection && kindOfThing(thing) !== 'player' && isInside(areaOf(before, selection), thing.cell);
    if ((isClearing && isSelected) || (isErasing && isPointedAt(thing.cell))) continue;
    expect(said().toLowerCase(), 'a thing lost unannounced').toContain(nameOfThing(thing).toLowerCase());
  }
}

function checkUndo(before, selection) {
  const [after, selectionAfter] = [currentLevel(), view().selection];
  run('undo');
  expect(currentLevel() === before && view().selection === selection, 'not undone whole').toBe(true);
  run('redo');
  expect(currentLevel() === after && view().selection === selectionAfter, 'not redone whole').toBe(true);
}

const EDITED_FIELDS = ['rows', 'kitty', 'bear', 'granny', 'roomSize', 'rooms', 'legend', 'entities'];
const otherFieldsOf = (level) => Object.entries(level).filter(([name]) => !EDITED_FIELDS.includes(name));

function checkAction(action) {
  if (action.type === 'travel') return run(action.name);
  prepare(action);
  const [before, selected, { selection, tool, brush }] = [currentLevel(), selectedNow(), view()];
  const aim = perform(action);
  const after = currentLevel();
  if (aim.isOnlyLooking) expect([after === before, view()]).toMatchObject([true, { selection, tool, brush }]);
  if (after === before) return;
  checkTiles(before, after, selected, aim);
  checkThings(before, after, selection, aim);
  checkUndo(before, selection);
  expect(otherFieldsOf(after)).toEqual(otherFieldsOf(before));
  expect(boardOf(after).areas()).not.toEqual([]);
}

const anyLevel = fc.nat(LEVELS.length - 1);
const nothingIsDestroyedUnseen = fc.property(
  anyLevel,
  anyLevel,
  fc.array(actions, { minLength: 8, maxLength: 20 }),
  (source, target, all) => {
    open(LEVELS[source]);
    run('select');
    drag([0, 0], [6, 3]);
    run('copy');
    open(LEVELS[target]);
    setView({ brush: [standardLegend()['~']] });
    for (const action of all) checkAction(action);
    // This throws for a level that is no longer well formed.
    readLevel(currentLevel());
  },
);

const RUNS = { seed: 17, numRuns: 400 };

afterEach(() => vi.restoreAllMocks());

test('whatever an edit removes was selected, pointed at or announced, and undo restores it with the selection', async () => {
  await fc.assert(nothingIsDestroyedUnseen, RUNS);
});

const { rotate, paste, duplicate } = Object.fromEntries(
  Object.entries(COMMANDS).map(([name, command]) => [name, command.run]),
);
const silently = (command) => () => (command(), setView({ notice: null }));

test.each([
  ['turns onto other tiles without a word', 'rotate', silently(rotate), 'lost unannounced'],
  ['pastes over things without a word', 'paste', silently(paste), 'lost unannounced'],
  ['duplicates over them', 'duplicate', silently(duplicate), 'lost unannounced'],
  [
    'deletes a cell too far',
    'delete',
    () => edit(clearArea(currentLevel(), widened(selectedNow(), 1))),
    'lost unannounced',
  ],
  [
    'loses what it flips',
    'flipDown',
    () => edit(clearArea(currentLevel(), selectedNow())),
    'lost on the way',
  ],
  [
    'leaves the selection behind',
    'undo',
    () => useDocument.setState(({ history }) => ({ history: undone(history) })),
    'not undone whole',
  ],
])('and that fails for an editor that %s', async (_, name, careless, complaint) => {
  vi.spyOn(COMMANDS[name], 'run').mockImplementation(careless);
  await expect(async () =>
    fc.assert(nothingIsDestroyedUnseen, { ...RUNS, endOnFailure: true }),
  ).rejects.toMatchObject({
    cause: { message: expect.stringContaining(complaint) },
  });
});
