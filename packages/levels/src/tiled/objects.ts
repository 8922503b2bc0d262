import { check, cos, radians, sin, type Point, type Size } from '@pocket-arcade/core';
import { Reference, type Marker, type Properties } from '../map/survey.ts';
import { ID_BITS } from './cells.ts';
import { tilesetOf, type Template, type Tileset } from './library.ts';
import { INSTANCE, OBJECT, type Property } from './schema.ts';

/** What an object takes from its map. */
export interface Surroundings {
  cell: Size;
  tilesets: readonly Tileset[];
  template: (written: string) => Template | undefined;
  keyOf: (id: number) => string;
}

export function toProperties(
  properties: readonly Property[],
  keyOf: (id: number) => string = String,
): Properties {
  return new Map(
    properties.flatMap(({ name, type, value }): [string, unknown][] => {
      if (type !== 'object' || typeof value !== 'number') return [[name, value]];
      return value > 0 ? [[name, new Reference(keyOf(value))]] : [];
    }),
  );
}

/** Where an object's position is on it, from 0 to 1 across and down. */
function anchorOf(alignment: string): Point {
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

export function readObject(value: unknown, subject: string, offset: Point, map: Surroundings): Marker {
  const own = check(INSTANCE, value, subject);
  const template = own.template === undefined ? undefined : map.template(own.template);
  const raw = check(OBJECT, { ...template?.object, ...own }, subject);
  const id = raw.gid & ID_BITS;
  // A template numbers its tile by a tileset of its own.
  const tileset = tilesetOf(id, template && !('gid' in own) ? template.tilesets : map.tilesets);
  const tile = tileset?.tiles.get(id - tileset.firstgid);
  const anchor = anchorOf(
    tileset?.objectalignment.replace('unspecified', '') || (id > 0 ? 'bottomleft' : 'topleft'),
  );
  const turn = radians(raw.rotation);
  const placed = ({ x, y }: Point): Point => ({
    x: offset.x + raw.x + x * cos(turn) - y * sin(turn),
    y: offset.y + raw.y + x * sin(turn) + y * cos(turn),
  });

  // A tile object that gives no size has that of its tile.
  const width = raw.width || (id > 0 ? tileset?.tilewidth || map.cell.width : 0);
  const height = raw.height || (id > 0 ? tileset?.tileheight || map.cell.height : 0);
  const middle = placed({ x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height });
  const size = Math.abs(sin(turn)) > Math.SQRT1_2 ? { width: height, height: width } : { width, height };
  return {
    key: map.keyOf(raw.id),
    name: raw.name,
    type: raw.type || raw.class || tile?.type || tile?.class || '',
    labels: [],
    box: { x: middle.x - size.width / 2, y: middle.y - size.height / 2, ...size },
    route: (raw.polyline ?? raw.polygon ?? []).map(placed),
    properties: toProperties(
      [...(tile?.properties ?? []), ...(template?.object.properties ?? []), ...own.properties],
      map.keyOf,
    ),
  };
}
