// Each building has its door in the middle of its foot. The grids are in the inks that inks.ts names.
import { TURN, cos, sin } from '../../math/trigonometry.ts';
import type { Frame } from '../../quest/drawing.ts';
import { INK } from './inks.ts';
import {
  BEAM,
  IVY,
  LANTERN,
  LEDGE,
  PANES,
  PLANKS,
  ROUND_WINDOW,
  STUDS,
  awning,
  bricks,
  chimney,
  door,
  gable,
  masonry,
  pair,
  plaster,
  roof,
  shadow,
  shuttered,
  signboard,
  tallWindow,
  thatch,
  tiles,
  wall,
} from './kit.ts';
import { arch, block, outlined, peak, pile, plotted, sideLit, times, type Layer } from './shapes.ts';

/** Where a building has a chimney, it is a cell right of the door, and its top this far above the ground. */
export const CHIMNEY_PIXELS = 62;

function stack(): Layer {
  return [chimney(18), 16, CHIMNEY_PIXELS - 23];
}

function cast(width: number): Layer {
  return [peak(width + 4, 26, INK.shadow, 1, width - 8), 5];
}

export function thatchedCottage(): Frame {
  return pile(
    cast(46),
    stack(),
    [wall(46, 25, plaster())],
    [outlined([sideLit((straw) => arch(56, 30, straw, 26), thatch(), 0.82)], [block(54, 2, '2 1')]), 0, 22],
    [outlined([arch(20, 13, '4434 3433')], [arch(14, 9, '1')], [ROUND_WINDOW]), -4, 27],
    ...pair(PANES, 15, 9),
    [door(10)],
    [IVY, -21],
  );
}

export function timberHouse(): Frame {
  return pile(
    cast(42),
    [wall(42, 24, masonry(), 'Qqp')],
    [outlined([block(46, 13, STUDS)], [block(48, 3, BEAM)]), 0, 22],
    [gable(54, 12, STUDS), 0, 34],
    ...pair(shuttered(), 11, 23),
    [ROUND_WINDOW, 0, 42],
    ...pair(LANTERN, 15, 9),
    [door(10)],
  );
}

export function stoneCottage(): Frame {
  return pile(
    cast(48),
    [wall(48, 26, masonry(), 'Qqp')],
    [roof(54, 26, 0.15), 0, 24],
    stack(),
    [gable(22, 6, 'Q'), -10, 36],
    [outlined([block(14, 9, 'q')], [PANES]), -10, 28],
    ...pair(tallWindow(11), 16, 7),
    [door(10)],
  );
}

const PENNANT = `
  y........
  m77766...
  m6666665.
  m66655555
  m555.....
  m........
  m........`;

export function home(): Frame {
  return pile(
    cast(78),
    [wall(78, 27, plaster())],
    [roof(86, 27, 0.4), 0, 25],
    stack(),
    [outlined([block(32, 14, STUDS)], [block(34, 3, BEAM)]), -22, 23],
    [gable(42, 12, STUDS), -22, 36],
    [PENNANT, -18, 70],
    [ROUND_WINDOW, -22, 42],
    [shuttered(), -22, 24],
    ...pair(shuttered(), 25, 6),
    [door()],
    [gable(24, 4, 'q', 'w'), 4, 20],
    [IVY, 37],
    [IVY, 38, 9],
  );
}

const LOAF = `
  ..yyyyyy..
  .ylYylYyY.
  yylYylYyYY
  yyyyyyyYYY
  .YYYYYYYn.
  ..........`;

export function bakery(): Frame {
  const display = pile([block(20, 12, 'm')], [block(18, 10, 'l l .yy. yYYn n'), 0, 1]);
  return pile(
    cast(72),
    [wall(72, 34, plaster())],
    [roof(80, 24, 0.6), 0, 32],
    stack(),
    ...pair(display, 22, 5),
    [door()],
    ...pair(awning(24, 6), 23, 16),
    [gable(34, 6, 'Q'), 0, 32],
    [signboard(LOAF), 0, 23],
    [ROUND_WINDOW, 0, 37],
  );
}

export const ENVELOPE = `
  WwwwwwwwwW
  wWwwwwwwWw
  wwWWwwWWww
  wwwwrrwwww
  wwwwRRwwww
  wwwwwwwwww
  WWWWWWWWWW`;

export const CLOCK = `
  ...yyyyy...
  ..ywwkwwY..
  .ywwwkwwwY.
  ywwwwkwwwwY
  ywwwwkkkwwY
  ywwwwwwwwWY
  .ywwwwwwWY.
  ..YwwWWWY..
  ...YYYYY...`;

export function postOffice(): Frame {
  return pile(
    cast(76),
    [wall(76, 28, bricks(), 'w w W')],
    [roof(82, 22, 0.4), 0, 26],
    ...[19, 31].flatMap((across) => pair(tallWindow(13), across, 7)),
    [shadow(4, 46), 14],
    [wall(24, 56, bricks(), 'w w W')],
    [outlined([sideLit((lit) => peak(30, 22, lit, 0.65), tiles())], [block(30, 2, 'w W')]), 0, 54],
    [CLOCK, 0, 40],
    [signboard(ENVELOPE), 0, 23],
    [door()],
  );
}

