import type { Cell, Size } from '@pocket-arcade/core';
import { encode } from 'fast-png';
import type { Exported } from '../files/level.ts';

export const TILE_PIXELS = 16;

export interface Tile {
  type: string;
  /** Square rows of characters from the palette, with a side that divides 16. */
  picture: readonly string[];
}

export interface Tileset {
  name: string;
  /** Colours as 0xRRGGBB. Any other character is clear. */
  palette: Record<string, number>;
  tiles: readonly Tile[];
}

export interface MapPlan extends Size {
  background: string;
  tileset: Tileset;
  properties: Record<string, string>;
  /** Ids count the tileset's tiles from 1. */
  tileLayers: { name: string; ids: number[] }[];
  objectLayers: { name: string; objects: { name: string; tileId: number; cell: Cell }[] }[];
}

function drawTileset({ palette, tiles }: Tileset): Uint8Array {
  const width = TILE_PIXELS * tiles.length;
  const data = new Uint8Array(4 * width * TILE_PIXELS);
  for (let pixel = 0; pixel < width * TILE_PIXELS; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const picture = tiles[Math.floor(x / TILE_PIXELS)]?.picture ?? [];
    const scale = picture.length / TILE_PIXELS;
    const colour = palette[picture[Math.floor(y * scale)]?.[Math.floor((x % TILE_PIXELS) * scale)] ?? ''];
    if (colour !== undefined) data.set([colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff], 4 * pixel);
  }
  return encode({ width, height: TILE_PIXELS, data });
}

/** Writes a `.tmj` map, with its tileset inside it and the tileset's picture beside it. */
export function writeTiledMap(plan: MapPlan): Exported {
  const { width, height, tileset } = plan;
  const image = `${tileset.name}.png`;
  const size = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  let objectCount = 0;
  const layers = [
    ...plan.tileLayers.map(({ name, ids }) => ({ type: 'tilelayer', name, width, height, data: ids })),
    ...plan.objectLayers.map(({ name, objects }) => ({
      type: 'objectgroup',
      name,
      draworder: 'topdown',
      objects: objects.map(({ name: objectName, tileId, cell: [x, y] }) => ({
        id: ++objectCount,
        name: objectName,
        gid: tileId,
        // A tile object stands on its bottom left corner.
        x: x * TILE_PIXELS,
        y: (y + 1) * TILE_PIXELS,
        width: TILE_PIXELS,
        height: TILE_PIXELS,
        rotation: 0,
        visible: true,
      })),
    })),
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));

  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...size,
    backgroundcolor: plan.background,
    nextlayerid: layers.length + 1,
    nextobjectid: objectCount + 1,
    properties: Object.entries(plan.properties).map(([name, value]) => ({ name, type: 'string', value })),
    tilesets: [
      {
        firstgid: 1,
        name: tileset.name,
        image,
        imagewidth: TILE_PIXELS * tileset.tiles.length,
        imageheight: TILE_PIXELS,
        ...size,
        tilecount: tileset.tiles.length,
        columns: tileset.tiles.length,
        margin: 0,
        spacing: 0,
        tiles: tileset.tiles.map(({ type }, id) => ({ id, type })),
      },
    ],
    layers,
  };
  return {
    text: `${JSON.stringify(map)}\n`,
    companions: [{ name: image, bytes: drawTileset(tileset) }],
    notes: [],
  };
}
