// What the built-in looks become in a house. Those that are not here suit it as they are.
import { clamp, wrap, type Atlas, type Cell } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { OUTSIDE, WALLS, joinsOf, lookOf, type Look } from '../art/land.ts';
import { LAMPLIGHT } from '../art/props.ts';
import { armchair, crates, pottedPlant, pottedTree, posy, standardLamp } from './art/furnishings.ts';
import { beyond, mat, tiling } from './art/floors.ts';
import { HANGING_PLACES, SUNBEAM_FRAMES, sunbeam, wallFace, wallTop, type Course } from './art/walls.ts';
import { ownDrawingOf, type Art } from './looks.ts';

const FURNISHINGS = new Map<string, Look>([
  ['rock', { prop: (variant) => crates(variant % 3), dropPixels: 2 }],
  ['tree', { prop: (variant) => pottedTree(variant % 2), dropPixels: 1 }],
  ['flowers', { prop: (variant) => posy(variant % 3) }],
  ['torch', { prop: () => standardLamp(), dropPixels: 1, glows: LAMPLIGHT }],
  ['grave', { prop: (variant) => armchair(variant % 2), dropPixels: 2 }],
  ['grass', { fill: (joins) => mat(joins) }],
  ['path', { fill: (joins) => tiling(joins), joins: [OUTSIDE] }],
  ['bush', { prop: () => pottedPlant(), dropPixels: 1 }],
  // As a prop it is laid over the walls' shadows and the lamps' light.
  ['black', { prop: () => beyond() }],
]);

/** The looks of a cell some steps from another. */
type Around = (across: number, down: number) => string[];

/** It looks no further than a cell beyond the room, so that a room's picture depends on nothing else. */
function around(atlas: Atlas, [column, row]: Cell): Around {
  const room = atlas.roomAt(column, row);
  const top = room ? atlas.cellOf({ room: room.at, at: [0, 0] })[1] : row;
  const bottom = top + (room?.rows.length ?? 1);
  return (across, down) => {
    const [x, y] = [column + across, clamp(row + down, top - 1, bottom)];
    return atlas.roomAt(x, y)?.area === 'house' ? atlas.tilesAt(x, y).map(lookOf) : [OUTSIDE];
  };
}

/** A wall shows its face to the floor below it, and is two cells tall where it is thick enough. */
function partAt(looksAt: Around, across: number, down: number): Course | 'top' | 'floor' {
  const isWall = (step: number): boolean => looksAt(across, down + step).some((look) => WALLS.includes(look));
  const isFloor = (step: number): boolean =>
    !isWall(step) && !looksAt(across, down + step).some((look) => look === OUTSIDE || look === 'black');
  if (isFloor(0)) return 'floor';
  if (isWall(0) && isFloor(1)) return isWall(-1) ? 'lower' : 'whole';
  return isWall(0) && isWall(1) && isFloor(2) ? 'upper' : 'top';
}

function wallLook(art: Art, looksAt: Around, [column, row]: Cell, beat: number): Look {
  const course = partAt(looksAt, 0, 0);
  if (course === 'top' || course === 'floor')
    return { fill: () => wallTop(joinsOf((across, down) => partAt(looksAt, across, down) === 'top', [])) };
  const rows = { upper: [0, 1], lower: [-1, 0], whole: [0] }[course];
  const hasWindow = !ownDrawingOf(art, 'window') && rows.some((down) => looksAt(0, down).includes('window'));
  // A window has the wall that it is set in.
  const brick = [0, -1, 1]
    .flatMap((across) => rows.flatMap((down) => looksAt(across, down)))
    .find((look) => look.endsWith('-brick'));
  const paper = brick === 'blue-brick' ? 'striped' : 'plaster';
  const feature = hasWindow ? 'window' : wrap(column + 5 * (row + Math.max(...rows)), HANGING_PLACES);
  const isEnd = (across: number): boolean => partAt(looksAt, across, 0) === 'floor';
  const fill: Look['fill'] = () => wallFace(course, paper, feature, isEnd(-1), isEnd(1));
  if (!hasWindow || course === 'upper') return { fill };
  return { fill, prop: () => sunbeam(beat % SUNBEAM_FRAMES), dropPixels: CELL, beats: SUNBEAM_FRAMES };
}

export function houseLookAt(
  art: Art,
  atlas: Atlas,
  name: string,
  place: Cell,
  beat: number,
): Look | undefined {
  return WALLS.includes(name) ? wallLook(art, around(atlas, place), place, beat) : FURNISHINGS.get(name);
}
