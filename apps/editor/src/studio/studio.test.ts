import { LARGEST_DRAWING } from '@pocket-arcade/core';
import { STOCK_LOOKS, stockDrawing } from '@pocket-arcade/mercy-quest/painters';
import { describe, expect, test } from 'vitest';
import { loadLessons } from '../document/templates.ts';
import { MARKS, allFramesOf, blankDrawing, evened, resized, sizeOf } from './pixels.ts';
import { cutSheet, cuttingLike, guessCutting } from './sheet.ts';
import { stroked } from './strokes.ts';

const [RED, BLUE] = ['#ff0000', '#0000ff'];
const thing = (...frames) => ({
  name: 'it',
  kind: 'thing',
  inks: { r: RED },
  frames: frames.map((rows) => rows.split(' ')),
});
const PLAIN = { colour: BLUE, mirror: {}, facing: 'frames', frame: 0, isThrough: false };
const rowsAfter = (drawing, stroke) =>
  stroked(drawing, { ...PLAIN, ...stroke }).frames.map((frame) => frame.join(' '));
const coloursOf = (drawing) =>
  allFramesOf(drawing).map((frame) => frame.map((row) => row.split('').map((mark) => drawing.inks[mark])));

describe('a stroke', () => {
  test.each([
    [
      'pencil',
      '.... .... ....',
      [
        [0, 0],
        [2, 2],
      ],
      {},
      'a... .a.. ..a.',
    ],
    [
      'pencil',
      '.... .... ....',
      [
        [-5, 0],
        [0, 0],
      ],
      { across: true, down: true },
      'a..a .... a..a',
    ],
    [
      'eraser',
      'rrr rrr',
      [
        [0, 1],
        [1, 1],
      ],
      {},
      'rrr ..r',
    ],
    ['fill', '.r. r.. ...', [[2, 2]], {}, '.ra raa aaa'],
    [
      'rectangle',
      '... ... ...',
      [
        [0, 0],
        [1, 0],
        [2, 2],
      ],
      {},
      'aaa a.a aaa',
    ],
    [
      'shift',
      'r.. ...',
      [
        [1, 0],
        [0, 1],
      ],
      {},
      '... ..r',
    ],
  ])('of the %s changes %s', (tool, before, path, mirror, after) => {
    expect(rowsAfter(thing(before), { tool, path, mirror })).toEqual([after]);
  });

  test('keeps to its frame, unless it goes through them all or changes a colour, which leaves no spare ink', () => {
    const drawing = thing('r.', '.r');
    expect(rowsAfter(drawing, { tool: 'pencil', path: [[1, 0]] })).toEqual(['ra', '.r']);
    expect(rowsAfter(drawing, { tool: 'pencil', path: [[1, 0]], isThrough: true })).toEqual(['ra', '.a']);
    expect(stroked(drawing, { ...PLAIN, tool: 'recolour', path: [[0, 0]] })).toEqual({
      ...thing('a.', '.a'),
      inks: { a: BLUE },
    });
  });

  test('that changes nothing is no edit, and one colour too many is refused', () => {
    const drawing = thing('r.');
    expect(
      stroked(drawing, {
        ...PLAIN,
        tool: 'pencil',
        colour: RED,
        path: [
          [0, 0],
          [-4, 0],
        ],
      }),
    ).toBe(drawing);
    const full = { ...thing(MARKS), inks: Object.fromEntries(MARKS.split('').map((mark) => [mark, RED])) };
    expect(stroked(full, { ...PLAIN, tool: 'pencil', path: [[0, 0]] })).toBeNull();
  });
});

test("a file's ragged drawing, whose dot is an ink, looks the same once it is evened", () => {
  const odd = { ...thing('. .r?', 'r'), inks: { '.': BLUE, r: RED } };
  expect(evened(odd)).toMatchObject({
    inks: { a: BLUE, r: RED },
    frames: [
      ['a..', 'ar.'],
      ['...', '.r.'],
    ],
  });
});

test('a thing grows round the place where it stands, and comes back whole by any steps', () => {
  expect(resized(thing('rr'), { width: 4, height: 2 }).frames).toEqual([['....', '.rr.']]);
  const sizes = [5, 8, 3, 2].map((width) => ({ width, height: width - 1 }));
  expect(sizes.reduce(resized, thing('r.'))).toEqual(thing('r.'));
});

