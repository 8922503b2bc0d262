import { BARE, entityKinds, type Cell, type Entity, type EntityKind, type Quest } from '@pocket-arcade/core';
import type { Exported } from '../files/level.ts';
import { Reference } from '../map/survey.ts';
import {
  writeTiledMap,
  type PlannedObject,
  type PlannedProperties,
  type PlannedTileset,
} from '../tiled/write.ts';
import { pictureOfDrawing, pictureOfKind, pictureOfTile } from './tileset.ts';

/** Values that Tiled has no type of property for travel as JSON. */
function asProperties(fields: object): PlannedProperties {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : value]),
  );
}

function propertiesOf(entity: Entity, ids: ReadonlySet<string>): PlannedProperties {
  // These are the object's own type, place, name and line.
  const shown = { kind: null, room: null, at: null, name: null, patrol: null, follow: null };
  const follow = entity.kind === 'creature' ? entity.follow : null;
  return {
    ...asProperties({ ...entity, ...shown, followSpeed: follow?.speed, followRange: follow?.range }),
    ...(entity.kind === 'warp' && ids.has(entity.to) && { to: new Reference(entity.to) }),
  };
}

/** The legend's tiles, then one for each kind of entity, then one for each drawing that an entity wears. */
function planTileset({ legend, entities, tokens = [], art = [] }: Quest): {
  tileset: PlannedTileset;
  tileIdOf: (entity: Entity) => number;
} {
  const pictures = new Map(art.map((drawing) => [drawing.name, pictureOfDrawing(drawing)]));
  const tokenLooks = new Map(tokens.map(({ name, look }) => [name, look]));
  const kinds = Object.keys(entityKinds()) as EntityKind[];
  const tiles = [
    ...Object.entries(legend).map(([mark, tile]) => ({
      type: 'tile',
      picture: pictures.get(tile.look) ?? pictureOfTile(tile),
      properties: asProperties({ ...tile, mark }),
    })),
    ...kinds.map((kind) => ({ type: kind, picture: pictureOfKind(kind), properties: {} })),
  ];
  const firstKindId = tiles.length - kinds.length + 1;
  const wornIds = new Map<string, number>();
  const tileIds = new Map<Entity, number>();
  for (const entity of entities) {
    const worn =
      entity.kind === 'item' ? { token: entity.token } : { look: 'look' in entity ? entity.look : undefined };
    const look = worn.token === undefined ? worn.look : tokenLooks.get(worn.token);
    const picture = look ? pictures.get(look) : undefined;
    if (!picture) continue;
    const identity = JSON.stringify([entity.kind, worn]);
    const id = wornIds.get(identity) ?? tiles.push({ type: entity.kind, picture, properties: worn });
    wornIds.set(identity, id);
    tileIds.set(entity, id);
  }
  return {
    tileset: { name: 'pocket-arcade-quest', tiles },
    tileIdOf: (entity) => tileIds.get(entity) ?? firstKindId + kinds.indexOf(entity.kind),
  };
}

/** Writes an infinite map: tiles that carry the legend, a rectangle for each room, entities, and patrols as lines. */
export function questToTiled(quest: Quest): Exported {
  const [width, height] = quest.roomSize;
  const { tileset, tileIdOf } = planTileset(quest);
  const ids = new Map([BARE, ...Object.keys(quest.legend)].map((mark, index) => [mark, index]));
  const entityIds = new Set(quest.entities.map(({ id }) => id));
  const cellOf = (room: Cell, [x, y]: Cell): Cell => [room[0] * width + x, room[1] * height + y];
  const depths = Math.max(...quest.rooms.map(({ layers = [] }) => layers.length), 0) + 1;

  const tileLayers = Array.from({ length: depths }, (_, depth) => ({
    name: depth === 0 ? 'Tiles' : `Tiles ${depth + 1}`,
    blocks: quest.rooms.flatMap(({ at, rows, layers = [] }) => {
      const marks = [rows, ...layers][depth]?.join('').split('');
      return marks
        ? { x: at[0] * width, y: at[1] * height, width, height, ids: marks.map((mark) => ids.get(mark) ?? 0) }
        : [];
    }),
  }));
  const rooms = quest.rooms.map(({ at, name, area, background }): PlannedObject => {
    return {
      name,
      type: 'room',
      cell: cellOf(at, [0, 0]),
      size: quest.roomSize,
      properties: { area, background: background ?? undefined },
    };
  });
  const entities = quest.entities.map((entity): PlannedObject => ({
    key: entity.id,
    name: 'name' in entity ? entity.name : '',
    type: entity.kind,
    cell: cellOf(entity.room, entity.at),
    tileId: tileIdOf(entity),
    properties: propertiesOf(entity, entityIds),
  }));
  const patrols = quest.entities.flatMap((entity): PlannedObject[] => {
    if (!('patrol' in entity) || !entity.patrol) return [];
    const route = entity.patrol.points.map((point) => cellOf(entity.room, point));
    return [
      {
        name: '',
        type: 'patrol',
        cell: cellOf(entity.room, entity.at),
        route,
        properties: { of: entity.id, speed: entity.patrol.speed },
      },
    ];
  });

  const { legend: _legend, rooms: _rooms, entities: _entities, roomSize: _roomSize, ...details } = quest;
  return writeTiledMap({
    width,
    height,
    infinite: true,
    background: quest.background ?? '#a9c47f',
    tileset,
    properties: asProperties({ ...details, roomWidth: width, roomHeight: height }),
    tileLayers,
    objectLayers: [
      { name: 'Rooms', objects: rooms },
      { name: 'Patrols', objects: patrols },
      { name: 'Entities', objects: entities },
    ],
  });
}
