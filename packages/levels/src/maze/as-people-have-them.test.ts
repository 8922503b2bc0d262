import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMaze, importLevel } from '../index.ts';

const read = (text, settings) => importLevel(text, { fileName: 'file', ...settings }).level;
const lines = (...all) => all.join('\n');
function refusal(text, settings) {
  try {
    return read(text, settings);
  } catch (error) {
    return error;
  }
}

describe('thin walls', () => {
  const rows = ['#######', '#...#.#', '###.#.#', '#.....#', '#.###.#', '#.#...#', '#######'];

  test.each([
    ['underscores', lines(' _____', '|_  | |', '|  _  |', '|_|___|')],
    ['underscores whose first line lost its space', lines('_____', '|_  | |', '|  _  |', '|_|___|')],
    [
      'underscores with gaps, under a title',
      lines('My maze', '3 x 3', ' _ _ _', '|_  | |', '|  _  |', '|_|_ _|'),
    ],
    ['wide underscores', lines('__________', '|__   |  |', '|   __   |', '|__|_____|')],
    ['box characters', lines('┌───┬─┐', '│   │ │', '├─╴ ╵ │', '│     │', '│ ┌─╴ │', '│ │   │', '└─┴───┘')],
    ['box characters that touch', lines('╔═══╦═╗', '╠═╸ ╹ ║', '║ ╔═╸ ║', '╚═╩═══╝')],
    ['box characters with no space at all', lines('┏━┳┓', '┣╸╹┃', '┃┏╸┃', '┗┻━┛')],
    [
      'dots for posts',
      lines('.--.--.--.', '|     |  |', ':--:  :  :', '|        |', ':  :--:  :', '|  |     |', ':--:--:--:'),
    ],
    [
      'tall cells',
      lines(
        '+--+--+--+',
        ...['|     |  |', '+--+  +  +', '|        |', '+  +--+  +', '|  |     |', '+--+--+--+'].flatMap(
          (row) => (row[0] === '|' ? [row, row] : row),
        ),
      ),
    ],
  ])('%s', (_, text) => {
    for (const wall of [undefined, '_', '|']) expect(read(text, { wall }).rows).toEqual(rows);
  });

  test('any maze comes back from underscores', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }), { minLength: 2, maxLength: 5 }),
        (cells) => {
          const walls = cells.map((row, y) =>
            row.map((bits, x) => ({
              floor: y === cells.length - 1 || bits & 1,
              right: x === 3 || bits & 2 || (x === 0 && y === 0),
            })),
          );
          const drawn = walls.map(
            (row) => `|${row.map(({ floor, right }) => (floor ? '_' : ' ') + (right ? '|' : ' ')).join('')}`,
          );
          const maze = read(lines(' _ _ _ _', ...drawn)).rows;
          expect(
            walls.map((row, y) => row.map((_, x) => maze[2 * y + 2][2 * x + 1] + maze[2 * y + 1][2 * x + 2])),
          ).toEqual(
            walls.map((row) => row.map(({ floor, right }) => (floor ? '#' : '.') + (right ? '#' : '.'))),
          );
        },
      ),
      { seed: 1 },
    );
  });

  test('a post between the others adds no wall that was not drawn', () => {
    expect(read(lines('+---+---+', '|S      |', '+   +-+ |', '|     |E|', '+-------+'))).toMatchObject({
      rows: ['#########', '#.......#', '#...###.#', '#.....#.#', '#########'],
      kitty: [1, 1],
      granny: [7, 3],
    });
  });

  test('letters place figures, also in a gate', () => {
    expect(read(lines(' ___', '|S  |', '|_|E|'))).toMatchObject({
      rows: ['#####', '#...#', '#.#.#', '#.#.#', '#####'],
      kitty: [1, 1],
      granny: [3, 3],
    });
    expect(read(lines('+-S-+---+', '|       |', '+---+-E-+'))).toMatchObject({
      rows: ['#.###', '#...#', '###.#'],
      kitty: [1, 0],
      granny: [3, 2],
    });
  });

  test.each([
    [lines('+--+--+', '|  |  |', '+  +  +', '|   | |', '+--+--+'), 'line 4: The walls do not line up'],
    [
      lines('+--+--+', '|  |  |', '+  +  +', '+--+--+'),
      'line 4: This row of posts has no row of cells above it.',
    ],
    [lines('+-----+', '|S   E|', '+-----+'), 'line 2: One cell holds S and E.'],
    [lines('┌─┬─┐', '│ │ │', '├─┘ │'), 'line 3: The maze does not end with a whole row of posts'],
    [lines(' _____', '|_  | |', '|  _  |'), 'line 3: The maze has no floor'],
    [lines(' _____', '|_  | |', '|  |  |', '|_|___|'), 'line 3: The walls do not line up'],
  ])('a faulty drawing is refused by its line: %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('cells', () => {
  const ring = { rows: ['#####', '#...#', '#####'] };
  const utf16 = Buffer.from('\uFEFF1\t1\t1\t1\t1\r\n1\t0\t0\t0\t1\r\n1\t1\t1\t1\t1\r\n', 'utf16le');

  test.each([
    ['rows in braces', '{1,1,1,1,1},\n{1,0,0,0,1},\n{1,1,1,1,1}\n'],
    [
      'C',
      '#include <stdio.h>\nint maze[3][5] = {\n  {1,1,1,1,1}, // top }\n  {1,0,0,0,1},\n  {1,1,1,1,1}\n};\nint more[] = {1};',
    ],
    [
      'Java',
      "char[][] maze = new char[][] {{'#','#','#','#','#'},{'#',' ',' ',' ','#'},{'#','#','#','#','#'}};",
    ],
    ['strings in braces', '{\n"#####",\n"#   #",\n"#####"\n}'],
    ['rows in brackets, as Python prints them', '[1, 1, 1, 1, 1]\n[1, 0, 0, 0, 1]\n[1, 1, 1, 1, 1]'],
    [
      'Python',
      "maze = np.array([  # it's a ring\n[True,True,True,True,True],\n[True,False,False,False,True],\n[1,1,1,1,1]])",
    ],
    ['words', 'My maze\nwall,wall,wall,wall,wall\nwall,path,path,path,wall\nwall,wall,wall,wall,wall'],
    ['words and spaces', 'Wall Wall Wall Wall Wall\nWall Floor Floor Floor Wall\nWall Wall Wall Wall Wall'],
    ['a space after each cell', '# # # # #\n#       #\n# # # # #'],
    ['emoji', '⬛️⬛️⬛️⬛️⬛️\n⬛️⬜️⬜️⬜️⬛️\n⬛️⬛️⬛️⬛️⬛️'],
    [
      'a Markdown table',
      '| A | B | C | D | E |\n|---|---|---|---|---|\n| 1 | 1 | 1 | 1 | 1 |\n| 1 | 0 | 0 | 0 | 1 |\n| 1 | 1 | 1 | 1 | 1 |',
    ],
    ['wide digits', '１,1,1,1,1\n1,０,0,0,1\n1,1,1,1,1'],
    ['a numbered heading', 'col1,col2,col3,col4,col5\n1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1'],
    ["Excel's Unicode Text", utf16],
    ['UTF-16, big end first', Buffer.from(utf16).swap16()],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject(ring);
  });

  test('blanks among zeros are named', () => {
    expect(importLevel('1,1,,1\n1,,,0\n1,1,,1').notes).toEqual([
      'Empty columns were passed over.',
      'Blank cells were read as path, on line 2.',
    ]);
  });

  test('words may mark the figures', () => {
    expect(read('wall,wall,wall,wall\nstart,path,bear,exit\nwall,wall,wall,wall')).toMatchObject({
      kitty: [0, 1],
      bear: [2, 1],
      granny: [3, 1],
    });
  });

  test.each([
    ['letters', 'WWWWW\nWSOEW\nWOOOW\nWWWWW', 'W'],
    [
      'unknown words',
      'brick,brick,brick,brick,brick\nbrick,S,grass,E,brick\nbrick,grass,grass,grass,brick\nbrick,brick,brick,brick,brick',
      'BRICK',
    ],
    ['tile ids among which 1 is rare', '7,7,7,7,7\n7,S,2,E,7\n7,2,1,2,7\n7,7,7,7,7', '7'],
  ])('%s raise a question that the first choice answers', (_, text, wall) => {
    const { question, message } = refusal(text);
    expect([message, question.setting, question.choices[0]]).toEqual([
      'file: The file does not say which value is wall.',
      'wall',
      { value: wall, label: `"${wall}"`, settings: { wall }, cells: 14 },
    ]);
    expect(read(text, question.choices[0].settings)).toMatchObject({
      rows: ['#####', '#...#', '#...#', '#####'],
      kitty: [1, 1],
    });
  });

  test('a wall that might be another value is offered as a guess, and a sure one is not', () => {
    expect(importLevel('1,1,1\n1,2,2\n1,1,1').guesses).toMatchObject([
      { setting: 'wall', choices: [{ value: '1' }, { value: '2' }] },
    ]);
    expect(importLevel('1,1,1\n1,0,0\n1,1,1').guesses).toEqual([]);
  });

  test('a generated maze reads the same in letters of any kind', () => {
    const { rows } = generateMaze({ seed: 2, width: 15, height: 11 });
    for (const [wall, path] of ['XO', 'wp', 'X ', 'XS'])
      expect(read(rows.join('\n').replaceAll('#', wall).replaceAll('.', path), { wall }).rows).toEqual(rows);
  });
});

