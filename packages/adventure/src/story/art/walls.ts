// A house's walls from the inside, and the light of its windows.
// The grids are in the land's inks, which palette.ts names.
import { CELL } from '@pocket-arcade/core/adventure';
import { grain, type Sprite } from '@pocket-arcade/stage';
import { layered, remembered, shaded, type Ink } from '../../art/sprites.ts';
import { cell, depthIn } from '../../art/terrain.ts';
import { BLUE_BRICK, GOLD, GROUND, INK, LAND, SAND, WOOD } from '../../palette.ts';

/** Which part of a wall's face a cell shows. */
export type Course = 'upper' | 'lower' | 'whole';
export type Paper = 'plaster' | 'striped';

const TALL_WINDOW = `
  mmmmmmmmmmmmmmmm
  .KJIooooooooKJI.
  .KJI877oo877KJI.
  .KJI777oo777KJI.
  .KJI778oo778KJI.
  .KJ7788oo7887JI.
  .KJ7887oo8877JI.
  .KIooooooooooKI.
  .yY8888oo8888yY.
  .KI8888oo8888KI.
  .KI8ee8oo888eKI.
  .KJeddeooeeedJI.
  .KJddcdooddcdJI.
  .wwwwwwwwwwwwwQ.
  ..nnnnnnnnnnnn..`;
const SMALL_WINDOW = `
  mmmmmmmmmmmmmm
  .KJ877oo877JI.
  .KJ778oo778JI.
  .KIooooooooKI.
  .yY888oo888yY.
  .KIee8oo8eeKI.
  .KJddeooeddJI.
  .wwwwwwwwwwwQ.`;

const PAINTING = `
  yyyyyyyyyY
  y7777l777Y
  y7877777dY
  y777ee7ddY
  yeeeddddcY
  yddddccccY
  YYYYYYYYYY
  .zzzzzzzzz`;
const CLOCK = `
  ...mm...
  ..mnnm..
  .mnnnnm.
  mnwwwwnm
  .nwkwwn.
  .nwkkwn.
  .nwwwwn.
  .mmmmmm.
  ..zY.Yz.
  ...Y.y..
  ...y....`;
const SHELF = `
  ..d.d.......
  .dcdc...oo..
  ..cc...7887.
  .GHHG..7667.
  .GHGG..6666.
  oooooooooooo
  zmzzzzzzzzmz`;
/** They come round in this order along a wall, most of which is bare. */
const HANGINGS = [PAINTING, '', '', SHELF, '', CLOCK, '', '', PAINTING, '', '', '', ''];
export const HANGING_PLACES: number = HANGINGS.length;

const BEAM = [INK.outline, WOOD.light, WOOD.mid, WOOD.dark];

function paperAt(paper: Paper, x: number, y: number): Ink {
  if (paper === 'striped') {
    if (x % 8 === 5 && y % 4 === 2) return SAND.mid;
    return x % 8 < 3 ? BLUE_BRICK.mid : BLUE_BRICK.light;
  }
  return grain(x >> 1, y) < 0.08 ? SAND.mid : SAND.light;
}

/** `down` is from the top of a dado that is so many `rows` tall. */
function dadoAt(x: number, down: number, rows: number): Ink {
  if (down === 0) return WOOD.light;
  if (down === 1 || down === rows - 1) return WOOD.dark;
  if (down === rows - 2) return GROUND.mid;
  return x % 4 === 0 ? WOOD.dark : x % 4 === 1 ? GROUND.deep : WOOD.mid;
}

/** `feature` is a window, or a place among the hangings. An end is outlined. */
export const wallFace: (
  course: Course,
  paper: Paper,
  feature: 'window' | number,
  isLeftEnd: boolean,
  isRightEnd: boolean,
) => Sprite = remembered((course, paper, feature, isLeftEnd, isRightEnd) => {
  const isTall = course !== 'whole';
  const [height, dadoRows] = isTall ? [2 * CELL, 10] : [CELL, 4];
  const bare = shaded(CELL, height, (x, y) => {
    if ((isLeftEnd && x === 0) || (isRightEnd && x === CELL - 1)) return INK.outline;
    return (
      BEAM[y] ?? (y < height - dadoRows ? paperAt(paper, x, y) : dadoAt(x, y - height + dadoRows, dadoRows))
    );
  });
  const hanging = feature !== 'window' && isTall && !isLeftEnd && !isRightEnd && HANGINGS[feature];
  const face = layered(
    CELL,
    height,
    [bare, 0, 0],
    feature === 'window' && (isTall ? [TALL_WINDOW, 0, 6] : [SMALL_WINDOW, 1, 4]),
    !!hanging && [hanging, 3, 8],
  );
  return layered(CELL, CELL, [face, 0, course === 'lower' ? -CELL : 0]);
});

/** Where a wall is cut through: a beam along the room's edge, and the dark beyond. */
export const wallTop: (joins: number) => Sprite = remembered((joins) =>
  cell(
    (x, y) =>
      [INK.outline, WOOD.light, WOOD.mid, WOOD.mid, WOOD.dark][Math.floor(depthIn(joins, x, y, 0))] ??
      LAND.darkness,
  ),
);

export const SUNBEAM_FRAMES = 4;
const SPECKS = [
  [7, 2],
  [15, 5],
  [11, 9],
  [19, 11],
] as const;

/** The four panes on the floor below a window, and the dust that turns in their light. */
export const sunbeam: (frame: number) => Sprite = remembered((frame) =>
  shaded(CELL + 12, CELL, (x, y) => {
    const isSpeck = SPECKS.some(([left, top], speck) => {
      const turn = (frame + speck) % SUNBEAM_FRAMES;
      return turn < 3 && x === left + 2 + (turn >> 1) && y === top + 2 - turn;
    });
    const fromBar = Math.abs(x - Math.floor(y / 3) - 13.5);
    const isLit = y > 0 && y !== 7 && y < 15 && fromBar > 1 && fromBar < 7;
    return isSpeck ? GOLD.light : isLit && LAND.sunlight;
  }),
);
