// Each building has its door in the middle of its foot. The grids are in the inks that inks.ts names.
import { TURN, cos, sin } from '../../math/trigonometry.ts';
import type { Frame } from '../../quest/drawing.ts';
import { times } from '../lists.ts';
import { CLEAR, SHADOW } from './inks.ts';
import {
  BEAM,
  BRICKS,
  COG,
  ENVELOPE,
  LANTERN,
  LOAF,
  MASONRY,
  PANES,
  PLANKS,
  PLASTER,
  ROUND_WINDOW,
  STUDS,
  THATCH,
  TILES,
  awning,
  bond,
  door,
  gable,
  roof,
  shuttered,
  signboard,
  tallWindow,
  wall,
} from './kit.ts';
import {
  arch,
  block,
  flipped,
  outlined,
  oval,
  pair,
  peak,
  pile,
  reinked,
  sideLit,
  type Layer,
} from './shapes.ts';

const QUOINS = 'w w W';

/** Its top is a cell right of the door and four cells up, where the smoke stands. */
function chimney(): Layer {
  return [outlined([block(8, 18, reinked(BRICKS, 'Qqp', 'vut'))], [block(10, 3, 'v u t'), 0, 18]), 16, 41];
}

/** The walls, with their shadow on the ground. */
function ground(width: number, height: number, course: string, post?: string): Layer[] {
  return [[peak(14, 24, SHADOW), width / 2], [wall(width, height, course, post)]];
}

function jetty(width: number, texture: string): Frame {
  return outlined([block(width, 13, texture)], [block(width + 2, 3, BEAM)]);
}

const IVY = `
  ....de..
  ..edc...
  .dcb.ed.
  ed.cdcb.
  dcedc.e.
  .bdcb.dc
  ed.cedb.
  dcedbdc.`;

export function thatchedCottage(): Frame {
  return pile(
    ...ground(46, 25, PLASTER),
    chimney(),
    [outlined([arch(56, 32, sideLit(bond(THATCH), 46), 26)], [block(54, 2, '2 1')]), 0, 22],
    [pile([arch(20, 13, '4')], [arch(16, 10, '1')], [ROUND_WINDOW]), -4, 28],
    ...pair(PANES, 15, 9),
    [door()],
    [IVY, -21],
  );
}

export function timberHouse(): Frame {
  return pile(
    ...ground(42, 24, MASONRY, 'Qqp'),
    [jetty(46, STUDS), 0, 22],
    [gable(54, 12, STUDS), 0, 34],
    ...pair(shuttered(), 11, 24),
    [ROUND_WINDOW, 0, 42],
    ...pair(outlined([LANTERN]), 15, 9),
    [door()],
  );
}

export function stoneCottage(): Frame {
  return pile(
    ...ground(48, 26, MASONRY, 'Qqp'),
    [roof(54, 26, 0.15), 0, 24],
    chimney(),
    [gable(22, 6, 'Q'), -10, 36],
    [shuttered(), -10, 26],
    ...pair(tallWindow(11), 16, 7),
    [door()],
  );
}

export function home(): Frame {
  return pile(
    ...ground(78, 27, PLASTER),
    [roof(86, 27, 0.4), 0, 25],
    chimney(),
    [jetty(32, STUDS), -22, 23],
    [gable(42, 12, STUDS), -22, 35],
    [ROUND_WINDOW, -22, 41],
    [shuttered(), -22, 25],
    ...pair(shuttered(), 25, 7),
    [door(12)],
    [gable(24, 4, 'q', 'w'), 0, 20],
    [IVY, 37],
    [IVY, 38, 8],
    [IVY, 35, 16],
  );
}

export function bakery(): Frame {
  const display = outlined([block(20, 11, 'm')], ...pair(LOAF, 5, 2), [block(20, 2, BEAM)]);
  return pile(
    ...ground(72, 34, PLASTER),
    [roof(80, 24, 0.6), 0, 32],
    chimney(),
    ...pair(display, 22, 4),
    [door(12)],
    ...pair(awning(24, 6), 23, 15),
    [gable(34, 6, 'Q'), 0, 32],
    [signboard(LOAF), 0, 23],
    [ROUND_WINDOW, 0, 37],
  );
}

const CLOCK = `
  ...yyyyy...
  ..ywwkwwY..
  .ywwwkwwwY.
  ywwwwkwwwwY
  ywwwwkkkwwY
  ywwwwwwwwwY
  .ywwwwwwwY.
  ..ywwwwwY..
  ...YYYYY...`;

