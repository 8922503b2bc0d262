import {
  MOST_CELLS_A_ROOM_SIDE,
  check,
  createEntityReader,
  entityKinds,
  standardLegend,
  wholeNumber,
  wrap,
  type Cell,
  type Entity,
  type Quest,
  type TileKind,
} from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { roomSizeQuestion } from '../files/questions.ts';
import { count, quote, within } from '../files/refusal.ts';
import { parseJson } from '../files/text.ts';
import { boundsOf, eachTile, type TiledMap } from '../tiled/map.ts';
import { toProperties, type Properties, type TiledObject } from '../tiled/objects.ts';
import { eachWall } from '../tiled/walls.ts';
import { createQuestBuilder, type QuestBuilder } from './builder.ts';

const USUAL_ROOM_SIDE = 12;

type Locate = (cell: Cell) => { room: Cell; at: Cell };

function fromJson(properties: Properties, name: string): object {
  const text = properties.get(name);
  return typeof text === 'string' ? { [name]: within(`property ${name}`, () => parseJson(text)) } : {};
}

function pick(properties: Properties, ...names: string[]): object {
  return Object.fromEntries([...properties].filter(([name]) => names.includes(name)));
}

function roomSizeOf({ properties }: TiledMap, reading: Reading): Cell {
  const side = (name: string): number =>
    check(wholeNumber(1, MOST_CELLS_A_ROOM_SIDE), properties.get(name) ?? USUAL_ROOM_SIDE, name);
  if (!reading.roomSize && !properties.has('roomWidth')) {
    reading.notes.push('The map was cut into rooms of 12 × 12.');
    reading.guesses.push(
      roomSizeQuestion([
        [12, 12],
        [16, 12],
        [20, 12],
      ]),
    );
  }
  return reading.roomSize ?? [side('roomWidth'), side('roomHeight')];
}

/** Our own tiles say what they block. In anyone else's map, the wall layer becomes rock. */
function addTiles(map: TiledMap, builder: QuestBuilder, locate: Locate, reading: Reading): void {
  const marks = new Map<number, string>();
  for (const { firstgid, tiles } of map.tilesets) {
    for (const { id, properties: listed } of tiles) {
      const properties = toProperties(listed);
      const tile = {
        name: 'Tile',
        blocksSight: false,
        ...pick(properties, 'name', 'blocksMove', 'blocksSight', 'look'),
        ...fromJson(properties, 'asWritten'),
      };
      if (properties.has('blocksMove'))
        marks.set(firstgid + id, builder.markOf(tile as TileKind, String(properties.get('mark'))));
    }
  }
  function put(x: number, y: number, mark: string, depth: number): void {
    const { room, at } = locate([x, y]);
    builder.tile(room, at, mark, depth);
  }

  if (reading.layer !== undefined || (marks.size === 0 && !map.properties.has('format'))) {
    const rock = builder.markOf(standardLegend()['#'] as TileKind);
    const { x, y, width, height } = boundsOf(map);
    for (let cell = 0; cell < width * height; cell++)
      builder.room(locate([x + (cell % width), y + Math.floor(cell / width)]).room);
    return eachWall(map, reading, (across, down) => put(across, down, rock, 0));
  }
  let strangers = 0;
  for (const [depth, layer] of map.layers.filter(({ kind }) => kind === 'tilelayer').entries()) {
    eachTile(layer, (x, y, id) => {
      const mark = marks.get(id);
      if (mark) put(x, y, mark, depth);
      else strangers += 1;
    });
  }
  if (strangers > 0) reading.notes.push(`Left out: ${count(strangers, 'tile')} with no blocksMove property.`);
}

function describeEntity(
  object: TiledObject,
  patrol: TiledObject | undefined,
  locate: Locate,
  [width, height]: Cell,
): object {
  const { properties } = object;
  const place = locate(object.cell);
  const points = patrol?.route.map(([x, y]) => [x - place.room[0] * width, y - place.room[1] * height]);
  return {
    ...Object.fromEntries(properties),
    ...place,
    ...fromJson(properties, 'asWritten'),
    patrol: patrol && { speed: patrol.properties.get('speed') ?? 1, points },
    follow: properties.has('followSpeed')
      ? { speed: properties.get('followSpeed'), range: properties.get('followRange') }
      : null,
  };
}

export function questFromTiled(map: TiledMap, reading: Reading): Quest {
  const roomSize = roomSizeOf(map, reading);
  const [width, height] = roomSize;
  const locate: Locate = ([x, y]) => ({
    room: [Math.floor(x / width) + 0, Math.floor(y / height) + 0],
    at: [wrap(x, width), wrap(y, height)],
  });
  const builder = createQuestBuilder(roomSize);
  const objects = map.layers.flatMap((layer) => layer.objects);
  const kinds = ['room', 'patrol', ...Object.keys(entityKinds())];
  const kindOf = ({ type, name }: TiledObject): string | undefined =>
    [type, name].map((word) => word.trim().toLowerCase()).find((word) => kinds.includes(word));

  for (const { cell, name, properties } of objects.filter((object) => kindOf(object) === 'room')) {
    builder.room(locate(cell).room, { name, ...pick(properties, 'area', 'background') });
  }
  addTiles(map, builder, locate, reading);

  const patrols = new Map(
    objects
      .filter((object) => kindOf(object) === 'patrol')
      .map((patrol) => [patrol.properties.get('of'), patrol]),
  );
  const readEntity = createEntityReader();
  const entities = new Map<unknown, Entity>();
  let unused = objects.filter((object) => kindOf(object) !== 'room').length;
  for (const object of objects) {
    const kind = kindOf(object);
    if (!kind || kind === 'room' || kind === 'patrol') continue;
    // A copy made in Tiled has its original's id property, but an object id of its own.
    const written = object.properties.get('id');
    const id =
      typeof written === 'string' && !entities.has(written)
        ? written
        : `object ${object.id || entities.size}`;
    const patrol = kind === 'creature' ? patrols.get(id) : undefined;
    const entity = readEntity(
      { ...describeEntity(object, patrol, locate, roomSize), id, kind },
      `object ${quote(id)}`,
    );
    builder.room(entity.room);
    entities.set(id, entity);
    unused -= patrol ? 2 : 1;
  }
  if (unused > 0)
    reading.notes.push(
      `Left out: ${count(unused, 'object')}. An entity is an object named or typed ${kinds.slice(2).join(', ')}.`,
    );

  const { properties } = map;
  const details = {
    ...pick(properties, 'name', 'intro', 'background'),
    ...fromJson(properties, 'endings'),
    ...fromJson(properties, 'asWritten'),
  };
  return builder.finish({ name: reading.name, ...details, entities: [...entities.values()] });
}
