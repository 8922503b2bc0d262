import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMaze, generateMaze, gridOf, indexOf, readMaze, routeFrom, stepsFrom } from '../../index.ts';
import { LETTERS, MARKS_ABOVE, MARKS_BELOW } from './typeface.ts';

const charactersOf = (strips) => strips.flatMap(([characters]) => Array.from(characters));
const rowsOf = (text, size) => generateMaze({ seed: 1, text, ...size }).rows;
const sizeOf = ({ rows }) => ({ width: rows[0].length, height: rows.length });

function isAvenue(rows, x, y) {
  const isMiddle = (left, top) =>
    [-1, 0, 1].every((down) => rows[top + down]?.slice(left - 1, left + 2) === '...');
  return [-1, 0, 1].some((down) => [-1, 0, 1].some((across) => isMiddle(x + across, y + down)));
}

/** What an onlooker reads: the paths of at least three cells by three, with the rest cut away. */
function avenuesOf(rows) {
  const lines = rows.map((row, y) => row.replaceAll(/./g, (_, x) => (isAvenue(rows, x, y) ? '#' : ' ')));
  const left = Math.min(...lines.map((line) => line.indexOf('#')).filter((x) => x >= 0));
  const cut = lines.map((line) => line.slice(left).trimEnd());
  return cut.slice(cut.findIndex(Boolean), cut.findLastIndex(Boolean) + 1);
}

/** The size that a refusal names, or null if there is none. */
function sizeNeeded(text, size) {
  try {
    rowsOf(text, size);
    return null;
  } catch ({ message }) {
    const [, width, height] = /needs a maze of at least (\d+) × (\d+) cells/.exec(message).map(Number);
    return { width, height };
  }
}

function faultsOf(maze) {
  const grid = gridOf(readMaze(maze));
  const steps = stepsFrom(grid, [indexOf(grid, maze.kitty)]);
  const edge = maze.rows[0] + maze.rows.at(-1) + maze.rows.map((row) => row[0] + row.at(-1)).join('');
  return [
    ...checkMaze(maze).problems.map(({ message }) => message),
    ...(steps.some((count, index) => grid.open[index] && count < 0) ? ['A path is sealed off.'] : []),
    ...(edge.includes('.') ? ['The outer hedge has a gap.'] : []),
  ];
}

