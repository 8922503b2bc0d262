// A world's tokens, art, works and warps, through the real commands and tools.
import { checkQuest, passagesOf, readQuest } from '@pocket-arcade/core';
import { exportLevel } from '@pocket-arcade/levels';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { takeUpThing } from '../src/commands/hand.ts';
import { addDrawings, deleteItem } from '../src/commands/kit.ts';
import { selectedClip, paste } from '../src/commands/selection.ts';
import { makeInterior, pickTarget } from '../src/commands/warps.ts';
import { withTile } from '../src/document/art.ts';
import { boardOf, thingAt } from '../src/document/board-of.ts';
import { readClip, writeClip } from '../src/document/clip.ts';
import { createThing, withChanged } from '../src/document/edits.ts';
import { renamed } from '../src/document/kit.ts';
import { planResize } from '../src/document/resize.ts';
import { loadLessons } from '../src/document/templates.ts';
import { currentLevel, edit, retype, useDocument } from '../src/state/document.ts';
import { useView } from '../src/state/view.ts';
import { blankDrawing } from '../src/studio/pixels.ts';
import { drag, open, run, said, worldOf } from './hands.ts';
import { BAKERY } from './bakery.ts';

const whatIsAt = (cell) => thingAt(currentLevel(), cell)?.what;
const problemsOf = (quest) => checkQuest(quest).problems.map(({ message }) => message);
const steps = () => useDocument.getState().history.past.length;

function put(kind, fields, cell) {
  takeUpThing(createThing(kind, fields));
  drag(cell);
}

function copyFrom(world, from, to) {
  open(world);
  run('select');
  drag(from, to);
  return readClip(writeClip(selectedClip()));
}

test.each([
  ['token', 0, 'bun'],
  ['look', 0, 'crumb'],
  ['look', 1, 'slate'],
  ['work', 0, 'menu'],
])('a %s is renamed everywhere at once, in one step, whatever is typed on the way', (sort, index, name) => {
  open(BAKERY);
  for (const typed of ['cat', 'catch', 'catch 22'])
    retype((quest) => renamed(quest, sort, index, typed), 'name');
  expect(JSON.stringify(currentLevel())).toBe(JSON.stringify(BAKERY).replaceAll(`"${name}"`, '"catch 22"'));
  expect(steps()).toBe(1);
});

test.each([
  ['token', 0, 'Deleted “bun” | That leaves “Ada”, the bun and the goal without “bun”.'],
  ['look', 0, 'Deleted “crumb” | That leaves the token “bun” without “crumb”.'],
  ['look', 1, 'Deleted “slate” | That leaves 2 tiles without “slate”.'],
  ['work', 0, 'Deleted “The menu” | That leaves “Ada” and the easel without “menu”.'],
])('deleting a %s says what used it', (sort, index, words) => {
  open(BAKERY);
  deleteItem(sort, index);
  expect([said(), currentLevel().rooms]).toEqual([words, BAKERY.rooms]);
});

test('erasing, deleting or cutting off where a warp leads is announced', () => {
  for (const remove of [
    () => (run('eraser'), drag([12, 9])),
    () => (run('select'), drag([12, 9]), run('delete')),
  ]) {
    open(BAKERY);
    remove();
    expect(said()).toContain('That leaves “Ada” and the doorway leading nowhere.');
  }
  expect(planResize(BAKERY, { left: 0, top: 0, right: -4, bottom: 0 }).warnings.join()).toContain(
    'leading nowhere',
  );
});

describe('a clip', () => {
  test('brings what it uses to another world, once, and leads nowhere rather than to a stranger', () => {
    const clip = copyFrom(BAKERY, [4, 1], [9, 3]);
    open(worldOf([], [{ id: 'back-door', kind: 'heart', at: [1, 1] }]));
    paste(clip, [4, 1]);
    expect(said()).toBe(
      'It brought 1 token, 2 drawings and 1 work | It left “Ada” and the doorway leading nowhere',
    );
    paste(clip, [4, 7]);
    const { tokens, art, works } = BAKERY;
    expect(currentLevel()).toMatchObject({ version: 2, tokens, art, works });
    expect(whatIsAt([8, 2]).to).toBe('');
    run('undo', 'undo');
    expect(currentLevel().art).toBeUndefined();
  });

  test("leaves another world's drawings of the same names as they are", () => {
    const clip = copyFrom(BAKERY, [4, 1], [9, 3]);
    const art = [blankDrawing('crumb', 'thing'), blankDrawing('slate', 'tile')];
    open(worldOf([], [], { art }));
    paste(clip, [4, 1]);
    expect(currentLevel()).toMatchObject({
      art: [...art, { name: 'crumb 2' }, { name: 'slate 2' }],
      tokens: [{ look: 'crumb 2' }],
    });
    expect(boardOf(currentLevel()).stackAt([4, 1])).toMatchObject([{ look: 'slate 2', blocksMove: true }]);
  });

  test('that comes home brings no older copy of what has been redrawn since', () => {
    const clip = copyFrom(BAKERY, [4, 1], [9, 3]);
    edit({ ...BAKERY, art: BAKERY.art.with(0, blankDrawing('crumb', 'thing')) });
    paste(clip, [4, 5]);
    expect([currentLevel().art.length, whatIsAt([8, 6]).to]).toEqual([2, 'back-door']);
  });
});

