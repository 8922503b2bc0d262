import {
  BARE,
  FARTHEST_PATROL_POINT,
  MOST_ENTITIES,
  boundsOf,
  clamp,
  createAtlas,
  wrap,
  type Cell,
  type Entity,
  type Quest,
  type Rectangle,
} from '@pocket-arcade/core';
import type { Board, Thing } from './board.ts';
import { between, grown, isInside, shifted, type Growth } from './cells.ts';
import { paintQuest } from './quest-tiles.ts';

export function roomArea({ roomSize: [width, height] }: Quest, [x, y]: Cell): Rectangle {
  return { x: x * width, y: y * height, width, height };
}

/** The position of the room that a cell is in, or would be in. */
export function roomPosition({ roomSize: [width, height] }: Quest, [x, y]: Cell): Cell {
  return [Math.floor(x / width) + 0, Math.floor(y / height) + 0];
}

function freeId({ entities }: Quest, kind: string): string {
  const taken = new Set(entities.map(({ id }) => id));
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number += 1;
  return `${kind}-${number}`;
}

function withPoints(entity: Entity, change: (points: readonly Cell[]) => readonly Cell[]): Entity {
  if (entity.kind !== 'creature' || !entity.patrol) return entity;
  const near = (part: number): number => clamp(part, -FARTHEST_PATROL_POINT, FARTHEST_PATROL_POINT);
  return {
    ...entity,
    patrol: { ...entity.patrol, points: change(entity.patrol.points).map(([x, y]) => [near(x), near(y)]) },
  };
}

function toEntity(quest: Quest, { id, cell, what, route }: Thing): Entity[] {
  if (typeof what === 'string') return [];
  const room = roomPosition(quest, cell);
  const { x, y, width, height } = roomArea(quest, room);
  const entity = { ...what, id, room, at: [wrap(cell[0], width), wrap(cell[1], height)] as const };
  return [withPoints(entity, () => route.map((point) => between([x, y], point)))];
}

function resize(quest: Quest, growth: Growth): Quest {
  const shift: Cell = [growth.left, growth.top];
  const roomSize: Cell = [
    quest.roomSize[0] + growth.left + growth.right,
    quest.roomSize[1] + growth.top + growth.bottom,
  ];
  const rooms = quest.rooms.map((room) => ({
    ...room,
    rows: grown(room.rows, growth, BARE),
    ...(room.layers && { layers: room.layers.map((rows) => grown(rows, growth, BARE)) }),
  }));
  const entities = quest.entities
    .map((entity) =>
      withPoints({ ...entity, at: shifted(entity.at, shift) }, (points) =>
        points.map((point) => shifted(point, shift)),
      ),
    )
    .filter(({ at }) => isInside({ x: 0, y: 0, width: roomSize[0], height: roomSize[1] }, at));
  return { ...quest, roomSize, rooms, entities };
}

export function questBoard(quest: Quest): Board {
  const atlas = createAtlas(quest);
  const corners = quest.rooms.flatMap(({ at }) => [
    roomArea(quest, at),
    roomArea(quest, shifted(at, [1, 1])),
  ]);
  let things: Thing[] | undefined;

  function toThing(entity: Entity): Thing {
    const points = entity.kind === 'creature' ? (entity.patrol?.points ?? []) : [];
    return {
      id: entity.id,
      cell: atlas.cellOf(entity),
      what: entity,
      route: points.map((at) => atlas.cellOf({ room: entity.room, at })),
    };
  }

  return {
    level: quest,
    bounds: corners.length > 0 ? boundsOf(corners) : roomArea(quest, [0, 0]),
    areaAt: (cell) => (atlas.roomAt(...cell) ? roomArea(quest, roomPosition(quest, cell)) : null),
    stackAt: (cell) => atlas.tilesAt(...cell),
    things: () => (things ??= quest.entities.map(toThing)),
    paint: (changes) => paintQuest(quest, atlas, changes),
    remove: (ids) =>
      ids.length > 0 ? { ...quest, entities: quest.entities.filter(({ id }) => !ids.includes(id)) } : quest,
    put(added) {
      if (added.length === 0) return quest;
      const entities = [...quest.entities, ...added.flatMap((thing) => toEntity(quest, thing))];
      // A map keeps an entity's place in the file when it is replaced.
      return { ...quest, entities: [...new Map(entities.map((entity) => [entity.id, entity])).values()] };
    },
    admit(thing) {
      const { what } = thing;
      if (typeof what === 'string' || quest.entities.length >= MOST_ENTITIES) return null;
      return what.kind === 'player' && quest.entities.some(({ kind }) => kind === 'player')
        ? null
        : { ...thing, id: freeId(quest, what.kind) };
    },
    resize: (growth) => resize(quest, growth),
  };
}
