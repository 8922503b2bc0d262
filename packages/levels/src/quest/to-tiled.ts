import { BARE, entityKinds, type Cell, type Entity, type EntityKind, type Quest } from '@pocket-arcade/core';
import type { Exported } from '../files/level.ts';
import { writeTiledMap, type PlannedObject, type PlannedProperties } from '../tiled/write.ts';
import { ENTITY_PICTURES, PALETTE, pictureOf } from './tileset.ts';

/** Values that Tiled has no property type for travel as JSON. */
const asJson = (value: object | undefined): string | undefined => value && JSON.stringify(value);

function propertiesOf(entity: Entity): PlannedProperties {
  const { kind: _kind, room: _room, at: _at, asWritten, ...fields } = entity;
  const plain = Object.entries(fields).filter(([, value]) => typeof value !== 'object');
  const follow = entity.kind === 'creature' ? entity.follow : null;
  return {
    ...Object.fromEntries(plain),
    followSpeed: follow?.speed,
    followRange: follow?.range ?? undefined,
    asWritten: asJson(asWritten),
  };
}

/** Writes an infinite map: tiles that carry the legend, a rectangle for each room, entities, and patrols as lines. */
export function questToTiled(quest: Quest): Exported {
  const [width, height] = quest.roomSize;
  const legend = Object.entries(quest.legend);
  const kinds = Object.keys(entityKinds()) as EntityKind[];
  const ids = new Map([[BARE, 0], ...legend.map(([mark], index) => [mark, index + 1] as const)]);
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
  const entities = quest.entities.map((entity): PlannedObject => {
    const tileId = legend.length + kinds.indexOf(entity.kind) + 1;
    return {
      name: '',
      type: entity.kind,
      cell: cellOf(entity.room, entity.at),
      tileId,
      properties: propertiesOf(entity),
    };
  });
  const patrols = quest.entities.flatMap((entity): PlannedObject[] => {
    if (entity.kind !== 'creature' || !entity.patrol) return [];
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

  const tiles = [
    ...legend.map(([mark, tile]) => ({
      type: 'tile',
      picture: pictureOf(tile),
      properties: { ...tile, mark, asWritten: asJson(tile.asWritten) },
    })),
    ...kinds.map((kind) => ({ type: kind, picture: ENTITY_PICTURES[kind] })),
  ];
  const { format, name, intro, background, endings, asWritten } = quest;
  return writeTiledMap({
    width,
    height,
    infinite: true,
    background: background ?? '#a9c47f',
    tileset: { name: 'pocket-arcade-quest', palette: PALETTE, tiles },
    properties: {
      format,
      name,
      intro,
      roomWidth: width,
      roomHeight: height,
      background: background ?? undefined,
      endings: asJson(endings),
      asWritten: asJson(asWritten),
    },
    tileLayers,
    objectLayers: [
      { name: 'Rooms', objects: rooms },
      { name: 'Patrols', objects: patrols },
      { name: 'Entities', objects: entities },
    ],
  });
}
