import { cos, radians, sin, type Cell, type Point } from '@pocket-arcade/core';
import { ID_BITS } from './cells.ts';
import type { Property, RawMap, RawObject } from './schema.ts';

export type Properties = ReadonlyMap<string, unknown>;

export interface TiledObject {
  id: number;
  name: string;
  /** Its type or class, or else that of its tile. */
  type: string;
  /** The cell that its middle is in. */
  cell: Cell;
  /** The cells of a polyline's or polygon's points. */
  route: Cell[];
  /** The file that holds the rest of it, which is not read. */
  template: string | undefined;
  properties: Properties;
}

export function toProperties(properties: readonly Property[]): Properties {
  return new Map(properties.map(({ name, value }) => [name, value]));
}

/** Where an object's position is on it, from 0 to 1 across and down. */
function anchorOf(alignment: string): Point {
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

export function readObject(raw: RawObject, map: RawMap, offset: Point): TiledObject {
  const id = raw.gid & ID_BITS;
  const tileset = id > 0 ? map.tilesets.findLast(({ firstgid }) => firstgid <= id) : undefined;
  const tile = tileset?.tiles.find((each) => each.id === id - tileset.firstgid);
  const alignment =
    tileset?.objectalignment.replace('unspecified', '') || (id > 0 ? 'bottomleft' : 'topleft');
  const anchor = anchorOf(alignment);
  const turn = radians(raw.rotation);

  function cellOf({ x, y }: Point): Cell {
    const across = offset.x + raw.x + x * cos(turn) - y * sin(turn);
    const down = offset.y + raw.y + x * sin(turn) + y * cos(turn);
    // A point on a grid line belongs to the cell after it, whatever the rounding of the turn.
    return [Math.floor(across / map.tilewidth + 1e-9) + 0, Math.floor(down / map.tileheight + 1e-9) + 0];
  }

  // A tile object that gives no size has that of its tile.
  const width = raw.width || (id > 0 ? map.tilewidth : 0);
  const height = raw.height || (id > 0 ? map.tileheight : 0);
  return {
    id: raw.id,
    name: raw.name,
    type: raw.type || raw.class || tile?.type || tile?.class || '',
    cell: cellOf({ x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height }),
    route: (raw.polyline ?? raw.polygon ?? []).map(cellOf),
    template: raw.template,
    properties: toProperties([...(tile?.properties ?? []), ...raw.properties]),
  };
}
