// What stands indoors. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { CLOCK, COG, ENVELOPE } from './buildings.ts';
import { INK } from './inks.ts';
import { BEAM, PLANKS, bricks, pair, shadow, tallWindow } from './kit.ts';
import { arch, block, grounded, outlined, pile, reversed, rowsOf, times, type Part } from './shapes.ts';

const PAPERS = ['2', '2223', '2222 2322 2222 2223'];

/** A hall's wall, as a tile for each of its three cells from the top. */
export function hallWall(pattern: number): Frame[] {
  const whole = pile(
    [block(16, 48, PAPERS[pattern % PAPERS.length] ?? '')],
    [block(16, 6, 'k w w wWWw W 1'), 0, 42],
    [block(16, 9, '1 w W WWWWWWWw WwwwwwWw WwwwwwWw w W g')],
  );
  return times(3, (course) => whole.slice(16 * course, 16 * course + 16));
}

const FLOORS = [
  // Herringbone.
  `qqqpQQQp
   qqpqpQpQ
   qpqqqpQQ
   pqqqpQpQ`,
  // Slabs, on their points.
  `qqqqqqqpqqqqqqqq
   qqqqqqpQpqqqqqqq
   qqqqqpQQQpqqqqqq
   qqqqpQQQQQpqqqqq
   qqqpQQQQQQQpqqqq
   qqpQQQQQQQQQpqqq
   qpQQQQQQQQQQQpqq
   pQQQQQQQQQQQQQpq
   QQQQQQQQQQQQQQQp`,
];

export function floorTile(pattern: number): Frame {
  const [herringbone = '', slabs = ''] = FLOORS;
  const half = rowsOf(slabs);
  return block(16, 16, pattern ? [...half, ...half.slice(1, -1).toReversed()] : herringbone);
}

const MOULDINGS = ['yYl', 'nmw', 'wWt'];

/** Its canvas is 36 × 24. */
function framed(style: number): Frame {
  const [face = '', edge = '', mount = ''] = MOULDINGS[style % MOULDINGS.length] ?? '';
  return outlined(
    [block(42, 30, edge)],
    [block(41, 29, face + face + (style % 3 ? face : mount)), -1, 1],
    [block(38, 26, mount), 0, 2],
    [block(36, 24, INK.canvas), 0, 3],
  );
}

const PLAQUE = 'lllllllY lnnlnnyY yYYYYYYY';

export function hungFrame(style: number): Frame {
  return pile(
    [shadow(44, 32), 1, 8],
    [framed(style), 0, 10],
    [outlined([block(14, 2, 'y l')]), 0, 42],
    [PLAQUE, 0, 4],
  );
}

export function standingFrame(style: number): Frame {
  const leg = outlined([block(2, 10, 'on')], [block(6, 2, 'o m')]);
  return grounded(pile(...pair(leg, 14, 0), [framed(style), 0, 7], [outlined([PLAQUE]), 0, 3]), 44);
}

export function hallWindow(): Frame {
  const drape = block(5, 27, '76565');
  return pile([tallWindow(24, 'DCCw CCDw CDDw DDCw w'), 0, 11], ...pair(drape, 7, 10), [
    block(23, 2, 'y Y'),
    0,
    37,
  ]);
}

export function urn(): Frame {
  return grounded(
    outlined(
      [block(10, 10, 'vwvvvvvvuu')],
      [block(12, 2, 'v u')],
      [block(12, 3, 'w v t'), 0, 9],
      [VASE, 0, 12],
    ),
    16,
  );
}

const VASE = `
  .777665.
  ..7665..
  ..7665..
  .776665.
  7w766655
  yyyyyyYY
  77666655
  .666655.
  ..6555..
  .766655.`;

export function settee(): Frame {
  return grounded(outlined(...pair('yY yY yY', 10, 0), [arch(26, 9, '7 6 666566 6 6 7 5 5 y', 2), 0, 2]), 28);
}