describe('a maze that spells words', () => {
  const letter = fc.constantFrom(...charactersOf(LETTERS));
  const mark = fc.constantFrom(...charactersOf([...MARKS_ABOVE, ...MARKS_BELOW]));
  const accented = fc
    .tuple(fc.constantFrom('a', 'I', 'o', 'W'), mark, fc.option(mark))
    .map((parts) => parts.join(''));
  const word = fc
    .array(fc.oneof(letter, letter, accented), { minLength: 1, maxLength: 9 })
    .map((each) => each.join(''));
  const texts = fc
    .array(fc.tuple(word, fc.constantFrom(' ', '\n', '')), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.flat().join(''));

  test('is fair, closed and all connected, for any text and seed, and is no long strip', async () => {
    await fc.assert(
      fc.property(texts, fc.integer(), (text, seed) => {
        const maze = generateMaze({ seed, text });
        const { width, height } = sizeOf(maze);
        expect(faultsOf(maze)).toEqual([]);
        expect(Math.max(width / height, height / width)).toBeLessThan(1.75);
      }),
      { seed: 1, numRuns: 70 },
    );
  });

  test('has the size that is asked for, or names one that will do', async () => {
    const side = fc.integer({ min: 11, max: 170 });
    await fc.assert(
      fc.property(texts, side, side, (text, width, height) => {
        const size = sizeNeeded(text, { width, height }) ?? { width, height };
        const maze = generateMaze({ seed: 1, text, ...size });
        expect([sizeOf(maze), faultsOf(maze)]).toEqual([size, []]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('asks for no cell more than it needs', () => {
    const needed = { width: 47, height: 29 };
    const sizes = [needed, { ...needed, width: 46 }, { ...needed, height: 28 }];
    expect(sizes.map((size) => sizeNeeded('Ada', size))).toEqual([null, needed, needed]);
  });

  test('spells every character by itself, and no two alike but O and 0, and the two dots', () => {
    const mazes = charactersOf(LETTERS).map((text, seed) => generateMaze({ seed, text }));
    const drawings = mazes.map(({ rows }) => avenuesOf(rows).join('\n'));
    const twins = mazes.filter((_, index) => drawings.indexOf(drawings[index]) < index);
    expect(mazes.flatMap(faultsOf)).toEqual([]);
    expect(twins.map(({ name }) => name)).toEqual(['0', '·']);
  });

  test('has broad paths only in its letters', () => {
    const picture = (times, line) => Array.from({ length: times }, () => line);
    for (let seed = 0; seed < 10; seed++) {
      expect(avenuesOf(generateMaze({ seed, text: 'Hi' }).rows)).toEqual([
        ...picture(3, '###   ###   #######'),
        ...picture(3, '###   ###     ###'),
        ...picture(3, '#########     ###'),
        ...picture(3, '###   ###     ###'),
        ...picture(3, '###   ###   #######'),
      ]);
    }
  });

  test.each(['Ada', 'Müller', 'Happy birthday!'])('leads Kitty through the letters of %s', (text) => {
    for (let seed = 0; seed < 10; seed++) {
      const { rows, kitty, granny } = generateMaze({ seed, text });
      const grid = gridOf({ rows });
      const route = routeFrom(grid, stepsFrom(grid, [indexOf(grid, granny)]), indexOf(grid, kitty));
      expect(route.some((index) => isAvenue(rows, index % grid.width, Math.floor(index / grid.width)))).toBe(
        true,
      );
    }
  });

  test('fits a side that is left out, and writes larger where there is room', () => {
    expect(rowsOf('Ada', { width: 60 })[0]).toHaveLength(60);
    expect(rowsOf('Ada', { height: 60 })).toHaveLength(60);
    const large = generateMaze({ seed: 1, text: 'Ö', width: 200, height: 260 });
    expect(avenuesOf(large.rows).length).toBeGreaterThan(80);
    expect(faultsOf(large)).toEqual([]);
  });

  test('is named after the text, on one line', () => {
    expect(generateMaze({ seed: 1, text: '\ufeff  Jose\u0301 \r\n\r\n &\tZoë\n' }).name).toBe('José & Zoë');
  });

  test.each([
    ['josé', 'JOSE\u0301'],
    ['Straße', 'STRASSE'],
    ['søren łð', 'SØREN ŁĐ'],
    ['O’Neil – “Jo”…', 'O\'NEIL - "JO"...'],
    ['I ❤️ u <3💕', 'I ♥ U ♥♥'],
    ['a\u00a0b\r\nc', 'A B\nC'],
  ])('spells %j as %j', (typed, plain) => {
    expect(rowsOf(typed)).toEqual(rowsOf(plain));
  });

  test('spells the letters of the languages that are written in Latin ones', () => {
    const names =
      'Åsa Iñaki Dvořák Győző Ştefan Țiriac Nguyễn Phương Đặng Işıl İpek Ģirts Żaneta Wałęsa Þór Æsa Ħal Əli Ĳs Ŀluc';
    for (const text of names.split(' ')) expect(faultsOf(generateMaze({ seed: 1, text }))).toEqual([]);
  });

  test.each([
    [{ text: 'Ada 李' }, 'A maze cannot spell "李".'],
    [{ text: 'Юля' }, 'A maze cannot spell "Ю".'],
    [{ text: 'Hi 🎂' }, 'A maze cannot spell "🎂".'],
    [{ text: 'a\u0007' }, 'A maze cannot spell the character U+0007.'],
    [{ text: 'x\u0301\u0301\u0301' }, 'A maze cannot spell "x\u0301\u0301\u0301".'],
    [{ text: ' \n' }, 'The text is blank'],
    [{ text: 'é'.repeat(61) }, 'a maze spells up to 60 characters.'],
    [{ text: 'a'.repeat(10_000_000) }, 'a maze spells up to 60 characters.'],
    [{ text: 'a\n'.repeat(7) }, 'The text has 7 lines, and a maze spells up to 6.'],
    [{ text: 7 }, 'text must be text, not 7.'],
    [{ text: 'Ada', width: 31, height: 23 }, '"Ada" needs a maze of at least 47 × 29 cells.'],
    [{ text: 'Ada', height: 2000 }, 'height must be a whole number from 11 to 1024, not 2000.'],
    [{ width: 31 }, 'height is missing.'],
  ])('refuses plan %# with its cause', (plan, message) => {
    expect(() => generateMaze({ seed: 1, ...plan })).toThrow(message);
  });

  test('takes the longest and widest text', () => {
    expect(faultsOf(generateMaze({ seed: 1, text: '♥'.repeat(60) }))).toEqual([]);
  });
});
