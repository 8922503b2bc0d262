import {
  UNITS_A_CELL,
  createAtlas,
  file,
  type AsWritten,
  type Cell,
  type Entity,
  type Quest,
  type Room,
  type TileKind,
} from '@pocket-arcade/core';
import type { Exported } from '../files/level.ts';
import { itemOf, nameOf, nameWithEdge } from './names.ts';
import { FIELDS, PIXEL_PLAYER, isNumber, type Dialect } from './text-lines.ts';
import { lostInText } from './text-losses.ts';

type Fields = Record<string, string>;

const PLAYER_PIXELS = 48;

/** Writes values, each as it was first written for as long as that still means the same. */
function spell(values: Record<string, number | boolean>, asWritten: AsWritten = {}): Fields {
  return Object.fromEntries(
    Object.entries(values).map(([field, value]) => {
      const word = asWritten[field] ?? '';
      const isSame =
        isNumber(word) &&
        (typeof value === 'boolean'
          ? Number.isInteger(Number(word)) && Boolean(Number(word))
          : Number(word)) === value;
      return [field, isSame ? word : String(Number(value))];
    }),
  );
}

/** A name as one field, which neither ends its line nor begins a comment. */
function asField(name: string): string {
  return name.replaceAll(/[\s\p{Cc}]|^#|^\/(?=\/)/gu, '_');
}

/** A value that only the text has. */
function kept({ asWritten }: Entity, field: string, usual: number): number {
  return Number.isFinite(Number(asWritten?.[field])) ? Number(asWritten?.[field]) : usual;
}

export function fieldsOfTile({ blocksMove, blocksSight, asWritten }: TileKind): Fields {
  return spell({ blocksMove, blocksSight }, asWritten);
}

/** Everything but its place in cells. The fields of its behaviour are named as `Patrol.speed`. */
export function fieldsOfEntity(entity: Entity, roomSize: Cell): Fields {
  const blocks = Number(entity.kind === 'door');
  const flags = {
    blocksMove: Math.trunc(kept(entity, 'blocksMove', blocks)),
    blocksSight: Math.trunc(kept(entity, 'blocksSight', blocks)),
  };
  if (entity.kind === 'trigger') return spell({ id: entity.number }, entity.asWritten);
  if (entity.kind === 'player') {
    const [x = 0, y = 0] = ['x', 'y'].map((field, axis) => {
      const cell = (entity.room[axis] ?? 0) * (roomSize[axis] ?? 0) + (entity.at[axis] ?? 0);
      const pixels = kept(entity, field, NaN);
      return Math.floor(pixels / UNITS_A_CELL) === cell ? pixels : (cell + 0.5) * UNITS_A_CELL;
    });
    const size = { w: kept(entity, 'w', PLAYER_PIXELS), h: kept(entity, 'h', PLAYER_PIXELS) };
    return spell({ x, y, ...size, speed: entity.speed, health: entity.health }, entity.asWritten);
  }
  if (entity.kind !== 'creature') return { name: asField(nameOf(entity)), ...spell(flags, entity.asWritten) };
  const { solid, health, damage, patrol, follow } = entity;
  const behaviour = {
    ...(patrol && { 'Patrol.speed': patrol.speed }),
    ...(follow && { 'Follow.speed': follow.speed }),
    ...(follow && follow.range !== null && { 'Follow.range': follow.range }),
  };
  return {
    name: asField(nameOf(entity)),
    ...spell({ ...flags, blocksMove: solid, health, damage, ...behaviour }, entity.asWritten),
  };
}

function statement(keyword: string, names: readonly string[], fields: Fields): string {
  return [keyword, ...names.flatMap((name) => fields[name] ?? [])].join(' ');
}

function placeFields(room: Cell, at: Cell): Fields {
  return spell({ rx: room[0], ry: room[1], tx: at[0], ty: at[1] });
}

function entityLines(entity: Entity, roomSize: Cell, dialect: Dialect): string[] {
  const fields = { ...placeFields(entity.room, entity.at), ...fieldsOfEntity(entity, roomSize) };
  const isScript = dialect === 'script';
  if (entity.kind === 'player') return [statement('Player', isScript ? FIELDS.Player : PIXEL_PLAYER, fields)];
  if (entity.kind === 'trigger') return isScript ? [statement('Trigger', FIELDS.Trigger, fields)] : [];
  if (entity.kind === 'key' || entity.kind === 'door' || entity.kind === 'heart')
    return [statement('Tile', FIELDS.Tile, fields)];
  if (entity.kind !== 'creature') return [];
  const { patrol, follow } = entity;
  const npc = statement('NPC', FIELDS.NPC, fields);
  const behaviours = [
    ...(patrol
      ? [['Patrol', fields['Patrol.speed'], patrol.points.length, ...patrol.points.flat()].join(' ')]
      : []),
    ...(follow
      ? [statement('Follow', isScript ? ['Follow.speed', 'Follow.range'] : ['Follow.speed'], fields)]
      : []),
  ];
  return isScript ? [npc, ...behaviours] : [[npc, ...behaviours.slice(0, 1)].join(' ')];
}

/** Writes a world in the dialect that it came from, in the script's order: by room, then row, then column. */
export function writeLevelText(quest: Quest): Exported {
  const dialect = quest.asWritten?.['dialect'] === 'assignment-4' ? 'assignment-4' : 'script';
  const atlas = createAtlas(quest);
  const [width, height] = quest.roomSize;
  const byCell = new Map<number, Entity[]>();
  for (const entity of quest.entities) file(byCell, atlas.indexAt(...atlas.cellOf(entity)), entity);

  function tileLine(room: Room, at: Cell, tile: TileKind): string {
    const [x, y] = atlas.cellOf({ room: room.at, at });
    const continues = (across: number, down: number): boolean =>
      atlas.tilesAt(x + across, y + down).some(({ look }) => look === tile.look);
    const name = asField(nameWithEdge(tile, continues)) || 'Tile';
    // A tile must not come back as a key, a door or a heart.
    return statement('Tile', FIELDS.Tile, {
      name: itemOf(name) ? `Plain${name}` : name,
      ...placeFields(room.at, at),
      ...fieldsOfTile(tile),
    });
  }

  const scenery: string[] = [];
  const creatures: string[] = [];
  for (const room of quest.rooms) {
    for (let cell = 0; cell < width * height; cell++) {
      const at: Cell = [cell % width, Math.floor(cell / width)];
      const place = atlas.cellOf({ room: room.at, at });
      scenery.push(...atlas.tilesAt(...place).map((tile) => tileLine(room, at, tile)));
      for (const entity of byCell.get(atlas.indexAt(...place)) ?? []) {
        (entity.kind === 'creature' ? creatures : scenery).push(
          ...entityLines(entity, quest.roomSize, dialect),
        );
      }
    }
  }
  const heading = [
    ...(quest.background ? [`DefaultBG ${quest.background}`] : []),
    ...quest.rooms.map(({ at, background }) => `Room ${at.join(' ')} ${background ?? 'None'}`),
  ];
  const lines = [...(dialect === 'script' ? heading : []), ...scenery, ...creatures];
  return {
    text: lines.map((line) => `${line}\n`).join(''),
    companions: [],
    notes: lostInText(quest, dialect),
  };
}
