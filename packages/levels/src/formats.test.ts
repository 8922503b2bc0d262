import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LevelError, createMaze, exportLevel, formatsFor, importLevel, readMaze } from './index.ts';

const sampleText = readFileSync(`${import.meta.dirname}/samples/maze-v1.json`, 'utf8');
const sample = JSON.parse(sampleText);
const read = (text, settings) => importLevel(text, { fileName: 'file', ...settings }).level;

/** Any well-formed maze. Its figures stand on free paths, or are unplaced. */
const mazes = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
  .chain(([width, height]) =>
    fc.record({
      name: fc.string({ unit: 'grapheme' }),
      rows: fc.array(fc.string({ unit: fc.constantFrom('#', '.'), minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
      places: fc.uniqueArray(fc.tuple(fc.nat(width), fc.nat(height)), {
        minLength: 3,
        maxLength: 3,
        selector: String,
      }),
    }),
  )
  .map(({ name, rows, places }) => {
    const [kitty, bear, granny] = places.map(([x, y]) => (rows[y]?.[x] === '.' ? [x, y] : null));
    return { ...createMaze(name, rows), kitty, bear, granny };
  });

test('a file of version 1 opens whole and saves unchanged', () => {
  expect(read(sampleText)).toEqual(sample);
  expect(exportLevel(read(sampleText)).text).toBe(sampleText);
});

test.each(formatsFor(sample))(
  'any maze comes back from %s, less only what the export named',
  async (format) => {
    await fc.assert(
      fc.property(mazes, (maze) => {
        const { text, notes } = exportLevel(maze, format);
        const expected = { ...maze };
        if (notes.some((note) => note.startsWith('The name'))) expected.name = 'file';
        if (notes.some((note) => note.startsWith('The figures')))
          Object.assign(expected, { kitty: null, bear: null, granny: null });
        const isScrap = notes.some((note) => note.startsWith('A single cell'));
        const outcome = () => {
          try {
            return read(new TextEncoder().encode(text));
          } catch (error) {
            return error.message;
          }
        };
        expect(isScrap && maze.rows.join('').length > 1).toBe(false);
        expect(outcome()).toEqual(
          isScrap ? 'file: line 1: This is too little to be a maze: it is a single row or column.' : expected,
        );
      }),
      { seed: 1, numRuns: 600 },
    );
  },
);

test.each(formatsFor(sample))(
  'a damaged %s file gives a well-formed maze or a refusal that names it',
  async (format) => {
    const damage = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.string({ maxLength: 4, unit: fc.constantFrom(...'[]{}",:;#-+|1e9 \n<'.split('')) }),
    );
    await fc.assert(
      fc.property(mazes, damage, (maze, [at, removed, added]) => {
        const { text } = exportLevel(maze, format);
        const start = at % text.length;
        let outcome;
        try {
          outcome = readMaze(read(text.slice(0, start) + added + text.slice(start + removed))).format;
        } catch (error) {
          outcome = error instanceof LevelError && error.message;
        }
        expect(outcome).toMatch(
          /^pocket-arcade\/maze$|^file: (?![^]*(undefined|Cannot read|is not a function|Invalid array))/,
        );
      }),
      { seed: 2, numRuns: 800 },
    );
  },
);

test('an export names a figure that a cell cannot hold', () => {
  expect(exportLevel({ ...sample, bear: [0, 0] }, 'ascii').notes).toContain(
    'The Bear is left out: the cell at 0, 0 is not a free path.',
  );
});

test('the JSON Schema takes what the reader takes', async () => {
  const fits = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(`${import.meta.dirname}/../schemas/maze.schema.json`, 'utf8')),
  );
  await fc.assert(
    fc.property(mazes, (maze) => fits(maze)),
    { seed: 3 },
  );
  for (const change of [
    { version: 2 },
    { rows: [] },
    { rows: ['#x'] },
    { kitty: [1] },
    { bear: [0.5, 1] },
    { name: 3 },
  ]) {
    expect(fits({ ...sample, ...change })).toBe(false);
    expect(() => readMaze({ ...sample, ...change })).toThrow(Object.keys(change)[0]);
  }
});

