// Paints any rectangle of a world's cells. A cell's picture depends only on it and its eight neighbours.
import type { Area, Atlas, Point, Quest, Rectangle, Room, TileKind } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { grain, rampOf, type Palette, type Sprite } from '@pocket-arcade/stage';
import { BLUE_BRICK, RED_BRICK, drained, isIndoors, landOf } from '../palette.ts';
import { cottage, fence, wall, wallShadow } from './buildings.ts';
import { barrel, candles, cauldron, shelves, stainedGlass } from './furniture.ts';
import {
  LAMPLIGHT,
  brazier,
  bush,
  glow,
  grass,
  grave,
  mushrooms,
  nest,
  statue,
  stump,
  tree,
} from './props.ts';
import type { Lay } from './mosaic.ts';
import {
  CORNERS,
  bitOf,
  bridge,
  carpet,
  darkness,
  flagstone,
  path,
  rock,
  thicket,
  turf,
  water,
} from './terrain.ts';
import { findOf, flowers } from './wayside.ts';

export type IsBeside = (across: number, down: number, looks: readonly string[]) => boolean;

export interface Look {
  /** Fills the cell. */
  fill?(joins: number, variant: number, area: Area, isBeside: IsBeside): Sprite;
  /** The other looks that it runs into. */
  joins?: readonly string[];
  /** Stands on the cell. */
  prop?(variant: number, area: Area): Sprite;
  /** How far the foot of the prop's sprite is below that of the cell. */
  dropPixels?: number;
  /** The sizes of the rings of light round it. */
  glows?: readonly number[];
  /** In place of the area's. */
  palette?: Palette;
  /** After how many beats it looks the same again, if it moves. */
  beats?: number;
}

/** What a world of version 2 draws in its own way: its own tiles, and its houses. */
export interface Tileset {
  /** Nothing, where it leaves a look to the game. */
  lookAt(name: string, column: number, row: number, beat?: number): Look | undefined;
  groundOf(plot: Plot): Sprite | undefined;
  /** After how many beats all of these look the same again. */
  beatsOf(plots: readonly Plot[]): number;
}

/** What changes the picture of the same cells. */
export interface Dress {
  drain: number;
  tileset?: Tileset;
  /** Which frame the tiles that move are at. */
  beat?: number;
}

/** The look of a cell that is in no room. No drawing is called so. */
export const OUTSIDE = '';
export const WALLS: readonly string[] = ['blue-brick', 'red-brick', 'window'];
const SHADOW_CASTERS = [...WALLS, 'bookcase', 'dresser'];
const VARIANTS = 8;
/** How long a tile or a thing shows each of its frames. */
export const BEAT_TICKS = 15;

/** A bridge has its water to either side. */
function runsDown(isBeside: IsBeside): boolean {
  const count = (across: number, down: number): number =>
    Number(isBeside(across, down, ['water'])) + Number(isBeside(-across, -down, ['water']));
  return count(1, 0) > count(0, 1);
}

