// What stands indoors. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { inTurn } from '../lists.ts';
import { CANVAS, OUTLINE, SHADOW } from './inks.ts';
import { BEAM, BRICKS, COG, ENVELOPE, LOAF, PLANKS, bond, tallWindow } from './kit.ts';
import { arch, block, flipped, outlined, pair, pile, standing, type Layer, type Part } from './shapes.ts';

const PAPERS = ['2', '2223', '2 2 2322 2 2 2223'];
const PILASTER = 'kwwWwwWwwWwwWWuk';

/** A cell's width of a hall's wall, which is three cells high. With no pattern it is a pilaster. */
export function hallWall(pattern?: number): Frame {
  return pile(
    [block(16, 48, pattern === undefined ? PILASTER : inTurn(PAPERS, pattern))],
    [block(16, 6, 'k w w wWWw W z'), 0, 42],
    [block(16, 8, 'z w W WWWWWWWw WwwwwwWw w W k')],
  );
}

export function slabs(): Frame {
  return pile([block(16, 16, 'q')], [block(16, 16, 'Q', (y) => Math.abs(7.5 - y))]);
}

/** The inks of a frame's face, its shaded edge and its mount. */
const MOULDINGS = [
  ['yyl', 'Y', 'm'],
  ['n', 'm', 'y'],
  ['w', 'W', 't'],
] as const;

/** Its canvas is 36 × 24. */
function frame(style: number): Layer[] {
  const [face, edge, mount] = inTurn(MOULDINGS, style);
  return [
    [block(42, 30, edge), 0, 8],
    [block(41, 29, face), -1, 9],
    [block(38, 26, mount), 0, 10],
    [block(36, 24, CANVAS), 0, 11],
    [block(8, 3, 'l lnyn Y'), 0, 3],
  ];
}

export function hungFrame(style: number): Frame {
  return pile([block(44, 32, SHADOW), 2, 6], [outlined(...frame(style))]);
}

export function standingFrame(style: number): Frame {
  return standing(
    ...pair(block(2, 9, 'on'), 14),
    ...pair(block(6, 2, 'o n'), 14),
    [block(28, 2, 'n m'), 0, 4],
    ...frame(style),
  );
}

export function hallWindow(): Frame {
  return pile([tallWindow(24, 'DCCm CCCm CCDm CCCm CDDm m'), 0, 10], ...pair(block(3, 29, '765'), 7, 9), [
    block(19, 2, 'y Y'),
    0,
    37,
  ]);
}

const URN = `
  .777665.
  ..7665..
  ..7665..
  .776665.
  7w766655
  yyyyyyYY
  77666655
  .666655.
  ..6555..`;

export function urn(): Frame {
  return standing([block(10, 10, 'vwvvvvvvuu')], [block(12, 3, 'w v t'), 0, 9], [URN, 0, 12]);
}

export function settee(): Frame {
  return standing(...pair(block(2, 3, 'yY'), 10), [arch(26, 9, '7 6 666566 6 6 7 5 5 y', 2), 0, 2]);
}

const FLAME = `
  ...rP...r...
  ...Py..rP...
  .r.PyP.Pyr..
  .PPylyPyyP.r
  rPyllyylyyPP
  rPylllllllyr
  .nnmnnomnnm.`;

export function hearth(): Frame[] {
  const bricks = bond(BRICKS);
  const stones = outlined(
    [block(18, 46, bricks)],
    [block(30, 20, bricks)],
    [arch(20, 15, OUTLINE, 6)],
    [block(34, 3, BEAM), 0, 19],
    [URN, 0, 22],
    [block(32, 2, 'u t')],
  );
  return [FLAME, flipped(FLAME)].map((flame) => pile([stones], [flame, 0, 3]));
}

function table(width: number, front: Part, ...goods: Layer[]): Frame {
  return standing(
    ...pair(block(3, 6, 'onm'), width / 2 - 3),
    [block(width - 2, 7, front), 0, 2],
    [block(width, 9, 'o o o o o o o n m'), 0, 7],
    ...goods,
  );
}

const TOOLS = [
  `
    .........w
    .rrrrrR.wW
    .RwwwwW.W.
    BBBBBBA.n.
    AwwwwwW.s.
    .ddddddsts
    .cwwwwWsss`,
  `
    ..tttttttt..
    ..tBBBBBBt..
    ..tDDBCBBt..
    ..tBCCDDBt..
    ..tttttttt..
    .vuvuvuvuvu.
    tttttttttttt`,
  COG,
  `
    .wW.....w.
    .wW.....W.
    .wW....wCW
    wPPW...wCW
    wrrR.d.wBW
    rrRRdedwBW`,
  `
    tuvvvvvvvu..
    ..tuuuuuuttt
    ....uuts....
    ....uuts....
    ..uuuuttss..`,
  URN,
];

export function workbench(tool: number): Frame {
  return table(
    28,
    'n nnnnnyynnnnnm m',
    [outlined([inTurn(TOOLS, tool)]), -4, 10],
    [block(5, 5, 'w wtttW'), 9, 10],
  );
}

export function breadCounter(): Frame {
  return table(46, PLANKS, ...pair(outlined([LOAF]), 14, 10), [outlined([LOAF]), 0, 11]);
}

export function postCounter(): Frame {
  return table(46, PLANKS, [outlined([ENVELOPE]), -12, 10]);
}

const PIGEONHOLES = `
  ooooooooooooooooooooo
  okkkkkkokkkkkkokkkkkk
  okwwwWmokmmmmmokmmlym
  okwrwWmokmwwWmokmmlyC
  nnnnnnnnnnnnnnnnnnnnn`;

export function pigeonholes(): Frame {
  return outlined([block(43, 26, PIGEONHOLES)]);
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
  return [0, 0, 0, 1].map((step) =>
    standing(
      [block(2, 10, 'on')],
      [block(8, 2, 'o n')],
      [block(14, 2, 'o n'), 0, 10],
      [ENVELOPE, 0, 3],
      [PIGEON, step, 12],
    ),
  );
}
