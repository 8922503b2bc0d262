// What stands in the streets. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { INK } from './inks.ts';
import { BEAM, LANTERN, PLANKS, awning, masonry, pair, roof, shadow } from './kit.ts';
import {
  arch,
  block,
  grounded,
  outlined,
  oval,
  peak,
  pile,
  reinked,
  symmetric,
  times,
  type Layer,
} from './shapes.ts';

const COBBLES = `
  QQqqpqqqqpQqqqqp
  qqqqpqqqqpqqqqqp
  qqqppqqqppqqqqpp
  pppppppppppppppp
  qpQqqqqpqqqpQQqq
  qpqqqqqpqqqpqqqq
  ppqqqqppqqppqqqq
  pppppppppppppppp`;

/** A joining tile, whose stones thin out at its edges to show the earth that it is laid on. */
export function paving(): Frame {
  const patch = (size: number): Frame =>
    block(size, size, COBBLES, (y) => {
      const fromEdge = Math.min(y, size - 1 - y);
      return fromEdge < 4 ? size / 2 : fromEdge < 6 ? 6 : y & 4 ? 3 : 5;
    });
  const corners = block(16, 16, COBBLES, (y) => (y < 4 || y > 11 ? 4 : 0));
  return [...patch(16).map((row, y) => row + (corners[y] ?? '')), ...patch(32)];
}

export function lamp(): Frame {
  const post = outlined([block(2, 17, 'ts')], ['.ts. utss utss'], ['utss', 0, 14]);
  return pile([oval(20, 20, INK.glow), 0, 14], [grounded(pile([post], [LANTERN, 0, 18]), 10)]);
}

const FLAG = `
  66666
  66665
  .665.
  .665.
  ..5..`;
const FLAG_INKS = ['rR', 'yY', 'CB', 'wW', 'fF'];

/** It hangs between the lamps that stand three cells to each side. */
export function bunting(): Frame[] {
  const heightAt = (across: number): number => 16 + Math.round((across * across) / 280);
  const line = times(46, (step): Layer => ['mm', 2 * step - 45, heightAt(2 * step - 45) + 5]);
  return times(2, (frame) =>
    pile(
      ...line,
      ...times(11, (index): Layer => {
        const flag = reinked(FLAG, '65', FLAG_INKS[index % FLAG_INKS.length] ?? '');
        const blown =
          (index + frame) % 2 ? flag : flag.map((row, y) => (y > 1 ? `.${row.slice(0, 4)}` : row));
        return [blown, 8 * index - 40, heightAt(8 * index - 40)];
      }),
    ),
  );
}

/** The numbers are water, along which the foam runs. */
const JETS = `
  ...........21
  ........132.3
  .......2...12
  ......3.....1
  ......1.....3
  .....2.......
  .....3.......
  .............
  ...1.........
  ..2..........
  ..3..........
  .1...........
  .2...........
  .3...........
  .1...........
  .2...........
  131..........
  .2...........`;

export function fountain(): Frame[] {
  const basin = pile(
    [grounded(outlined([oval(44, 20, 'uuuuut')], [oval(44, 20, 'v'), 0, 5]), 44)],
    [oval(38, 16, 't'), 0, 10],
    [oval(36, 14, 'BBBBBBBBB BBCCBBBBB B'), 0, 10],
    [oval(16, 6, 'C'), 0, 13],
    [outlined([block(4, 10, 'vvut')], [block(8, 2, 'v t')]), 0, 14],
    [
      outlined([oval(16, 8, 'u')], [oval(20, 6, 'v'), 0, 3], [oval(16, 4, 'C'), 0, 4], ['yY ly yY yY', 0, 6]),
      0,
      22,
    ],
  );
  return ['DCC', 'CDC', 'CCD'].map((inks) => pile([basin], [reinked(symmetric(JETS), '123', inks), 0, 17]));
}

export function rainbow(): Frame {
  return pile(
    ...'PydCF.'
      .split('')
      .map((ink, band): Layer => [arch(60 - 4 * band, 30 - 2 * band, ink === '.' ? 'x' : ink), 0, 20]),
  ).map((row) => row.replaceAll('x', '.'));
}

export function well(): Frame {
  return grounded(
    pile(
      [outlined([oval(20, 14, masonry())], [oval(20, 10, 'Q'), 0, 7], [oval(14, 6, 's'), 0, 9])],
      ...pair(outlined([block(2, 14, 'on')]), 9, 10),
      ['..o.. ..o.. .ttt. tCCCt .onm. .onm.', 0, 16],
      [roof(26, 9, 0.4), 0, 23],
    ),
    24,
  );
}

const WARES = ['.P.. PrR. rRRm', '.l.. lyY. yYYm', '.e.. edc. dccm', '.f.w fFdW cdcd'];

export function stall(first: number): Frame {
  const trays = times(3, (index): Layer => [
    block(11, 6, WARES[(first + index) % WARES.length] ?? ''),
    12 * index - 12,
    10,
  ]);
  return grounded(
    pile(
      [shadow(38, 24)],
      ...pair(outlined([block(2, 26, 'on')]), 18, 0),
      [outlined([block(38, 15, 'm')], [block(38, 8, PLANKS)], ...trays, [block(40, 3, BEAM), 0, 7])],
      [awning(44, 9), 0, 23],
    ),
    44,
  );
}

export function bench(): Frame {
  return grounded(
    outlined(...pair(block(2, 12, 'ts'), 8, 0), [block(22, 10, 'o n . o n m o o o n'), 0, 3]),
    24,
  );
}

export function pillarBox(): Frame {
  return grounded(
    outlined(
      [arch(10, 17, 'rPrrrrrrRR', 4)],
      [block(12, 2, 'P R'), 0, 12],
      ['kkkkkk ...... .wwww. .wWWw.', 0, 6],
      [block(10, 2, 's')],
    ),
    14,
  );
}

export function boat(): Frame[] {
  const hull = (width: number, height: number, texture: string): Frame =>
    arch(width, height, texture, height).toReversed();
  const sail = peak(36, 24, 'w w w w w 6 6', 0.75).map((row) => row.slice(18));
  const whole = outlined(
    [hull(40, 11, 'm n n m o o 5 6 6 6 6')],
    [oval(40, 8, 'o'), 0, 7],
    [oval(34, 4, 'mmmmmmmmnn'), 0, 9],
    [block(2, 31, 'on'), -3, 9],
    [sail, 7, 15],
    ['..rrr rrrrR ..RRR', -6, 37],
  );
  return [0, 0, 1, 1].map((bob) => pile([oval(40, 6, 'CDDCC')], [whole, 0, 2 - bob]));
}

/** Puffs that rise from a chimney whose top is `height` above the foot. */
export function smoke(height: number): Frame[] {
  return times(4, (frame) =>
    pile(
      ...times(3, (puff): Layer => {
        const age = 4 * puff + frame;
        const size = age < 3 || age > 9 ? 4 : 6;
        return [
          oval(size + (age > 5 ? 2 : 0), size, age > 8 ? 'W' : 'w'),
          (age * age) >> 4,
          height + 2 * age - 2,
        ];
      }),
      [INK.clear, 16, height + 26],
    ),
  );
}
