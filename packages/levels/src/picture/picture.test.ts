import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportLevel, generateMaze, importLevel } from '../index.ts';

const maze = generateMaze({ seed: 3, width: 15, height: 11 });
const RING = ['#####', '#...#', '#.#.#', '#...#', '#####'];
const read = (bytes) => importLevel(bytes, { fileName: 'maze.png' });

function chunk(type, bytes) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(bytes), Buffer.alloc(4)]);
  whole.writeUInt32BE(bytes.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** `inks` gives each character's samples. */
function png(
  rows,
  { inks = { '#': [0], '.': [255] }, type = 0, depth = 8, chunks = [], size, spare = 0 } = {},
) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, 0]);
  header.writeUInt32BE(size ?? rows[0].length);
  header.writeUInt32BE(size ?? rows.length, 4);
  const data = rows.flatMap((row) => {
    const bits = row.replaceAll(/./g, (ink) =>
      inks[ink].map((sample) => sample.toString(2).padStart(depth, '0')).join(''),
    );
    return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
  });
  const packed = deflateSync(Buffer.concat([Buffer.from(data), Buffer.alloc(spare)]));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...chunks,
    chunk('IDAT', packed),
    chunk('IEND', []),
  ]);
}

/** Makes each row and column as many pixels as `size` says of its place. */
const scaled = (rows, size) =>
  rows.flatMap((row, y) => Array(size(y)).fill(row.replaceAll(/./g, (cell, x) => cell.repeat(size(x)))));
const framed = (rows, margin) => {
  const wide = rows.map((row) => '.'.repeat(margin) + row + '.'.repeat(margin));
  const blank = Array(margin).fill('.'.repeat(wide[0].length));
  return [...blank, ...wide, ...blank];
};

test.each([1, 2, 7])('a maze of %i pixels a cell reads the same, with or without a margin', (side) => {
  const rows = scaled(maze.rows, () => side);
  expect(read(png(rows))).toMatchObject({ level: { name: 'maze', rows: maze.rows }, notes: [] });
  expect(read(png(framed(rows, 5)))).toMatchObject({
    level: { rows: maze.rows },
    notes: ['The margin round the walls was left out.'],
  });
});

test.each([
  ['one bit', { depth: 1, inks: { '#': [0], '.': [1] } }],
  ['sixteen bits', { depth: 16, inks: { '#': [900], '.': [60_000] } }],
  [
    'a palette',
    {
      type: 3,
      depth: 2,
      inks: { '#': [2], '.': [0] },
      chunks: [chunk('PLTE', [250, 240, 200, 0, 0, 0, 20, 90, 40])],
    },
  ],
  [
    'a palette with a clear black',
    {
      type: 3,
      inks: { '#': [1], '.': [0] },
      chunks: [chunk('PLTE', [0, 0, 0, 0, 0, 0]), chunk('tRNS', [0])],
    },
  ],
  ['colour', { type: 2, inks: { '#': [0, 0, 160], '.': [255, 255, 120] } }],
  ['a clear ground', { type: 6, inks: { '#': [0, 0, 0, 255], '.': [0, 0, 0, 0] } }],
  ['grey on a clear grey', { inks: { '#': [120], '.': [0] }, chunks: [chunk('tRNS', [0, 0])] }],
])('%s', (_, options) => {
  expect(read(png(RING, options)).level.rows).toEqual(RING);
});

test.each([
  [2, 14],
  [3, 10],
  [1, 9],
])('walls of %i pixels between passages of %i are a cell each', (wall, passage) => {
  const rows = ['#.#####', '#...#.#', '###.#.#', '#.....#', '#.###.#', '#.#...#', '#####.#'];
  expect(
    read(
      png(
        framed(
          scaled(rows, (place) => (place % 2 ? passage : wall)),
          3,
        ),
      ),
    ).level.rows,
  ).toEqual(rows);
});

test('a red solution is path', () => {
  const inks = { '#': [0, 0, 0], '.': [255, 255, 255], r: [200, 0, 0] };
  expect(read(png(RING.with(1, '#rrr#'), { type: 2, inks }))).toMatchObject({
    level: { rows: RING },
    notes: ['What is drawn in other colours was read as path.'],
  });
});

const disc = Array.from({ length: 60 }, (_, y) =>
  Array.from({ length: 60 }, (_, x) => (Math.hypot(x - 30, y - 30) < 25 ? '#' : '.')).join(''),
);
const damaged = png(RING);
damaged[damaged.length - 20] ^= 1;

test.each([
  ['a blank', png(['...', '...']), 'no dark walls'],
  ['a logo', png(disc), 'No maze was found in the picture'],
  [
    'a maze that was stretched unevenly',
    png(scaled(maze.rows, (place) => 7 + (place % 3 === 0))),
    'the same whole number of pixels',
  ],
  ['a tileset', exportLevel(maze, 'tiled').companions[0].bytes, 'too many colours'],
  ['a picture that is cut short', png(RING).subarray(0, 50), 'ends too soon'],
  ['a damaged picture', damaged, 'damaged'],
  [
    'a huge picture',
    png(RING, { size: 40_000 }),
    'A picture of 40000 × 40000 pixels is past the limit of 32 MB.',
  ],
  ['more data than pixels', png(RING, { spare: 1e6 }), 'inflates past the limit'],
  ['too few rows', png(RING, { size: 9 }), 'too few rows'],
  ['too many cells', png(Array(3).fill('#.'.repeat(600))), 'past the limit of 1024 × 1024 cells'],
])('%s is refused by cause', (_, bytes, message) => {
  expect(() => read(bytes)).toThrow(message);
});