describe('a maze as people write it', () => {
  const expected = { rows: ['#####', '#...#', '#.#.#', '#####'], kitty: [1, 1], granny: [3, 2], bear: null };

  test.each([
    ['S and E', '#####\n#S  #\n# #E#\n#####'],
    ['s and e, CRLF and a BOM', '\uFEFF#####\r\n#s..#\r\n#.#e#\r\n#####\r\n'],
    ['A and B', '█████\n█A  █\n█ █B█\n█████\n'],
    [
      'S and G, a title, a size and empty lines',
      '# My maze\n5 4\n\n#####\n\n#S  #  \n# #G#\n#####\n\nMade by hand\n',
    ],
    ['ones and zeros', '11111\n1S001\n101E1\n11111'],
    ['CSV with trailing commas', '1,1,1,1,1,\n1,S,0,0,1,\n1,0,1,F,1,\n1,1,1,1,1,\n'],
    [
      'semicolons, a title and empty rows',
      'Level one;;;;\n;;;;\n1;1;1;1;1\n1;s;0;0;1\n;;;;\n1;0;1,0;e;1\n1;1;1;1;1\n',
    ],
    [
      'tabs and booleans',
      'TRUE\tTRUE\tTRUE\tTRUE\tTRUE\nTRUE\tS\tFALSE\tFALSE\tTRUE\nTRUE\tFALSE\tTRUE\tE\tTRUE\nTRUE\tTRUE\tTRUE\tTRUE\tTRUE',
    ],
    ['spaces between numbers', '1 1  1 1 1\n1 S -1 -1 1\n1 -1 1 E 1\n1 1 1 1 1'],
    ['blank cells for paths', 'x,x,x,x,x\nx,S,,,x\nx,,x,E,x\nx,x,x,x,x'],
    ["pandas's heading and index", ',0,1,2,3,4\n0,1,1,1,1,1\n1,1,S,0,0,1\n2,1,0,1,E,1\n3,1,1,1,1,1'],
    [
      'pasted JavaScript',
      "// my [first] maze\nconst maze = [\n [1,1,1,1,1], // top ]\n [1,'S',0,0,1],\n [true,false,1,'E',1],\n [1,1,1,1,1,],\n];\nlet at = [1, 1];",
    ],
    ['a Markdown paste with an empty column', '```csv\n1,1,,1,1,1\n1,S,,0,0,1\n1,0,,1,E,1\n1,1,,1,1,1\n```'],
    ['our JSON under a title', `My maze\n\n${JSON.stringify({ ...sample, ...expected })}`],
    ['an array of strings', '["#####", "#S..#", "#.#E#", "#####"]'],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject(expected);
  });

  test('ragged rows are filled out with path, and are never trimmed', () => {
    expect(read('####\n  #\n#\n####').rows).toEqual(['####', '..#.', '#...', '####']);
  });

  test.each([
    '+--+--+\n|S    |\n+--+  +\n| E   |\n+--+--+',
    'o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n',
    '+-----+\n|S    |\n+--+  +\n|E    |\n+-----+',
  ])('posts become blocks: %#', (text) => {
    expect(read(text)).toMatchObject({
      rows: ['#####', '#...#', '###.#', '#...#', '#####'],
      kitty: [1, 1],
      granny: [1, 3],
    });
  });

  test('a file that does not say what is wall names the choices, and takes an answer', () => {
    expect(() => read('7,7,7\n2,7,2')).toThrow('file: The file does not say which value is wall.');
    expect(read('7,7,7\n2,7,2', { wall: '2' }).rows).toEqual(['...', '#.#']);
    expect(read('**o\no**', { wall: '*' }).rows).toEqual(['##.', '.##']);
  });

  test('what was not understood is named', () => {
    expect(importLevel('####\n#GG$\n####').notes).toEqual([
      'These were read as path: "G" (2, first at 1, 1), "$" (1, first at 3, 1).',
    ]);
  });
});

test.each([
  ['an empty file', ' \n', 'file: The file is empty.'],
  ['Latin-1', Buffer.from('Ros\xE9\n###\n#.#', 'latin1'), 'file: The file is not UTF-8 text.'],
  [
    'prose',
    'Dear reader,\nthis is a letter.',
    'file: line 1: This is no kind of level that can be read: "Dear reader,".',
  ],
  ['other JSON', '{ "name": "a package" }', 'neither one of our levels nor a Tiled map'],
  ['truncated JSON', sampleText.slice(0, 100), 'file: line 6, column 14: The file ends too soon'],
  [
    'a newer version',
    JSON.stringify({ ...sample, version: 2, rows: 5 }),
    'file: maze.version is 2, which is newer than the version 1',
  ],
  [
    'a short row',
    JSON.stringify({ ...sample, rows: ['###', '#.'] }),
    'file: maze.rows.1 has 2 cells, but the first row has 3.',
  ],
  ['a stray character', JSON.stringify({ ...sample, rows: ['#o#'] }), 'file: maze.rows.0 has "o" at x = 1'],
  ['a truncated CSV', '1,1,1\n1,0,1\n1,1', 'file: line 3: This row has 2 cells, but line 1 has 3.'],
  ['a CSV cut after a comma', '1,1,1\n1,0,1\n1,1,', 'file: line 3: This row ends before the others do.'],
  ['a truncated array', '[[1,1],\n[1,', 'file: line 2, column 4: The file ends too soon'],
  [
    'code in an array',
    'const maze = [[1, process.exit()]]',
    "file: line 1, column 19: There is an invalid character 'p'.",
  ],
  ['a flat array', '[1, 0, 1]', 'file: row 1: A maze is an array of rows'],
  [
    'truncated posts',
    '+--+--+\n|     |\n+--+  +\n|   ',
    'file: line 4: The maze does not end with a whole row of posts',
  ],
  ['words among the rows', '###\nhello\n###', 'file: line 2:'],
  ['too wide a drawing', '#'.repeat(1025), 'past the limit of 1024 × 1024 cells'],
  ['too tall a table', '1,0\n'.repeat(1025), 'past the limit of 1024 × 1024 cells'],
  ['too long an array', `[[${'1,'.repeat(1_100_000)}]]`, 'past the limit of 1024 × 1024 cells'],
  ['too large a file', new Uint8Array(33 * 1024 * 1024), 'file: The file is past the limit of 32 MB.'],
])('%s is refused with its place and cause', (_, content, message) => {
  expect(() => read(content)).toThrow(message);
});
