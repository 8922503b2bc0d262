import {
  FARTHEST_PATROL_POINT,
  boundsOf,
  clamp,
  createAtlas,
  entitiesOf,
  wrap,
  type Cell,
  type Entity,
  type Quest,
  type Rectangle,
} from '@pocket-arcade/core';
import type { Board, Stack, Thing } from './board.ts';
import { between, shifted, type Growth } from './cells.ts';
import { withFreeIds } from './quest-ids.ts';
import { cellAfter, isCutOff, longerDoors, withRoomsResized } from './quest-resize.ts';
import { paintQuest } from './quest-tiles.ts';

export function roomArea({ roomSize: [width, height] }: Quest, [x, y]: Cell): Rectangle {
  return { x: x * width, y: y * height, width, height };
}

/** The position of the room that a cell is in, or would be in. */
export function roomPosition({ roomSize: [width, height] }: Quest, [x, y]: Cell): Cell {
  return [Math.floor(x / width) + 0, Math.floor(y / height) + 0];
}

function withPoints(entity: Entity, points: readonly Cell[]): Entity {
  if (!('patrol' in entity) || !entity.patrol) return entity;
  const near = (part: number): number => clamp(part, -FARTHEST_PATROL_POINT, FARTHEST_PATROL_POINT);
  return {
    ...entity,
    patrol: { ...entity.patrol, points: points.map(([x, y]) => [near(x), near(y)]) },
  };
}

function toEntity(quest: Quest, { id, cell, what, route }: Thing): Entity[] {
  if (typeof what === 'string') return [];
  const room = roomPosition(quest, cell);
  const { x, y, width, height } = roomArea(quest, room);
  const entity = { ...what, id, room, at: [wrap(cell[0], width), wrap(cell[1], height)] as const };
  return [
    withPoints(
      entity,
      route.map((point) => between([x, y], point)),
    ),
  ];
}

function resize(quest: Quest, things: readonly Thing[], growth: Growth): Quest {
  const bare = withRoomsResized(quest, growth);
  const after = (cell: Cell): Cell => cellAfter(quest, growth, cell);
  const kept = things
    .filter(({ cell }) => !isCutOff(quest, growth, cell))
    .map((thing) => ({ ...thing, cell: after(thing.cell), route: thing.route.map(after) }));
  const doors = withFreeIds(quest, longerDoors(quest, growth, things));
  return { ...bare, entities: [...kept, ...doors].flatMap((thing) => toEntity(bare, thing)) };
}

/** Whether it is of no use with a wall in its cell. */
export function isWayThrough(what: Thing['what']): boolean {
  return typeof what !== 'string' && (what.kind === 'door' || what.kind === 'warp');
}

function isPlayer({ what }: Thing): boolean {
  return typeof what !== 'string' && what.kind === 'player';
}

export function questBoard(quest: Quest): Board {
  const atlas = createAtlas(quest);
  const corners = quest.rooms.flatMap(({ at }) => [
    roomArea(quest, at),
    roomArea(quest, shifted(at, [1, 1])),
  ]);
  let things: Thing[] | undefined;
  const allThings = (): Thing[] => (things ??= quest.entities.map(toThing));

  function toThing(entity: Entity): Thing {
    const points = 'patrol' in entity ? (entity.patrol?.points ?? []) : [];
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
    areas: () => quest.rooms.map(({ at }) => roomArea(quest, at)),
    things: allThings,
    paint(changes) {
      const indexOf = (entity: Entity): number => atlas.indexAt(...atlas.cellOf(entity));
      const doors = new Set(quest.entities.filter(isWayThrough).map(indexOf));
      // A bridge makes a way of its own, whatever lies under it.
      for (const thing of entitiesOf(quest, 'thing'))
        if (thing.footing === 'bridge') doors.delete(indexOf(thing));
      const fitting = (cell: Cell, stack: Stack): Stack =>
        doors.has(atlas.indexAt(...cell)) ? stack.filter(({ blocksMove }) => !blocksMove) : stack;
      return paintQuest(
        quest,
        atlas,
        changes.map(([cell, stack]) => [cell, fitting(cell, stack)]),
      );
    },
    remove: (ids) =>
      ids.length > 0 ? { ...quest, entities: quest.entities.filter(({ id }) => !ids.includes(id)) } : quest,
    put(added) {
      if (added.length === 0) return quest;
      const entities = [...quest.entities, ...added.flatMap((thing) => toEntity(quest, thing))];
      // A map keeps an entity's place in the file when it is replaced.
      return { ...quest, entities: [...new Map(entities.map((entity) => [entity.id, entity])).values()] };
    },
    admit(added) {
      const [own, newcomer] = [allThings().find(isPlayer), added.find(isPlayer)];
      const others = added.filter((thing) => !isPlayer(thing) || (thing === newcomer && !own));
      return [...(own && newcomer ? [{ ...own, cell: newcomer.cell }] : []), ...withFreeIds(quest, others)];
    },
    resize: (growth) => resize(quest, allThings(), growth),
  };
}