const BANNER = `
  yyyyyyyyy
  .5555555.
  .7666665.
  .766y665.
  .76yly65.
  .766y665.
  .7666665.
  .7666665.
  .766.665.
  .76...65.
  .7.....5.`;

/** At grade 0 it is a pavilion. It gains wings at 1, and a dome at 2. */
export function gallery(grade: number): Frame {
  const width = grade > 0 ? 108 : 76;
  const column = outlined([block(4, 26, 'wwWu')], [block(6, 2, 'w W')], [block(6, 2, 'w W'), 0, 25]);
  const dome = outlined(
    [sideLit((lit) => arch(40, 20, lit), '34332', 0.68), 0, 14],
    [block(40, 14, 'wWmyYmWw')],
    [block(44, 3, 'w W p'), 0, 12],
    ['.l. lyY .Y. .Y.', 0, 34],
  );
  return pile(
    cast(width),
    [wall(width, 34, masonry(), 'w w W')],
    [roof(width + 4, 18, 0.7), 0, 34],
    [outlined([block(width + 4, 4, 'w w wp W')]), 0, 31],
    ...(grade > 1 ? [[dome, 0, 48] as const] : []),
    ...(grade > 0 ? pair(tallWindow(18), 44, 8) : []),
    ...pair(BANNER, 31, 17),
    [shadow(50, 32), 2],
    [outlined([block(52, 4, 'w W')])],
    [door(14), 0, 3],
    ...[13, 21].flatMap((across) => pair(column, across, 4)),
    [outlined([peak(56, 15, 'w', 2)], [peak(44, 10, 'p', 2), 0, 2], [ROUND_WINDOW, 0, 2]), 0, 35],
    [outlined([block(52, 4, 'w wy w W')]), 0, 31],
  );
}

export const COG = `
  .y.yy.y.
  yyllyyyY
  .ly..yY.
  yly..yYY
  .yyyyYY.
  yyYYYYYY
  .Y.YY.Y.`;

export function workshop(): Frame {
  return pile(
    cast(78),
    [wall(78, 26, masonry(), 'Qqp')],
    [roof(84, 25, 0.2), 0, 24],
    stack(),
    [outlined([block(40, 11, PLANKS)], [block(42, 3, BEAM)]), -10, 23],
    [gable(50, 12, PLANKS, '7'), -10, 34],
    [ROUND_WINDOW, -10, 44],
    [signboard(COG), -10, 27],
    ...pair(shuttered(), 25, 6),
    [door(16)],
  );
}

const TURNING_FRAMES = 4;

/** Four arms that turn. `inkAt` draws one, by how far a pixel is along it and to its side. */
function turning(radius: number, inkAt: (along: number, aside: number) => string): Frame[] {
  return times(TURNING_FRAMES, (frame) => {
    const angle = (TURN * (frame + 0.5)) / 4 / TURNING_FRAMES;
    const [cosine, sine] = [cos(angle), sin(angle)];
    return plotted(2 * radius, 2 * radius, (column, row) => {
      const [x, y] = [column + 0.5 - radius, row + 0.5 - radius];
      const [along, aside] = [x * cosine + y * sine, y * cosine - x * sine];
      return Math.abs(along) > Math.abs(aside)
        ? inkAt(Math.abs(along), aside * Math.sign(along))
        : inkAt(Math.abs(aside), -along * Math.sign(aside));
    });
  });
}

export function windmill(): Frame[] {
  const tower = pile(
    cast(38),
    [outlined([sideLit((lit) => peak(42, 46, lit, 0.17, 26), masonry(), 0.7)], [block(42, 3, LEDGE)])],
    [outlined([sideLit((lit) => arch(32, 17, lit), tiles(), 0.7)]), 0, 44],
    [ROUND_WINDOW, 0, 26],
    [door(10)],
  );
  return turning(27, (along, aside) => {
    if (along > 25.5 || aside < -2 || aside > (along > 6 ? 8 : 2)) return INK.clear;
    if (aside < 1) return aside < -1 ? 'm' : 'o';
    return along < 7 || along > 24.5 || aside > 7 ? 'm' : along % 5 < 1 ? 'W' : 'w';
  }).map((sails) => pile([tower], [sails, 0, 22]));
}

export function waterwheel(): Frame[] {
  return turning(16, (along, aside) => {
    const out = Math.sqrt(along * along + aside * aside);
    if (out > 13) return out < 16 && Math.abs(aside) % 5.5 < 2 ? 'm' : INK.clear;
    if (out > 9) return 'mnom'.charAt(out - 9);
    return out < 3 ? 's' : Math.abs(aside) < 1.2 || along - Math.abs(aside) < 1.5 ? 'o' : INK.shadow;
  }).map((wheel, frame) =>
    pile([wheel], [block(26, 4, frame % 2 ? '..D. DDCD CDDC B' : 'D... DCDD DDCC B')]),
  );
}