/** Each tells apart only as many variants as it draws, so that there are few sprites to make. */
export const LOOKS: Readonly<Record<string, Look>> = {
  rock: { fill: (joins, variant) => rock(joins, variant % 4), joins: [OUTSIDE] },
  tree: { fill: (joins) => thicket(joins), joins: [OUTSIDE], prop: tree, dropPixels: 3 },
  water: {
    fill: (joins, variant, area) => water(joins, Math.min(variant, 3), area),
    joins: [OUTSIDE, 'bridge'],
  },
  'blue-brick': {
    fill: (joins, variant) => wall(joins, Math.min(variant, 3), rampOf(BLUE_BRICK)),
    joins: [OUTSIDE, 'window'],
  },
  window: { fill: (joins) => stainedGlass(joins), joins: [OUTSIDE, 'blue-brick'] },
  bookcase: { fill: (joins, variant) => shelves(joins, variant % 4, true) },
  dresser: { fill: (joins, variant) => shelves(joins, variant % 3, false) },
  'red-brick': {
    fill: (joins, variant, area, isBeside) =>
      area === 'meadow'
        ? cottage(joins, variant % 2, isBeside(0, 1, ['path']))
        : wall(joins, Math.min(variant, 3), rampOf(RED_BRICK)),
    joins: [OUTSIDE],
  },
  black: { fill: (joins, variant) => darkness(joins, Math.min(variant, 4)), joins: [OUTSIDE, ...WALLS] },
  fence: { fill: (joins, variant) => fence(joins, variant) },
  path: { fill: (joins, variant) => path(joins, variant % 4), joins: [OUTSIDE, 'bridge', 'carpet'] },
  bridge: { fill: (joins, variant, _, isBeside) => bridge(joins, variant % 2, runsDown(isBeside)) },
  carpet: { fill: (joins) => carpet(joins), joins: ['path'] },
  bush: { prop: (variant) => bush(variant), dropPixels: 2 },
  stump: { prop: (_, area) => stump(area) },
  statue: { prop: () => statue(), dropPixels: 2 },
  torch: { prop: () => brazier(), dropPixels: 1, glows: LAMPLIGHT },
  grave: { prop: grave },
  flowers: { prop: flowers },
  grass: { prop: grass },
  mushrooms: { prop: mushrooms },
  nest: { prop: () => nest(), dropPixels: -1 },
  cauldron: { prop: () => cauldron(), dropPixels: 2 },
  barrel: { prop: () => barrel(), dropPixels: 1 },
  candles: { prop: candles, glows: [26] },
  invisible: {},
};

/** A tile's own look if it can be drawn, or else one that behaves as its flags say. */
export function lookOf({ look, blocksMove, blocksSight }: TileKind): string {
  if (Object.hasOwn(LOOKS, look)) return look;
  if (blocksMove) return blocksSight ? 'rock' : 'stump';
  return blocksSight ? 'bush' : 'grass';
}

/** A cell, whose `x` and `y` are in pixels from the top left of what is being painted. */
export interface Plot extends Point {
  column: number;
  row: number;
  room: Room | undefined;
  isSolid: boolean;
  /** Its tiles from the bottom up: their names, and how each is drawn. */
  looks: readonly string[];
  layers: readonly Look[];
  variant: number;
  area: Area;
  palette: Palette;
}

export function variantAt(column: number, row: number): number {
  return Math.floor(grain(column, row) * VARIANTS);
}

/** How a look is drawn in a cell. */
function layerAt(name: string, column: number, row: number, { tileset, beat }: Dress): Look {
  return tileset?.lookAt(name, column, row, beat) ?? LOOKS[name] ?? {};
}

function looksAt(atlas: Atlas, column: number, row: number, { tileset }: Dress): string[] {
  return atlas
    .tilesAt(column, row)
    .map((tile) => (tileset?.lookAt(tile.look, column, row) ? tile.look : lookOf(tile)));
}

/** Whether a cell has the game's own picture of a look, which a flame, say, may be drawn to match. */
export function showsAt(name: string, atlas: Atlas, column: number, row: number, dress: Dress): boolean {
  return looksAt(atlas, column, row, dress).includes(name) && !dress.tileset?.lookAt(name, column, row);
}

function survey(quest: Quest, atlas: Atlas, cells: Rectangle, dress: Dress): Plot[] {
  const plots: Plot[] = [];
  for (let down = -1; down <= cells.height; down++) {
    for (let across = -1; across <= cells.width; across++) {
      const [column, row] = [cells.x + across, cells.y + down];
      const room = atlas.roomAt(column, row);
      const area = room?.area ?? 'meadow';
      const looks = room ? looksAt(atlas, column, row, dress) : [OUTSIDE];
      plots.push({
        x: across * CELL,
        y: down * CELL,
        column,
        row,
        room,
        isSolid: atlas.tilesAt(column, row).some(({ blocksMove }) => blocksMove),
        looks,
        layers: looks.map((name) => layerAt(name, column, row, dress)),
        variant: variantAt(column, row),
        area,
        palette: drained(landOf(area, room?.background ?? quest.background), dress.drain),
      });
    }
  }
  return plots;
}

function groundOf({ column, row, area, variant }: Plot): Sprite {
  if (area === 'keep') return flagstone((column + row) % 2 === 0, Math.min(variant, 3));
  let patch = 0;
  for (const [corner, [across, down]] of CORNERS.entries()) {
    const [x, y] = [column + across / 2, row + down / 2];
    if (Math.sin(0.8 * x + Math.sin(0.7 * y) * 2) + Math.sin(0.9 * y + 0.3 * x) > 0.5) patch |= 1 << corner;
  }
  return turf(patch, Math.min(variant, 4));
}