const FLAME = `
  ....r.......
  ...rP...r...
  ...Py..rP...
  .r.PyP.Pyr..
  .PPylyPyyP.r
  rPyllyylyyPP
  rPylllllllyr
  .nnmnnomnnm.`;

export function hearth(): Frame[] {
  const stones = outlined(
    [block(22, 38, bricks())],
    [block(30, 20, bricks())],
    [arch(20, 15, 'k', 6)],
    [shadow(30, 2), 0, 17],
    [block(34, 3, BEAM), 0, 19],
    [CLOCK, 0, 25],
    [block(32, 2, 'u t')],
  );
  return [rowsOf(FLAME), rowsOf(FLAME).map(reversed)].map((flame) => pile([stones], [flame, 0, 3]));
}

function table(width: number, front: Part): Frame {
  return outlined(
    ...pair(block(3, 6, 'onm'), width / 2 - 3, 0),
    [block(width - 2, 7, front), 0, 2],
    [block(width, 9, 'o o o oooooooooonoo o o o n m'), 0, 7],
  );
}

const TOOLS = [
  `
    .wW.....w.
    .wW.....W.
    .wW....wCW
    wPPW...wCW
    wrrR.d.wBW
    rrRRdedwBW
    .RR.cdc.W.`,
  `
    tuvvvvvvvu..
    ..tuuuuuuttt
    ....ttts....
    ....uuts....
    ..uuuuttss..`,
  `
    ..tttttttt..
    ..tBBBBBBt..
    ..tDDBCBBt..
    ..tBCCDDBt..
    ..tDCBBBBt..
    ..tttttttt..
    .vuvuvuvuvu.
    tttttttttttt`,
  COG,
  `
    .........w
    .rrrrrR.wW
    .RwwwwW.W.
    BBBBBBA.n.
    AwwwwwW.s.
    .ddddddsts
    .cwwwwWsss`,
  `
    ..oooooo..
    .orroyyoo.
    ooRooYooon
    oCBooo..on
    ooodeoo.n.
    .nnoooon..`,
];

export function workbench(tool: number): Frame {
  return grounded(
    pile(
      [table(28, 'nnnnnnnnnnnnm nnnnnyynnnnnm m')],
      [outlined([TOOLS[tool % TOOLS.length] ?? '']), -4, 11],
      ['wwwwW wttwW wwwwW wtttW WWWWW', 9, 11],
    ),
    30,
  );
}

export function toolRack(): Frame {
  return pile([
    outlined(
      [block(40, 14, 'n nnnm n n')],
      ...TOOLS.filter((_, index) => index % 2).map((tool, index) => [tool, 13 * index - 13, 3] as const),
    ),
    0,
    12,
  ]);
}

export function counter(): Frame {
  return grounded(
    pile(
      [table(46, PLANKS)],
      [outlined([ENVELOPE]), -14, 10],
      [outlined(['..y.. .lyY. lyyYY sssss']), 16, 11],
    ),
    48,
  );
}

export function pigeonholes(): Frame {
  const holes = `
    oooooooooooooooooooooooooooo
    okkkkkkokkkkkkokkkkkkokkkkkk
    okwwwWmokmmmmmokmmlymokfwwmm
    okwrwWmokmwwWmokmmlyCokfwwWm
    nnnnnnnnnnnnnnnnnnnnnnnnnnnn`;
  return outlined([block(43, 25, holes)], [block(45, 3, BEAM), 0, 24]);
}

const PIGEON = `
  ......vvu..
  .....vvkuyY
  .....vvuu..
  ...uuv665..
  .uuvvuv66u.
  tuutuuvvvu.
  tt.uttuvu..
  .....P.P...`;

export function pigeon(): Frame[] {
  const perch = outlined(
    [block(2, 10, 'on')],
    [block(8, 2, 'o m')],
    [block(14, 2, 'o n'), 0, 10],
    [ENVELOPE, 0, 3],
  );
  const bird = outlined([PIGEON]);
  return [0, 0, 0, 1].map((peck) => grounded(pile([perch], [bird, peck, 12]), 14));
}
