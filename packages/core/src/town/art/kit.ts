// The parts that buildings are made of. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { INK } from './inks.ts';
import {
  arch,
  block,
  outlined,
  peak,
  pile,
  plotted,
  rowsOf,
  sideLit,
  times,
  type Layer,
  type Part,
} from './shapes.ts';

/** Courses of a texture, each shifted along, so that its joints are staggered and it does not seem to repeat. */
function bond(course: string): Frame {
  return times(5, (index) =>
    rowsOf(course).map((row) => (row + row).slice((9 * index) % row.length).slice(0, row.length)),
  ).flat();
}

export const tiles = (): Frame =>
  bond(`
    233333233333233333222222233333
    244333234333244443233333243333
    233333233333234433233332233333
    123332123332123332122222123332`);

export const thatch = (): Frame =>
  bond(`
    2322232232222322232232
    3323333233323333233323
    3433343334333433343333
    3434443434434434344343
    4434344443443443444344
    3243423342332423234232`);

export const masonry = (): Frame =>
  bond(`
    QQQQQqqpQQQqqpqqqqqqqqpQQQQqqp
    QqqqqqqpQqqqqpqqqqqqqppQQqqqqp
    qqqqqqqpqqqqqpqqqqqppppqqqqqqp
    pppppppgpppppppppppppppppppppg`);

export const bricks = (): Frame =>
  bond(`
    QQqqqpqqqqqpQqqqqpqqqqqpppppqp
    qqqqqpqqqqqpqqqqqpqqqqppppppqp
    ppppppppppppppppppppppppgggggp`);

export const plaster = (): Frame =>
  bond(`
    QQQQQQQQQQQQQQQQQQQQQQQ
    QQqqQQQQQQQQQQQQQQQQQQQ
    QQQQQQQQQQQQQQqQQQQQQQQ`);

export const STUDS = 'QQQnmqQQ';
export const PLANKS = 'oonnnm';
export const BEAM = 'o n m';
export const LEDGE = 'v u t';

export function shadow(width: number, height: number): Frame {
  return block(width, height, INK.shadow);
}

/** A storey between two corner posts, with the shadow of whatever juts over it. */
export function wall(width: number, height: number, texture: Part, post: Part = 'nm'): Frame {
  const corner = block(3, height, post);
  return outlined(
    [block(width, height, texture)],
    [corner, 1 - width / 2],
    [corner, width / 2 - 2],
    [block(width, 3, 'vvvutvvut uuuutuuut t')],
    [shadow(width, 4), 0, height - 4],
  );
}

/** A roof whose ridge runs across. Its ends lean in by `slope` pixels a row. */
export function roof(width: number, height: number, slope: number): Frame {
  const ridge = width - 2 * Math.round(height * slope);
  return outlined(
    [peak(width, height, tiles(), slope, ridge)],
    [block(ridge + 2, 3, '44443 33332 1'), 0, height - 2],
    [block(width, 2, '2 1')],
  );
}

/** A roof whose ridge runs `depth` pixels back from a gable, which is filled with a texture. */
export function gable(width: number, depth: number, texture: Part, boards: Part = 'o'): Frame {
  const rise = width / 2;
  const courses = tiles();
  const slopes = plotted(20, 30, (x, y) => courses[x]?.[y] ?? '');
  return outlined(
    [sideLit((lit) => peak(width, rise + depth, lit), slopes)],
    [block(2, depth, '43'), 0, rise],
    [peak(width, rise + 1, '1')],
    [peak(width, rise, boards)],
    [peak(width - 4, rise - 2, 'm')],
    [peak(width - 6, rise - 3, 'p')],
    [peak(width - 10, rise - 5, texture)],
    [block(width - 4, 2, 'n m')],
  );
}

export const PANES = `
  mmmmmmmmm
  mllymllym
  mlyymlyym
  myyYmyyYm
  mmmmmmmmm
  mlyymlyym
  myYYmyYYm
  mmmmmmmmm`;

export const ROUND_WINDOW = `
  ..mmmm..
  .mllmym.
  mllymyym
  mmmmmmmm
  myyymyYm
  .myYmYm.
  ..mmmm..`;

const WINDOW_BOX = `
  .f..d.w..P.
  dFdPdcdfdcd
  cdcRbdcFcdc
  .oooooooon.
  .nnnnnnnnm.
  ..zzzzzzzzz`;

export function shuttered(): Frame {
  return pile([block(15, 8, '766 655'), 0, 4], [PANES, 0, 4], [WINDOW_BOX]);
}

export function tallWindow(height: number, glass: Part = 'lyYm yyYm yyYm m'): Frame {
  return pile([arch(11, height + 2, 'w')], [arch(9, height, 'm'), 0, 1], [arch(7, height - 2, glass), 0, 2]);
}

export function door(width = 12): Frame {
  return pile(
    [arch(width + 6, 20, 'vvu vvu t', 8)],
    [arch(width + 2, 18, INK.outline, 6)],
    [arch(width, 17, '6765', 5)],
    ['5555 5ly5 5yY5 5555', 0, 10],
    ['l Y', 3, 6],
    [block(width + 8, 2, 'v t')],
  );
}

export function chimney(height: number): Frame {
  return outlined(
    [block(8, height, 'vvutvuut uuutuutt t utvvutut utuuutut t')],
    [block(10, 3, LEDGE), 0, height],
  );
}

/** Striped, with a scalloped hem. Its width is a multiple of four. */
export function awning(width: number, height: number): Frame {
  return outlined(
    [block(width, 4, '5555WWWW 6666wwww 6666wwww .55..WW.')],
    [block(width, height, '7666wwww', (y) => 2 - y / 2), 0, 4],
  );
}

export function signboard(emblem: Part): Frame {
  return outlined([block(14, 11, 'o')], [block(12, 9, 'm'), 0, 1], [emblem, 0, 2]);
}

export const IVY = `
  ....de..
  ..edc...
  .dcb.ed.
  ..c.dcb.
  ed.cb...
  dcedc.e.
  .bdcb.dc
  ed.cedb.
  dcedbdc.
  cbdcbcb.`;

export const LANTERN = `
  ...kk...
  ..ktsk..
  .kttssk.
  kkkkkkkk
  .kllyyk.
  .klyyyk.
  .kyyYYk.
  ..kkkk..`;

/** A part to the left and to the right. */
export function pair(part: Part, across: number, up: number): Layer[] {
  return [
    [part, -across, up],
    [part, across, up],
  ];
}