export function postOffice(): Frame {
  return pile(
    ...ground(76, 28, BRICKS, QUOINS),
    [roof(82, 22, 0.4), 0, 26],
    ...pair(tallWindow(13), 25, 7),
    [block(4, 46, SHADOW), 14],
    [wall(24, 54, BRICKS, QUOINS)],
    [outlined([peak(30, 22, sideLit(bond(TILES), 15), 0.65)], [block(30, 2, 'w W')]), 0, 52],
    [CLOCK, 0, 39],
    [signboard(ENVELOPE), 0, 23],
    [door(12)],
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
  .76...65.`;

/** At grade 0 it is a pavilion. It gains wings at 1, and a dome at 2. */
export function gallery(grade: number): Frame {
  const width = grade > 0 ? 108 : 76;
  const column = outlined([block(4, 27, 'wwWu')], [block(6, 2, 'w W')]);
  const dome = outlined(
    [block(4, 5, 'l y Y'), 0, 33],
    [arch(40, 20, sideLit('34332', 27)), 0, 14],
    [block(38, 14, 'WwwmyYm')],
    [block(44, 3, 'w W p'), 0, 12],
  );
  return pile(
    ...ground(width, 34, MASONRY, QUOINS),
    [roof(width + 4, 18, 0.7), 0, 34],
    [outlined([block(width + 4, 4, 'w w wp W')]), 0, 31],
    [grade > 1 ? dome : CLEAR, 0, 48],
    ...pair(grade > 0 ? tallWindow(18) : CLEAR, 44, 8),
    ...pair(BANNER, 31, 17),
    [block(50, 31, SHADOW), 2],
    [outlined([block(52, 4, 'w W')])],
    [door(14), 0, 3],
    ...pair(column, 13, 4),
    ...pair(column, 21, 4),
    [outlined([peak(56, 17, 'w', 2)], [peak(44, 11, 'p', 2), 0, 3], [ROUND_WINDOW, 0, 3]), 0, 32],
  );
}

export function workshop(): Frame {
  return pile(
    ...ground(78, 26, MASONRY, 'Qqp'),
    [roof(84, 25, 0.2), 0, 24],
    chimney(),
    [jetty(40, PLANKS), -14, 22],
    [gable(50, 12, PLANKS, '7'), -14, 34],
    [ROUND_WINDOW, -14, 44],
    [signboard(COG), -14, 27],
    ...pair(shuttered(), 25, 7),
    [door(16)],
  );
}

const TURNING_FRAMES = 3;

/** Four arms that turn. `inkAt` draws one, by how far a pixel is along it and to its side. */
function turning(radius: number, inkAt: (along: number, aside: number) => string): Frame[] {
  return times(TURNING_FRAMES, (frame) => {
    const angle = (TURN * (frame + 1.5)) / 4 / TURNING_FRAMES;
    const cosine = cos(angle);
    const sine = sin(angle);
    const lower = times(radius, (row) => {
      const y = row + 0.5;
      let inks = '';
      for (let x = 0.5 - radius; x < radius; x++) {
        const along = x * cosine + y * sine;
        const aside = y * cosine - x * sine;
        inks +=
          along * along > aside * aside
            ? inkAt(Math.abs(along), aside * Math.sign(along))
            : inkAt(Math.abs(aside), -along * Math.sign(aside));
      }
      return inks;
    });
    return [...flipped(lower).toReversed(), ...lower];
  });
}

export function windmill(): Frame[] {
  const tower = pile(
    [peak(14, 24, SHADOW), 20],
    [outlined([peak(42, 46, sideLit(bond(MASONRY), 29), 0.17, 26)])],
    [outlined([arch(32, 17, sideLit(bond(TILES), 22))]), 0, 44],
    [ROUND_WINDOW, 0, 24],
    [door()],
  );
  return turning(27, (along, aside) => {
    if (along > 25 || aside < -2 || aside > (along > 6 ? 8 : 2)) return CLEAR;
    if (aside < -1 || along > 24 || aside > 7) return 'm';
    return aside < 1 || along < 7 ? 'o' : along % 5 < 1 ? 'W' : 'w';
  }).map((sails) => pile([tower], [sails, 0, 22]));
}

export function waterWheel(): Frame[] {
  return turning(16, (along, aside) => {
    const out = Math.sqrt(along * along + aside * aside);
    const fromSpoke = Math.min(Math.abs(aside), 0.7 * (along - Math.abs(aside)));
    if (out > 10 && out < 14) return 'monk'.charAt(out - 10);
    if (out > 16 || fromSpoke > 1.8) return CLEAR;
    return fromSpoke > 0.8 ? 'm' : 'o';
  }).map((wheel) => pile([wheel], [oval(28, 4, 'DDC CD')]));
}
