// The game's own pictures, for the level editor. The game never imports this file.
import {
  BARE,
  QUEST_FORMAT,
  QUEST_VERSION,
  createAtlas,
  type Area,
  type Atlas,
  type Drawing,
  type Entity,
  type Quest,
  type Rectangle,
  type Room,
  type Size,
} from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { mourner } from './art/boss.ts';
import { creature } from './art/creatures.ts';
import { hero } from './art/hero.ts';
import { FLAME_PLACE, LOOKS, layLand } from './art/land.ts';
import { hatching, marker } from './art/markers.ts';
import { FLAMES } from './art/props.ts';
import { oval, plain } from './art/sprites.ts';
import { bell, door, heart, key, lamp, sign } from './art/things.ts';
import { FIGURES, INK } from './palette.ts';
import {
  drawingOf,
  pictureOf,
  pictureOfToken,
  pose,
  type Art,
  type Posed,
  type Posture,
  type Role,
} from './story/looks.ts';
import { createTileset } from './story/tileset.ts';

export { BEAT_TICKS } from './art/land.ts';
export { EASEL_CANVAS } from './story/art/fittings.ts';
export { drawingOf, type Posture, type Role } from './story/looks.ts';
export { gameColours, type NamedColour } from './story/palette.ts';
export { STOCK_LOOKS, stockDrawing, type StockLook } from './story/stock.ts';
export { joiningTemplate } from './story/template.ts';

/** The parts of a world that an entity's picture depends on. */
type Wardrobe = Pick<Quest, 'art' | 'tokens'>;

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

function usualSpriteOf(entity: Entity): Sprite {
  switch (entity.kind) {
    case 'player':
      return hero('down', 0, 'walk');
    case 'creature':
      return creature(entity.species, 'calm', false, 0, 0);
    case 'boss':
      return mourner('weeping', 0);
    case 'key':
      return key(entity.colour);
    case 'door':
      return door(entity.colour);
    case 'heart':
      return heart(2);
    case 'sign':
      return sign();
    case 'trigger':
      return marker(entity.goal ? 'goal' : 'trigger');
    case 'warp':
    case 'landmark':
      return marker(entity.kind);
    case 'checkpoint':
      return lamp(1);
    default:
      return bell(0);
  }
}

/** A picture, and its top left from that of its cell. */
interface Placed extends Posed {
  x: number;
  y: number;
}

function standing(posed: Posed): Placed {
  const { width, height } = posed.sprite;
  return { ...posed, x: Math.round((CELL - width) / 2), y: CELL - height };
}

/** What is smaller than a cell lies in its middle. */
function centred(posed: Posed): Placed {
  const placed = standing(posed);
  return { ...placed, y: placed.y > 0 ? Math.round(placed.y / 2) : placed.y };
}

function placedOf(entity: Entity, quest: Wardrobe): Placed {
  if (entity.kind === 'person') return standing(pictureOf(quest, entity.look, 'figure'));
  if (entity.kind === 'thing') return standing(pictureOf(quest, entity.look, 'thing'));
  if (entity.kind === 'item') return centred(pictureOfToken(quest, entity.token));
  const drawing = 'look' in entity && drawingOf(quest, entity.look);
  if (drawing) return standing(pose(drawing));
  const usual = centred({ sprite: usualSpriteOf(entity), palette: FIGURES, mirrored: false });
  return { ...usual, y: Math.max(usual.y, -CELL) };
}

function paintPlaced(context: Context, { sprite, palette, x, y, mirrored }: Placed): void {
  context.save();
  context.imageSmoothingEnabled = false;
  drawSprite(context, sprite, palette, x, y, mirrored);
  context.restore();
}

/** The pixels that `paintEntity` may touch: its cell, and whatever of its picture overhangs that. */
export function boundsOfEntity(entity: Entity, quest: Wardrobe = {}): Rectangle {
  const { sprite, x, y } = placedOf(entity, quest);
  const [left, top] = [Math.min(x, 0), Math.min(y, 0)];
  return {
    x: left,
    y: top,
    width: Math.max(x + sprite.width, CELL) - left,
    height: Math.max(y + sprite.height, CELL + 1) - top,
  };
}

/** Paints an entity in the 16 × 16 cell at the origin. Without its world it has only the stock looks. */
export function paintEntity(context: Context, entity: Entity, quest: Wardrobe = {}): void {
  if (entity.kind === 'player' || entity.kind === 'creature' || entity.kind === 'person')
    paintPlaced(context, { sprite: oval(14, 5, INK.shadow), palette: FIGURES, mirrored: false, x: 1, y: 12 });
  paintPlaced(context, placedOf(entity, quest));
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
