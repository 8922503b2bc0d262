// Whatever an edit removes was selected, pointed at or announced, and undo restores it with the selection.
import { DRAWING_KINDS, generateMaze, standardLegend } from '@pocket-arcade/core';
import { readLevel } from '@pocket-arcade/levels';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { addDrawings, deleteItem } from '../src/commands/kit.ts';
import { nudgeSelection } from '../src/commands/moving.ts';
import { COMMANDS } from '../src/commands/table.ts';
import { makeInterior, pickTarget } from '../src/commands/warps.ts';
import { boardOf } from '../src/document/board-of.ts';
import { cellsIn, isInside, reflections, spanning, widened } from '../src/document/cells.ts';
import { clearArea } from '../src/document/clip.ts';
import { createThing, kindOfThing, withChanged } from '../src/document/edits.ts';
import { undone } from '../src/document/history.ts';
import { KIT_SORTS, isBuiltIn, namesIn, renamed, withReplaced } from '../src/document/kit.ts';
import { nameOfThing } from '../src/document/names.ts';
import { isWayThrough } from '../src/document/quest-board.ts';
import { referencesOf } from '../src/document/references.ts';
import { planResize } from '../src/document/resize.ts';
import { areaOf } from '../src/document/selection.ts';
import { currentLevel, edit, editAndSelect, useDocument } from '../src/state/document.ts';
import { cancel, moveTo } from '../src/state/gesture.ts';
import { notify, setView, useView } from '../src/state/view.ts';
import { blankDrawing } from '../src/studio/pixels.ts';
import { stroked } from '../src/studio/strokes.ts';
import { press } from '../src/tools/press.ts';
import { BAKERY } from './bakery.ts';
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
  BAKERY,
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
  act('place', { kind: fc.constantFrom('person', 'thing', 'item', 'warp', 'landmark'), path }),
  {
    weight: 3,
    arbitrary: act('story', {
      name: fc.constantFrom('rename', 'discard', 'begin', 'paint', 'write', 'lead', 'house'),
      sort: fc.constantFrom(...KIT_SORTS),
      turn: fc.nat(60),
      path,
    }),
  },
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

/** What the inspector, the script and the studio do to a world. */
function tell({ name, sort, turn, path: cells }) {
  const quest = currentLevel();
  if (!quest.entities) return {};
  const index = turn % (namesIn(quest, name === 'paint' ? 'look' : sort).length || 1);
  const anyOf = (kind) => {
    const all = boardOf(quest)
      .things()
      .filter((thing) => kindOfThing(thing) === kind);
    return all[turn % all.length];
  };
  const [warp, person, drawing] = [anyOf('warp'), anyOf('person'), quest.art?.[index]];
  if (name === 'rename') edit(renamed(quest, sort, index, `${namesIn(quest, sort).join('')}!`.slice(-60)));
  if (name === 'discard') deleteItem(sort, index);
  if (name === 'begin')
    addDrawings(quest, [blankDrawing('slate', DRAWING_KINDS[turn % DRAWING_KINDS.length])]);
  if (name === 'paint' && drawing) {
    const stroke = { tool: 'pencil', colour: '#123456', mirror: {}, facing: 'frames', frame: 0, path: cells };
    edit(withReplaced(quest, 'look', index, stroked(drawing, stroke)));
  }
  if (name === 'write' && person) {
    const effects = [
      { type: 'give', token: quest.tokens?.[0].name ?? 'red key', count: 1 + turn },
      { type: 'warp', to: (warp ?? person).id },
    ];
    edit(withChanged(quest, { ...person, what: { ...person.what, branches: [{ pages: ['Hi'], effects }] } }));
  }
  if (name === 'house' && warp) makeInterior(quest, warp.what);
  if (name === 'lead' && warp) {
    pickTarget(warp.what);
    drag(cells[0]);
  }
  return { isRenaming: name === 'rename', isDiscarding: name === 'discard' };
}

/** What is done before an action is watched, as it changes no level. */
function prepare({ type, name, tool, kind, at, index }) {
  // A new drawing goes into the hand, and so changes the tool.
  if (name === 'begin') run('pencil');
  if (tool && view().tool !== tool) run(tool);
  if (type === 'shove' || type === 'select') run('select');
  if (type === 'place')
    setView({ tool: 'place', thing: createThing(kind, { colour: 'red', token: 'coin' }) });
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
    case 'story':
      return tell(action);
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
  const { isPointedAt = nowhere, isMoving, isClearing, isRearranging, isRenaming } = aim;
  if (isRenaming) return expect(after.rooms).toBe(before.rooms);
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
    .filter((thing) => isWayThrough(thing.what) && isInside(landed, thing.cell));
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

/** For each entity, the references that name nothing. */
function looseEndsOf(quest) {
  const ids = quest.entities.map(({ id }) => id);
  const isLoose = ({ sort, name }) =>
    sort === 'entity' ? !ids.includes(name) : !isBuiltIn(sort, name) && !namesIn(quest, sort).includes(name);
  return new Map(quest.entities.map((entity) => [entity.id, referencesOf(entity).filter(isLoose)]));
}

function checkStory(before, after, { isRenaming, isDiscarding }) {
  if (!before.entities) return;
  const [were, are] = [looseEndsOf(before), looseEndsOf(after)];
  const wasLoose = ({ name }) => [...were.values()].flat().some((each) => each.name === name);
  for (const [id, ends] of are) {
    // A clip may have been cut from where an end was loose already, but none leaves its kit behind.
    for (const { sort, name } of ends.filter(
      (end) => !wasLoose(end) && (were.has(id) || end.sort !== 'entity'),
    ))
      expect(said(), 'a reference broken unannounced').toContain(
        sort === 'entity' ? 'leading nowhere' : name,
      );
  }
  for (const sort of KIT_SORTS) {
    const lost = namesIn(before, sort).filter((name) => !namesIn(after, sort).includes(name));
    if (isRenaming) expect(namesIn(after, sort)).toHaveLength(namesIn(before, sort).length);
    else if (lost.length > 0) expect(isDiscarding && said(), 'kit lost unannounced').toContain('Deleted');
  }
}

function checkUndo(before, selection) {
  const [after, selectionAfter] = [currentLevel(), view().selection];
  run('undo');
  expect(currentLevel() === before && view().selection === selection, 'not undone whole').toBe(true);
  run('redo');
  expect(currentLevel() === after && view().selection === selectionAfter, 'not redone whole').toBe(true);
}

const EDITED_FIELDS = [
  'rows',
  'kitty',
  'bear',
  'granny',
  'roomSize',
  'rooms',
  'legend',
  'entities',
  'version',
  'tokens',
  'art',
  'works',
];
const otherFieldsOf = (level) => Object.entries(level).filter(([name]) => !EDITED_FIELDS.includes(name));

/** It is well formed, and claims the version that it needs. */
function checkForm(level) {
  expect(readLevel(level)).toEqual(level);
}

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
  checkStory(before, after, aim);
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
    drag([0, 0], LEVELS[source] === BAKERY ? [9, 3] : [6, 3]);
    run('copy');
    open(LEVELS[target]);
    setView({ brush: [standardLegend()['~']] });
    for (const action of all) checkAction(action);
    checkForm(currentLevel());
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
  ['strands a warp without a word', 'delete', silently(COMMANDS.delete.run), 'broken unannounced'],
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