/** A picture of frames in rows, enlarged, and perhaps on a backdrop. */
function sheetOf(drawing, rows, scale = 1, backdrop = 0) {
  const size = sizeOf(drawing);
  const [width, height] = [scale * size.width * rows[0].length, scale * size.height * rows.length];
  const colours = new Uint32Array(width * height).map((_, index) => {
    const [x, y] = [Math.floor((index % width) / scale), Math.floor(index / width / scale)];
    const frame = rows[Math.floor(y / size.height)][Math.floor(x / size.width)];
    const colour = drawing.inks[frame[y % size.height][x % size.width]];
    return colour ? Number.parseInt(colour.slice(1).padEnd(8, 'f'), 16) : backdrop;
  });
  return { width, height, colours };
}

const cut = (pixels, kind, changes) => cutSheet(pixels, { ...guessCutting(pixels, kind), ...changes }, 'it');
const noise = (width, height, many) => ({
  width,
  height,
  colours: new Uint32Array(width * height).map((_, index) => (((index * 7) % many) << 8) | 0xff),
});

describe('a sheet', () => {
  test.each(STOCK_LOOKS)(
    'of the %s, enlarged on a backdrop or none, comes back as it was with no setting changed',
    (look) => {
      const stock = stockDrawing(look);
      const { width, height } = sizeOf(stock);
      const drawing = resized(stock, { width: width + 2, height: height + 1 });
      const rows = [drawing.frames, drawing.up, drawing.side].filter(Boolean);
      for (const [scale, backdrop] of [
        [3, 0],
        [4, 0xff00ffff],
      ]) {
        const read = cut(sheetOf(drawing, rows, scale, backdrop));
        expect(read.map((each) => [each.kind, coloursOf(each).join()])).toEqual([
          [drawing.kind, coloursOf(drawing).join()],
        ]);
      }
    },
  );

  test('whose frames touch is cut where they repeat, and one that comes back from elsewhere as it was', async () => {
    const [robot] = (await loadLessons()).art;
    const pixels = sheetOf(robot, [robot.frames, robot.up, robot.side], 4);
    expect(coloursOf(cut(pixels)[0])).toEqual(coloursOf(robot));
    const blocks = { ...thing('rr rr', 'r. ..'), kind: 'figure', side: [['.r', '..']] };
    const own = sheetOf(blocks, [blocks.frames, [...blocks.side, ['..', '..']]]);
    expect(coloursOf(cutSheet(own, cuttingLike(own, blocks), '')[0])).toEqual(coloursOf(blocks));
  });

  test('of tiles is a drawing each, and a plain tile is not taken for an enlarged pixel', () => {
    expect(cut(noise(48, 32, 5)).map((tile) => [tile.kind, sizeOf(tile)])).toEqual(
      Array(6).fill(['tile', { width: 16, height: 16 }]),
    );
    expect(cut(noise(16, 16, 1))).toMatchObject([{ frames: [Array(16).fill('a'.repeat(16))] }]);
    expect(cut(noise(64, 16, 5), 'tile')[0].frames).toHaveLength(4);
  });

  test('whose figure faces left is mirrored to face right', () => {
    const drawing = thing('r.', 'rr');
    const pixels = sheetOf(drawing, [[drawing.frames[1]], [drawing.frames[0]]]);
    expect(cut(pixels, 'figure', { width: 2, height: 1, rows: ['down', 'left'] })).toMatchObject([
      { frames: [['aa']], side: [['.a']] },
    ]);
  });

  test.each([
    [
      noise(200, 150, 9),
      'thing',
      {},
      `frames of 200 × 150 are too large, as a thing is ${LARGEST_DRAWING.thing.join(' × ')}`,
    ],
    [noise(64, 64, 500), 'thing', {}, `It has 500 colours, and a drawing has ${MARKS.length} at most`],
    [noise(20, 16, 9), 'tile', {}, 'do not divide into tiles of 16 × 16'],
    [noise(160, 16, 9), 'tile', { isSeparate: false }, 'That makes 10 frames'],
    [noise(512, 512, 9), 'tile', {}, 'That makes 1024 pieces'],
    [sheetOf(blankDrawing('', 'thing'), [blankDrawing('', 'thing').frames]), 'thing', {}, 'wholly clear'],
  ])('that no drawing can hold gets a sentence (%#)', (pixels, kind, changes, sentence) => {
    expect(() => cut(pixels, kind, changes)).toThrow(sentence);
  });
});
