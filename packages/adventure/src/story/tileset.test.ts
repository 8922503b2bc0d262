import { createAtlas, standardLegend } from '@pocket-arcade/core';
import { CLEAR } from '@pocket-arcade/stage';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layLand, showsAt } from '../art/land.ts';
import { layOn } from '../art/mosaic.ts';
import { createTileset } from './tileset.ts';

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];
const square = (mark, side = 16) => Array(side).fill(mark.repeat(side));
const tile = (name, inks, ...frames) => ({ name, kind: 'tile', inks, frames });

/** Rooms side by side. The marks 1 and 2 have the looks "one" and "two". */
function worldOf(art, rooms, area = 'meadow') {
  const own = (look) => ({ name: look, look, blocksMove: false, blocksSight: false });
  const quest = {
    roomSize: [rooms[0][0][0].length, rooms[0][0].length],
    background: null,
    legend: { ...standardLegend(), 1: own('one'), 2: own('two') },
    rooms: rooms.map(([rows, ...layers], x) => ({ at: [x, 0], area, background: null, rows, layers })),
    art,
  };
  const atlas = createAtlas(quest);
  return { quest, atlas, tileset: createTileset(quest, atlas) };
}

function laid({ quest, atlas, tileset }, dress = {}, cells = {}) {
  const area = {
    x: 0,
    y: 0,
    width: quest.roomSize[0] * quest.rooms.length,
    height: quest.roomSize[1],
    ...cells,
  };
  const [width, height] = [16 * area.width, 16 * area.height];
  const data = new Uint8ClampedArray(4 * width * height);
  const lay = layOn({ width, height, data });
  const inks = new Set();
  const plots = layLand(
    (sprite, palette, x, y) => {
      for (const ink of new Set(sprite.inks)) if (!(ink in palette)) inks.add(ink);
      lay(sprite, palette, x, y);
    },
    quest,
    atlas,
    area,
    { drain: 0, tileset, ...dress },
  );
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return { data: Buffer.from(data), plots, at, colourless: [...inks] };
}

test('own tiles are laid in layers over the ground, in any ink', () => {
  const art = [
    tile('one', { '.': '#FF0000' }, square('.')),
    tile('two', { 水: '#0000ff80' }, ['水水', '水?']),
  ];
  const { at } = laid(worldOf(art, [[['12'], ['2.']]]));
  expect([at(0, 0), at(1, 1)]).toEqual([[127, 0, 128], RED]);
  expect(at(30, 15)).toEqual(laid(worldOf([], [[['.?']]])).at(30, 15));
});

test('a tile may have a colour for every pixel', () => {
  const marks = Array.from({ length: 256 }, (_, index) => String.fromCharCode(0x100 + index));
  const inks = Object.fromEntries(
    marks.map((mark, index) => [mark, `#0102${index.toString(16).padStart(2, '0')}`]),
  );
  const { at } = laid(worldOf([tile('one', inks, marks.join('').match(/.{16}/g))], [[['1']]]));
  expect(marks.map((_, index) => at(index % 16, index >> 4)[2])).toEqual(marks.map((_, index) => index));
});

test('a joining tile takes each quarter by its neighbours, across rooms too', () => {
  // The blue of each of the 24 quarters is its number.
  const markOf = (quarter) => String.fromCharCode(65 + quarter);
  const quarters = Array.from({ length: 24 }, (_, quarter) => quarter);
  const inks = Object.fromEntries(
    quarters.map((each) => [markOf(each), `#0000${each.toString(16).padStart(2, '0')}`]),
  );
  const rows = Array.from({ length: 48 }, (_, y) =>
    [0, 1, 2, 3].map((x) => markOf(4 * (y >> 3) + x).repeat(8)).join(''),
  );
  const world = worldOf(
    [{ name: 'one', kind: 'joining', inks, frames: [rows] }],
    [[['....', '..11', '..11', '....', '.1..', '....']], [['....', '1...', '11..', '1...', '....', '....']]],
  );
  const { at } = laid(world);
  const cell = (x, y) =>
    [0, 1, 2, 3].map((corner) => at(16 * x + 8 * (corner % 2), 16 * y + 8 * (corner >> 1))[2]);
  expect(cell(1, 4)).toEqual([0, 1, 4, 5]);
  expect(cell(2, 1)).toEqual([8, 9, 12, 13]);
  expect(cell(2, 2)).toEqual([16, 17, 20, 21]);
  expect(cell(3, 1)).toEqual([10, 9, 14, 13]);
  expect(cell(4, 2)).toEqual([18, 3, 6, 7]);
  expect(cell(5, 2)).toEqual([10, 11, 22, 23]);
});