/** A corner counts only between two sides that do, which leaves 47 shapes of the 256. */
export function joinsOf(isBeside: IsBeside, looks: readonly string[]): number {
  let joins = 0;
  for (const [across, down] of CORNERS) {
    const [beside, beyond] = [isBeside(across, 0, looks), isBeside(0, down, looks)];
    if (beside) joins |= bitOf(across, 0);
    if (beyond) joins |= bitOf(0, down);
    if (beside && beyond && isBeside(across, down, looks)) joins |= bitOf(across, down);
  }
  return joins;
}

function paletteOf(plot: Plot, { drain }: Dress, look?: Look): Palette {
  return look?.palette ? drained(look.palette, drain) : plot.palette;
}

function paintPlot(lay: Lay, plot: Plot, isBeside: IsBeside, dress: Dress): void {
  const { x, y, column, row, looks, variant, area, palette } = plot;
  const draw = (sprite: Sprite, look?: Look): void => lay(sprite, paletteOf(plot, dress, look), x, y);
  const isOverWater = looks.includes('bridge') && joinsOf(isBeside, ['water']) !== 0;
  if (dress.tileset || !isBeside(0, 0, WALLS)) draw(dress.tileset?.groundOf(plot) ?? groundOf(plot));
  const find = looks.length === 0 && !isIndoors(area) && findOf(grain(row + 3, column));
  if (find) lay(find, palette, x + (variant % (CELL - find.width)), y + 1 + variant);
  for (const name of isOverWater ? ['water', ...looks] : looks) {
    const look = layerAt(name, column, row, dress);
    if (look.fill)
      draw(look.fill(joinsOf(isBeside, [name, ...(look.joins ?? [])]), variant, area, isBeside), look);
  }
  const [north, west] = [isBeside(0, -1, SHADOW_CASTERS), isBeside(-1, 0, SHADOW_CASTERS)];
  if ((north || west) && !isBeside(0, 0, SHADOW_CASTERS)) draw(wallShadow(north, west));
}

function paintProps(lay: Lay, plot: Plot, dress: Dress): void {
  const { x, y, layers, variant, area } = plot;
  for (const look of layers) {
    const prop = look.prop?.(variant, area);
    if (prop)
      lay(
        prop,
        paletteOf(plot, dress, look),
        x + (CELL - prop.width) / 2,
        y + CELL - prop.height + (look.dropPixels ?? 0),
      );
  }
}

/**
 * Lays a rectangle of cells with its top left at the origin, and whatever overhangs it from outside.
 * Returns the cells and the ring around them.
 */
export function layLand(lay: Lay, quest: Quest, atlas: Atlas, cells: Rectangle, dress: Dress): Plot[] {
  const plots = survey(quest, atlas, cells, dress);
  const [width, height] = [cells.width * CELL, cells.height * CELL];
  const stride = cells.width + 2;
  for (const [index, plot] of plots.entries()) {
    const { x, y, room, isSolid } = plot;
    if (x < 0 || y < 0 || x === width || y === height || !room) continue;
    paintPlot(
      lay,
      plot,
      (across, down, wanted) => {
        const other = plots[index + down * stride + across] ?? plot;
        // A wall or a lake runs on into whatever bounds the next room, so that no edge shows there.
        if (isSolid && other.isSolid && other.room !== room && wanted.includes(OUTSIDE)) return true;
        return other.looks.some((look) => wanted.includes(look));
      },
      dress,
    );
  }
  for (const { x, y, layers, palette } of plots) {
    for (const size of layers.flatMap(({ glows }) => glows ?? []))
      lay(glow(size), palette, x + (CELL - size) / 2, y + (CELL - size) / 2);
  }
  for (const [index, plot] of plots.entries()) {
    // The treetops of another area stay out.
    if (plot.y < height || plots[index - stride]?.area === plot.area) paintProps(lay, plot, dress);
  }
  return plots;
}

/** Where a torch's flame is drawn, from the top left of its cell. */
export const FLAME_PLACE = { x: 5, y: -1 } as const;
