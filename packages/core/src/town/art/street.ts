// What stands in the streets. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { inTurn, times } from '../lists.ts';
import { GLOW } from './inks.ts';
import { BEAM, LANTERN, PLANKS, awning } from './kit.ts';
import {
  afloat,
  arch,
  block,
  flipped,
  outlined,
  oval,
  pair,
  peak,
  pile,
  reinked,
  standing,
  type Layer,
} from './shapes.ts';

const COBBLES = `
  pQQQQqqppQQQQqqp
  QqqqqqqpQqqqqqqp
  qqqqqqqpqqqqqqqp
  qqqqqqppqqqqqqqp
  pppppppppqqqqqpp
  QqppQQQQpppppppQ
  qqpQqqqqqqpQQQqq
  qqpqqqqqqqpQqqqq
  qqpqqqqqqqpqqqqq
  qqppqqqqqppqqqqq
  pppppppppppppppp
  QQqqppQQQqppQQQQ
  qqqqpQqqqqqpQqqq
  qqqqpqqqqqqpqqqq
  qqqppqqqqqppqqqq
  pppppppppppppppp`;

const CORNER_INSETS = [4, 2, 1, 1];

/** A joining tile, whose kerb stops short of its edges to show the earth that it is laid on. */
export function paving(): Frame {
  const course = (margin: number, texture: string): Layer[] => {
    const patch = (size: number): Frame =>
      block(size, size, texture, (y) => {
        const depth = Math.min(y, size - 1 - y) - margin;
        return depth < 0 ? size / 2 : margin + (CORNER_INSETS[depth] ?? 0);
      });
    const innerCorners = block(16, 16, texture, (y) => (y < margin || y > 15 - margin ? margin : 0));
    return [[patch(32)], [patch(16), -8, 32], [innerCorners, 8, 32]];
  };
  return pile(...course(2, 'g'), ...course(3, 'Q'), ...course(4, COBBLES));
}

export function lamp(): Frame {
  return pile(
    [oval(20, 20, GLOW), 0, 13],
    [standing([block(2, 18, 'ts')], [block(4, 3, 'utss')], [LANTERN, 0, 18])],
  );
}

const FLAG = `
  66666
  66665
  .665.
  .665.
  ..5..`;
const FLAG_INKS = ['rR', 'yY', 'CB', 'wW', 'fF'];

/** It hangs between the lamps that stand three cells to each side. */
export function bunting(): Frame {
  const heightAt = (across: number): number => 14 + Math.round((across * across) / 280);
  return pile(
    ...times(23, (step): Layer => ['mmmm', 4 * step - 44, heightAt(4 * step - 44) + 5]),
    ...times(11, (step): Layer => [
      reinked(FLAG, '65', inTurn(FLAG_INKS, step)),
      8 * step - 40,
      heightAt(8 * step - 40),
    ]),
  );
}

/** The numbers are water, along which the foam runs. */
const JET = `
  ........321..
  .......1...3.
  ......2.....2
  ......3.....1
  .....1.......
  .....2.......
  .............
  ..31.........
  .12..........
  .23..........
  .31..........
  .12..........
  .23..........
  .31..........
  2123.........
  .31..........`;

export function fountain(): Frame[] {
  const basin = pile(
    [standing([oval(44, 20, 'uuuuut')], [oval(44, 20, 'v'), 0, 5])],
    [oval(38, 16, 't'), 0, 10],
    [oval(36, 14, 'B BBCCBBBBB B'), 0, 10],
    [
      outlined(
        [block(4, 10, 'vvut')],
        [oval(16, 8, 'u'), 0, 8],
        [oval(20, 6, 'v'), 0, 11],
        [oval(16, 4, 'C'), 0, 12],
      ),
      0,
      14,
    ],
    [block(2, 6, 'ly'), 0, 29],
  );
  return ['DCC', 'CDC', 'CCD'].map((inks) => {
    const jet = reinked(JET, '123', inks);
    return pile([basin], [jet, -7, 22], [flipped(jet), 6, 22]);
  });
}

export function rainbow(): Frame {
  const bands = times(6, (band): Layer => [arch(56 - 4 * band, 28 - 2 * band, 'PyeCFx'.charAt(band)), 0, 2]);
  return reinked(pile(...bands), 'x', '.');
}

const WARES = ['.P.. PrR. rRRm', '.l.. lyY. yYYm', '.e.. edc. dccm', '.w.. wfF. fFFm'];

export function stall(variant: number): Frame {
  const trays = times(3, (tray): Layer => [
    block(11, 6, inTurn(WARES, 2 * variant + tray)),
    12 * tray - 12,
    10,
  ]);
  return pile(
    [
      standing(...pair(block(2, 26, 'on'), 18), [block(38, 15, 'm')], [block(38, 8, PLANKS)], ...trays, [
        block(40, 3, BEAM),
        0,
        7,
      ]),
    ],
    [awning(44, 8), 0, 24],
  );
}

export function bench(): Frame {
  return standing(...pair(block(2, 12, 'ts'), 8), [block(22, 10, 'o n . o n m o o o n'), 0, 3]);
}

/** The two sides of a bridge that is three cells long. */
export function parapets(): Frame {
  const pier = outlined([block(7, 9, 'v v v v t u u u t')]);
  return pile(
    ...pair(
      pile(
        [outlined([block(5, 50, 'vvvvu vvvvu vvvvu u')])],
        [pier, 0, 46],
        [pier],
        [outlined([LANTERN]), 0, 52],
      ),
      12,
    ),
  );
}

export function pillarBox(): Frame {
  return standing(
    [arch(10, 17, 'rPrrrrrrRR', 4)],
    [block(12, 2, 'P R'), 0, 12],
    [block(6, 4, 'k . w W'), 0, 6],
  );
}

export function boat(): Frame[] {
  return afloat(
    [arch(40, 11, 'm n n m o o 5 6 6 6 6', 11).toReversed()],
    [oval(40, 8, 'o'), 0, 7],
    [oval(34, 4, 'mmmmmmmmnn'), 0, 9],
    [block(2, 29, 'on'), -3, 9],
    [peak(36, 22, 'w w w w w 6 6', 0.8).map((row) => row.slice(18)), 7, 15],
  );
}

export function smoke(): Frame[] {
  return times(4, (frame) =>
    pile(
      [block(20, 22, '.')],
      ...times(3, (puff): Layer => {
        const age = 4 * puff + frame;
        const size = age < 3 || age > 9 ? 4 : 6;
        return [oval(size, size - 2, age > 6 ? 'W' : 'w'), (age * age) >> 4, Math.round(1.5 * age)];
      }),
    ),
  );
}