test('frames take turns, and a screenful repeats once all of its tiles have', () => {
  const inks = { r: '#ff0000', b: '#0000ff' };
  const [red, blue] = [square('r'), square('b')];
  const world = worldOf([tile('one', inks, red, blue), tile('two', inks, red, red, blue)], [[['12']]]);
  expect([0, 1, 2].map((beat) => [0, 16].map((x) => laid(world, { beat }).at(x, 0)))).toEqual([
    [RED, RED],
    [BLUE, RED],
    [RED, BLUE],
  ]);
  expect(world.tileset.beatsOf(laid(world).plots)).toBe(6);
});

test('own tiles drain as the ground does', () => {
  const world = worldOf([tile('one', { r: '#478a57' }, square('r'))], [[['1?']]]);
  const ground = { ...world, quest: { ...world.quest, background: '#478a57' } };
  for (const drain of [0.6, 1]) {
    const { at } = laid(ground, { drain });
    expect(at(0, 0)).not.toEqual([0x47, 0x8a, 0x57]);
    expect(Array.from({ length: 256 }, (_, index) => at(16 + (index % 16), index >> 4))).toContainEqual(
      at(0, 0),
    );
  }
});

test("a drawing takes a built-in look's place, with none of its light or leaves", () => {
  const art = ['torch', 'bush'].map((name) => tile(name, { r: '#ff0000' }, square('r')));
  const world = worldOf(art, [[['!%T']]]);
  const { at } = laid(world);
  expect([at(8, 8), at(20, 8)]).toEqual([RED, RED]);
  const shows = (name, x) => showsAt(name, world.atlas, x, 0, { drain: 0, tileset: world.tileset });
  expect([shows('torch', 0), shows('bush', 1), shows('tree', 2)]).toEqual([false, false, true]);
});

test('a tileset changes nothing in a world that has no use for it', () => {
  const marks = Object.keys(standardLegend()).join('');
  for (const area of ['meadow', 'marsh', 'keep']) {
    const world = worldOf([], [[[marks, marks]]], area);
    expect(Buffer.compare(laid(world).data, laid(world, { tileset: undefined }).data)).toBe(0);
  }
});

test('a house has a colour for every ink, and is the same however it is cut up', () => {
  const marks = Object.keys(standardLegend()).join('');
  const rows = [
    'RRRRBBBB'.repeat(4),
    'RWRRBWBB'.repeat(4),
    '.'.repeat(32),
    marks.padEnd(32, '.'),
    'RW.BB.RR'.repeat(4),
    '.'.repeat(32),
  ];
  const world = worldOf([], [[rows]], 'house');
  const whole = laid(world, { beat: 1 });
  expect(whole.colourless).toEqual([CLEAR]);
  const strips = rows.map((_, y) => laid(world, { beat: 1 }, { y, height: 1 }).data);
  expect(Buffer.compare(Buffer.concat(strips), whole.data)).toBe(0);
});

test('no drawing, however ragged, leaves a hole in the land', async () => {
  const frames = fc.array(
    fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '.', ' ', '😀'), maxLength: 60, size: 'max' }), {
      maxLength: 60,
    }),
    { maxLength: 3 },
  );
  const drawing = fc.record({
    name: fc.constantFrom('one', 'water', 'window', 'constructor', ''),
    kind: fc.constantFrom('tile', 'joining', 'figure', 'thing'),
    inks: fc.constantFrom({}, { a: '#102030', ' ': '#ffffff40' }),
    frames,
  });
  await fc.assert(
    fc.property(
      fc.array(drawing, { maxLength: 4 }),
      fc.constantFrom('meadow', 'house'),
      fc.nat(9),
      (art, area, beat) => {
        const { data } = laid(worldOf(art, [[['1~=', 'RW2']]], area), { beat });
        return data.every((value, index) => index % 4 < 3 || value === 255);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
