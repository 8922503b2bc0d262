// Pictures of a world's rooms and drawings, for the editor and the catalog.
import {
  BARE,
  QUEST_FORMAT,
  QUEST_VERSION,
  createAtlas,
  type Area,
  type Atlas,
  type Drawing,
  type Quest,
  type Room,
  type Size,
} from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { FLAME_PLACE, LOOKS, layLand } from './art/land.ts';
import { hatching } from './art/markers.ts';
import { FLAMES } from './art/props.ts';
import { plain } from './art/sprites.ts';
import { pictureOf, pose, type Art, type Posed, type Posture, type Role } from './story/looks.ts';
import { createTileset } from './story/tileset.ts';

const HATCHING_OPACITY = 0.35;

/** Paints a room's ground and tiles at 16 pixels a cell, with its top left at the origin. */
export function paintRoom(context: Context, quest: Quest, atlas: Atlas, room: Room, beat: number = 0): void {
  const [x, y] = atlas.cellOf({ room: room.at, at: [0, 0] });
  const [width, height] = quest.roomSize;
  const dress = { drain: 0, tileset: createTileset(quest, atlas), beat };
  context.save();
  context.imageSmoothingEnabled = false;
  context.beginPath();
  context.rect(0, 0, width * CELL, height * CELL);
  context.clip();
  const plots = layLand(
    (...laid) => drawSprite(context, ...laid),
    quest,
    atlas,
    { x, y, width, height },
    dress,
  );
  for (const plot of plots) {
    if (plot.layers.some((look) => look === LOOKS.torch))
      drawSprite(context, plain(FLAMES[0]), plot.palette, plot.x + FLAME_PLACE.x, plot.y + FLAME_PLACE.y);
  }
  context.globalAlpha *= HATCHING_OPACITY;
  for (const plot of plots) {
    if (plot.layers.some((look) => look === LOOKS.invisible))
      drawSprite(context, hatching(), plot.palette, plot.x, plot.y);
  }
  context.restore();
}

/** A patch, a ring, arms and a lone cell, which between them use every quarter of a joining tile. */
const SAMPLER = ['.........', '.xxx...x.', '.xxxxx...', '.xxx.xxx.', '..xxxx...', '..x......', '.........'];
/** How many pixels `paintTiled` covers. */
export const TILED_SIZE: Size = { width: 9 * CELL, height: 7 * CELL };

/** Paints a tile over and over, or a joining tile in all its shapes, on an area's ground. */
export function paintTiled(
  context: Context,
  drawing: Drawing,
  frame: number = 0,
  area: Area = 'meadow',
): void {
  const shown = drawing.name ? drawing : { ...drawing, name: 'unnamed' };
  const rows = shown.kind === 'tile' ? SAMPLER.map((row) => row.replaceAll(BARE, 'x')) : SAMPLER;
  const room: Room = { at: [0, 0], name: '', area, background: null, rows };
  const quest: Quest = {
    format: QUEST_FORMAT,
    version: QUEST_VERSION,
    name: '',
    intro: '',
    endings: {},
    roomSize: [TILED_SIZE.width / CELL, TILED_SIZE.height / CELL],
    background: null,
    legend: { x: { name: '', look: shown.name, blocksMove: false, blocksSight: false } },
    rooms: [room],
    entities: [],
    art: [shown],
  };
  paintRoom(context, quest, createAtlas(quest), room, frame);
}

/** A picture, and its top left from that of its cell. */
export interface Placed extends Posed {
  x: number;
  y: number;
}

export function standing(posed: Posed): Placed {
  const { width, height } = posed.sprite;
  return { ...posed, x: Math.round((CELL - width) / 2), y: CELL - height };
}

export function paintPlaced(context: Context, { sprite, palette, x, y, mirrored }: Placed): void {
  context.save();
  context.imageSmoothingEnabled = false;
  drawSprite(context, sprite, palette, x, y, mirrored);
  context.restore();
}

/** How many pixels `paintDrawing` covers. A joining tile is shown alone, in one cell. */
export function sizeOfDrawing(drawing: Drawing, posture?: Posture): Size {
  const { width, height } = pose(drawing, posture).sprite;
  return { width, height };
}

/** Paints a drawing with its top left at the origin. */
export function paintDrawing(context: Context, drawing: Drawing, posture?: Posture): void {
  paintPlaced(context, { ...pose(drawing, posture), x: 0, y: 0 });
}

/** Paints any look, or its stand-in, as it stands in the 16 × 16 cell at the origin. */
export function paintLook(context: Context, quest: Art, look: string, role: Role, posture?: Posture): void {
  paintPlaced(context, standing(pictureOf(quest, look, role, posture)));
}
