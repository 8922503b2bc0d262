// The parts that buildings are made of. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { times } from '../lists.ts';
import { OUTLINE, SHADOW } from './inks.ts';
import { arch, block, outlined, peak, pile, rowsOf, sideLit, type Part } from './shapes.ts';

/** Courses of a texture, each shifted along, so that its joints are staggered and it does not seem to repeat. */
export function bond(course: string): Frame {
  const rows = rowsOf(course);
  return times(4, (index) =>
    rows.map((row) => row.repeat(3).slice(9 * index, 9 * index + row.length)),
  ).flat();
}

export const TILES = `
  233333233333233333222222
  244333234333244443233333
  233333233333233333233332
  123332123332123332122222`;

export const THATCH = `
  2322232232222322
  3323333233323333
  3433343334333433
  4434344443443443
  3243423342332423`;

export const MASONRY = `
  QQQQQqqpQQQqqpqqqqqqqqp
  QqqqqqqpQqqqqpqqqqqqqpp
  qqqqqqqpqqqqqpqqqqqpppp
  pppppppgppppppppppppppp`;

export const BRICKS = `
  QQqqqpqqqqqpQqqqqp
  qqqqqpqqqqqpqqqqqp
  pppppppppppppppppp`;

export const PLASTER = `
  QQQQQQQQQQQQQQQQQQ
  QQqqQQQQQQQQQQQQQQ
  QQQQQQQQQQQQQQqQQQ`;

/** Tiles on a slope that is seen from its end. */
const SIDE_TILES = `
  1222
  2433
  2433
  2333
  3333`;

export const STUDS = 'QQQnmqQQ';
export const PLANKS = 'oonnnm';
export const BEAM = 'o n m';

/** A storey between two corner posts, with the shadow of whatever juts over it. */
export function wall(width: number, height: number, course: string, post = 'nm'): Frame {
  const corner = block(3, height, post);
  return outlined(
    [block(width, height, bond(course))],
    [corner, 1 - width / 2],
    [corner, width / 2 - 2],
    [block(width, 3, 'vvvut uuuut t')],
    [block(width, 4, SHADOW), 0, height - 4],
  );
}

/** A roof whose ridge runs across. Its ends lean in by `slope` pixels a row. */
export function roof(width: number, height: number, slope: number): Frame {
  const ridge = width - 2 * Math.round(height * slope);
  return outlined(
    [peak(width, height, bond(TILES), slope, ridge)],
    [block(ridge + 2, 3, '44443 33332 1'), 0, height - 2],
    [block(width, 2, '2 1')],
  );
}

/** A roof whose ridge runs `depth` pixels back from a gable, which is filled with a texture. */
export function gable(width: number, depth: number, texture: Part, boards = 'o'): Frame {
  const rise = width / 2;
  return outlined(
    [peak(width, rise + depth, sideLit(SIDE_TILES, rise))],
    [peak(width, rise + 1, '1')],
    [peak(width, rise, boards)],
    [peak(width - 4, rise - 2, 'm')],
    [peak(width - 8, rise - 4, texture)],
    [block(width - 4, 2, 'n m')],
  );
}

export const PANES = `
  mmmmmmmmm
  mllymllym
  mlyymlyym
  myYYmyYYm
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
  .nnnnnnnnm.`;

export function shuttered(): Frame {
  return pile([block(15, 8, '766 655'), 0, 3], [PANES, 0, 3], [WINDOW_BOX]);
}

export function tallWindow(height: number, glass = 'lyYm yyYm yyYm m'): Frame {
  return pile([arch(11, height + 2, 'w')], [arch(9, height, 'm'), 0, 1], [arch(7, height - 2, glass), 0, 2]);
}

const PEEPHOLE = `
  5555
  5ly5
  5yY5
  5555`;

export function door(width = 10): Frame {
  return pile(
    [arch(width + 6, 20, 'v v t', 8)],
    [arch(width + 2, 18, OUTLINE, 6)],
    [arch(width, 17, '6765', 5)],
    [PEEPHOLE, 0, 10],
    ['l Y', 3, 6],
    [block(width + 8, 2, 'v t')],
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

export const LOAF = `
  ..yyyyyy..
  .ylYylYyY.
  yylYylYyYY
  yyyyyyyYYY
  .YYYYYYYY.`;

export const ENVELOPE = `
  WwwwwwwwwW
  wWwwwwwwWw
  wwWWwwWWww
  wwwwrrwwww
  wwwwRRwwww
  wwwwwwwwww
  WWWWWWWWWW`;

export const COG = `
  .y.yy.y.
  yyllyyyY
  .ly..yY.
  yly..yYY
  .yyyyYY.
  yyYYYYYY
  .Y.YY.Y.`;

export const LANTERN = `
  ..ts..
  .ttss.
  kkkkkk
  .llyy.
  .lyyy.
  .yyYY.`;