test('an item makes its token, and as many can be carried as lie about or are asked for', () => {
  open(worldOf([]));
  for (const x of [5, 6, 7]) put('item', { token: 'coin' }, [x, 2]);
  expect(currentLevel().tokens).toEqual([{ name: 'coin', most: 3, look: 'coin', secret: false }]);
  const last = thingAt(currentLevel(), [7, 2]);
  edit(
    withChanged(currentLevel(), {
      ...last,
      what: { ...last.what, when: [{ type: 'has', token: 'coin', count: 7 }] },
    }),
  );
  expect(currentLevel().tokens[0].most).toBe(7);
  run('undo', 'undo', 'undo', 'undo');
  expect(currentLevel()).toEqual(worldOf([]));
});

test('the brush follows its drawing through a new name and new flags, and is put down when that goes', () => {
  open(worldOf([]));
  addDrawings(currentLevel(), [blankDrawing('hedge', 'tile')]);
  drag([5, 5]);
  expect(boardOf(currentLevel()).stackAt([5, 5])).toMatchObject([{ look: 'hedge' }]);
  edit(withTile(renamed(currentLevel(), 'look', 0, 'box'), 'box', { blocksMove: true }));
  expect(useView.getState().brush).toMatchObject([{ name: 'box', look: 'box', blocksMove: true }]);
  deleteItem('look', 0);
  expect(useView.getState().brush).toMatchObject([{ look: 'rock' }]);
});

describe('a doorway', () => {
  test('that is pointed at a wall opens it, and leads both ways, in one step', () => {
    open(worldOf([[1, 0]]));
    put('warp', {}, [5, 0]);
    pickTarget(whatIsAt([5, 0]));
    drag([20, 0]);
    const [near, far] = [whatIsAt([5, 0]), whatIsAt([20, 0])];
    expect([near.to, far.to, far.look, steps()]).toEqual([far.id, near.id, 'doorway', 2]);
    expect([said(), boardOf(currentLevel()).stackAt([5, 0])]).toEqual(['Its far end replaced 1 tile', []]);
  });

  test.each([
    [16, 12],
    [11, 9],
    [7, 8],
    [5, 5],
    [40, 30],
  ])('gets a room of %i × %i that is closed, and can be entered and left', (width, height) => {
    const rows = Array.from({ length: height }, (_, y) =>
      y % (height - 1) ? `T${'.'.repeat(width - 2)}T` : 'T'.repeat(width),
    );
    const entities = [{ id: 'me', kind: 'player', room: [0, 0], at: [2, 2] }];
    open(readQuest({ ...worldOf([]), roomSize: [width, height], rooms: [{ at: [0, 0], rows }], entities }));
    for (const cell of [
      [1, 1],
      [3, 1],
    ]) {
      put('warp', {}, cell);
      makeInterior(currentLevel(), whatIsAt(cell));
      const [x, y] = boardOf(currentLevel()).things().at(-1).cell;
      put('item', { token: 'coin' }, [x, y - 1]);
    }
    put('goal', { when: [{ type: 'has', token: 'coin', count: 2 }] }, [2, 3]);
    expect(checkQuest(currentLevel())).toMatchObject({ problems: [], ending: 'yes' });
  });
});

test('a large thing is selected by any of its picture', () => {
  const art = [{ name: 'hall', kind: 'thing', inks: {}, frames: [Array(64).fill('.'.repeat(80))] }];
  open(worldOf([], [{ id: 'hall', kind: 'thing', look: 'hall', at: [8, 6] }], { art }));
  run('select');
  const selectedFrom = (cell) => (drag(cell), useView.getState().selection?.id);
  expect(
    [
      [6, 3],
      [5, 3],
      [10, 6],
      [8, 7],
    ].map(selectedFrom),
  ).toEqual(['hall', undefined, 'hall', undefined]);
});

test('the world that teaches has a clean check, shows every idea, and is as the editor saves it', async () => {
  const lessons = await loadLessons();
  const { entities, rooms, art } = lessons;
  const passages = entities.flatMap(passagesOf);
  const pages = passages.flatMap((passage) => passage.pages);
  expect([problemsOf(lessons), checkQuest(lessons).ending]).toEqual([[], 'yes']);
  expect(
    rooms.filter(
      ({ at }) => !entities.some(({ kind, room }) => kind === 'sign' && room.join() === at.join()),
    ),
  ).toEqual([]);
  const ideas = {
    gate: entities.some(({ footing, when }) => footing === 'solid' && when),
    bridge: entities.some(({ footing, when }) => footing === 'bridge' && when),
    choice: passages.some(({ choices }) => choices?.length > 1),
    switch: passages.some((passage) => passage.pages.length === 0 && passage.effects.length > 0),
    interior: rooms.some(({ area }) => area === 'house'),
    art: ['figure', 'joining', 'thing'].every((kind) => art.some((drawing) => drawing.kind === kind)),
    link: pages.some(({ link }) => link),
    work: pages.some(({ work }) => work),
    ending: entities.some(({ ending }) => ending),
  };
  expect(Object.keys(ideas).filter((idea) => !ideas[idea])).toEqual([]);
  expect(exportLevel(lessons).text).toBe(
    readFileSync(new URL('../src/levels/first-light.json', import.meta.url), 'utf8'),
  );
});