test.each([
  [
    'a table of sales',
    'day,sold,price\n2025-03-01,1,2.50\n2025-03-02,4,1.25\n2025-03-03,1,8.00',
    'line 1: The columns have names',
  ],
  [
    'the same under a title',
    'Sales,,\nday,sold,price\n1,1,2\n2,4,1\n3,1,8',
    'line 2: The columns have names',
  ],
  [
    'the same with no heading',
    '2025-03-01,1,2.50\n2025-03-02,4,1.25',
    'line 1: "2025-03-01" is no cell of a maze',
  ],
  ['whole numbers of all sorts', '1,20,300\n2,41,150\n3,17,900', 'hold 9 different values'],
  ["a record of each cell's walls", 'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",0,1,1,0', 'a table of records'],
  ['the same by rows and columns', 'x,y,top,left\n0,0,1,1\n1,0,1,0\n0,1,0,1', 'a table of records'],
  ['a list of points', 'x,y\n0,1\n1,1\n1,0', 'a table of records'],
  ...['1', '10\n', '101', 'hi', '##x'].map((text) => [JSON.stringify(text), text, 'too little to be a maze']),
  [
    'a row that lost its brace',
    '{1,1},\n{1,0},\n1,1}',
    'line 3: This row does not begin as those above it do.',
  ],
  ['rows in braces, cut short', '{1,1},\n{1,0},\n{1,', /line 3, .*The file ends too soon/],
  ['a comment that is never closed', `[[1,0],${'/* '.repeat(80_000)}`, 'The file ends too soon'],
  ['UTF-16 with no mark', Buffer.from('##\n#.', 'utf16le'), 'not UTF-8 text'],
  ['a JPEG', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), 'This is a JPEG picture. Save it as a PNG.'],
  ['a workbook', Buffer.from('PK\x03\x04'), 'Save its grid as CSV'],
  ['too tall a table', '1,0\n'.repeat(4000), 'A table of 4000 rows is past the limit'],
  ['too wide a table', `${'1,'.repeat(2046)}1\n`.repeat(3), 'line 1: A row of 2047 cells is past the limit'],
])('%s is refused by cause', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});
