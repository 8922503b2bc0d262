import {
  MOST_CELLS_A_ROOM_SIDE,
  QUEST_FORMAT,
  QUEST_VERSION,
  STORY_LIMITS,
  THING_LOOKS,
  LONGEST_MESSAGE,
  check,
  checkVersion,
  entitiesOf,
  keyTokens,
  standardLegend,
  wholeNumber,
  type Cell,
  type Entity,
  type Quest,
  type TileKind,
  type Token,
} from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { commonStep } from '../files/numbers.ts';
import { roomSizeQuestion } from '../files/questions.ts';
import { count } from '../files/refusal.ts';
import { createQuestBuilder, locate, type QuestBuilder } from '../quest/builder.ts';
import { readEntities } from './entities.ts';
import { decoded, pick } from './fields.ts';
import { createRoleFinder } from './names.ts';
import { layOut, noteUncovered, type Area, type Plane } from './plane.ts';
import { eachTile, type Survey } from './survey.ts';
import { findWalls, type WalledPlane } from './walls.ts';

const USUAL_ROOM_SIDE = 12;
const OTHER_ROOMS: Cell[] = [
  [12, 12],
  [16, 12],
  [20, 12],
];
/** A room that is cut from a larger level is kept within these, to look well in the game. */
const [SHORTEST_CUT, LONGEST_CUT] = [8, 32];

/** The side of a room along whose edges all the levels begin and end, if there is one. */
function fittingSide(edges: readonly number[], lengths: readonly number[]): number {
  const step = commonStep([...edges, ...lengths]);
  const isWhole = step >= SHORTEST_CUT || lengths.every((length) => length === step);
  if (step > 0 && step <= MOST_CELLS_A_ROOM_SIDE && isWhole) return step;
  for (let side = LONGEST_CUT; side >= SHORTEST_CUT; side--) if (step > 0 && step % side === 0) return side;
  return USUAL_ROOM_SIDE;
}

function chooseRoomSize({ properties }: Survey, { areas }: Plane, reading: Reading): Cell {
  const side = (name: string): number =>
    check(wholeNumber(1, MOST_CELLS_A_ROOM_SIDE), properties.get(name) ?? USUAL_ROOM_SIDE, name);
  if (reading.roomSize) return reading.roomSize;
  if (properties.has('roomWidth')) return [side('roomWidth'), side('roomHeight')];
  const fitting: Cell = [
    fittingSide(
      areas.map(({ x }) => x),
      areas.map(({ width }) => width),
    ),
    fittingSide(
      areas.map(({ y }) => y),
      areas.map(({ height }) => height),
    ),
  ];
  // A lone map is a whole land, and not the measure of a room.
  const size: Cell = areas[0]?.name ? fitting : [USUAL_ROOM_SIDE, USUAL_ROOM_SIDE];
  reading.notes.push(`The map was cut into rooms of ${size.join(' × ')}.`);
  reading.guesses.push(roomSizeQuestion([size, fitting, ...OTHER_ROOMS]));
  return size;
}

/** Adds the rooms that the areas touch, and says how many they are. */
function addRooms(areas: readonly Area[], builder: QuestBuilder, roomSize: Cell): number {
  const added = new Set<string>();
  for (const { x, y, width, height, name } of areas) {
    const [first, last] = [
      locate([x, y], roomSize).room,
      locate([x + width - 1, y + height - 1], roomSize).room,
    ];
    for (let down = first[1]; down <= last[1]; down++) {
      for (let across = first[0]; across <= last[0]; across++) {
        builder.room([across, down], name ? { name: name.slice(0, LONGEST_MESSAGE) } : {});
        added.add(`${across} ${down}`);
      }
    }
  }
  return added.size;
}

/** In anyone else's map, the walls become rock. */
function addRock(plane: WalledPlane, builder: QuestBuilder, roomSize: Cell, notes: string[]): void {
  noteUncovered(plane, addRooms(plane.areas, builder, roomSize) * roomSize[0] * roomSize[1], notes);
  const rock = builder.markOf(standardLegend()['#'] as TileKind);
  plane.eachWall((x, y) => {
    const { room, at } = locate([x, y], roomSize);
    builder.tile(room, at, rock);
  });
}

/** Our own tiles say what they block. */
function addTiles(
  { tiles }: Survey,
  { layers }: Plane,
  builder: QuestBuilder,
  roomSize: Cell,
  notes: string[],
): void {
  const marks = new Map<number, string>();
  for (const [id, properties] of tiles) {
    if (!properties.has('blocksMove')) continue;
    const written = decoded(pick(properties, 'name', 'blocksMove', 'blocksSight', 'look', 'asWritten'));
    marks.set(
      id,
      builder.markOf(
        { name: 'Tile', blocksSight: false, ...written } as TileKind,
        String(properties.get('mark')),
      ),
    );
  }
  let strangers = 0;
  for (const { chunks, depth } of layers) {
    eachTile(chunks, (x, y, id) => {
      const mark = marks.get(id);
      const { room, at } = locate([x, y], roomSize);
      if (mark) builder.tile(room, at, mark, depth);
      else strangers += 1;
    });
  }
  if (strangers > 0) notes.push(`Left out: ${count(strangers, 'tile')} with no blocksMove property.`);
}

/** Another's map has no list of tokens, so its items make one. */
function tokensOf(entities: readonly Entity[]): Token[] {
  const totals = new Map<string, number>();
  for (const item of entitiesOf({ entities }, 'item'))
    totals.set(item.token, (totals.get(item.token) ?? 0) + item.count);
  for (const name of ['', ...keyTokens()]) totals.delete(name);
  return [...totals].map(([name, total]) => ({
    name,
    most: Math.min(total, STORY_LIMITS.count),
    look: THING_LOOKS.find((look) => look === name.toLowerCase()) ?? '',
    secret: false,
  }));
}

export function isOwnWorld({ properties }: Survey): boolean {
  return properties.get('format') === QUEST_FORMAT;
}

export function questFromSurvey(survey: Survey, reading: Reading): Quest {
  const { properties, sheets } = survey;
  const { notes } = reading;
  const isOwn = isOwnWorld(survey);
  if (isOwn)
    checkVersion(
      { version: 1, ...pick(properties, 'format', 'version') },
      QUEST_FORMAT,
      QUEST_VERSION,
      'map',
    );
  const hasOwnTiles = isOwn || [...survey.tiles.values()].some((tile) => tile.has('blocksMove'));
  const walled = hasOwnTiles && reading.layer === undefined ? null : findWalls(survey, reading);
  const plane = walled ?? layOut(sheets, sheets[0]?.layers[0]?.path, notes);
  const roomSize = chooseRoomSize(survey, plane, reading);
  const builder = createQuestBuilder(roomSize);

  const roleOf = createRoleFinder(true);
  for (const marker of plane.markers.filter((each) => roleOf(each) === 'room'))
    builder.room(locate(marker.cell, roomSize).room, {
      name: marker.name,
      ...pick(marker.properties, 'area', 'background'),
    });
  if (walled) addRock(walled, builder, roomSize, notes);
  else addTiles(survey, plane, builder, roomSize, notes);
  const entities = readEntities(plane.markers, roomSize, isOwn, notes);
  for (const { room } of entities) builder.room(room);

  const details = pick(properties, 'name', 'intro', 'background', 'endings', 'asWritten');
  const story = isOwn
    ? pick(properties, 'peaceful', 'tokens', 'works', 'art')
    : { tokens: tokensOf(entities) };
  return builder.finish({ name: reading.name, ...decoded({ ...details, ...story }), entities });
}
