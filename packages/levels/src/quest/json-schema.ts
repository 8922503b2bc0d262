// Builds schemas/quest.schema.json from the table of entity kinds. A test keeps the file up to date.
import {
  AREAS,
  ENDINGS,
  FARTHEST_PATROL_POINT,
  FARTHEST_ROOM,
  MOST_CELLS_A_ROOM_SIDE,
  MOST_ENTITIES,
  MOST_LAYERS,
  MOST_ROOMS,
  QUEST_FORMAT,
  QUEST_VERSION,
  STORY_LIMITS,
  TOP_SPEED,
  entityKinds,
  type Field,
  type FieldKind,
} from '@pocket-arcade/core';
import { FLAG, TEXT, WORDS, list, object, orNull, pair } from './schema-parts.ts';
import { STORY_PROPERTIES, STORY_SHAPES } from './story-schema.ts';

const SPEED = { type: 'number', minimum: 0, maximum: TOP_SPEED };
const COLOUR = { type: ['string', 'null'], pattern: '^#[0-9a-fA-F]{6}$' };
const AS_WRITTEN = { type: 'object', additionalProperties: TEXT };

const PATROL = orNull(
  object({ speed: SPEED, points: list(pair(-FARTHEST_PATROL_POINT, FARTHEST_PATROL_POINT)) }, [
    'speed',
    'points',
  ]),
);
const FOLLOW = orNull(object({ speed: SPEED, range: { type: ['number', 'null'], minimum: 0 } }, ['speed']));

const SHAPES: Record<string, object> = { patrol: PATROL, follow: FOLLOW, ...STORY_SHAPES };

function fieldSchema(field: FieldKind): object {
  switch (field.type) {
    case 'number':
    case 'whole':
      return {
        type: field.type === 'whole' ? 'integer' : 'number',
        minimum: field.lowest,
        maximum: field.highest,
      };
    case 'choice':
      return { enum: field.choices };
    case 'text':
      return WORDS;
    case 'flag':
      return FLAG;
    case 'list':
      return list(fieldSchema(field.of));
    case 'data':
      return { allOf: [{ $ref: `#/definitions/${field.shape}` }] };
  }
}

export function questSchema(): object {
  const place = pair(-FARTHEST_ROOM, FARTHEST_ROOM);
  const rows = list(TEXT, MOST_CELLS_A_ROOM_SIDE);
  const kinds = Object.entries<Record<string, Field>>(entityKinds()).map(([kind, fields]) => {
    const own = Object.entries(fields).map(([name, field]) => [
      name,
      { ...fieldSchema(field), default: field.initial },
    ]);
    const stops = object({ patrol: { properties: { points: { maxItems: STORY_LIMITS.stops } } } });
    const schema = object({ kind: { const: kind }, ...Object.fromEntries(own) });
    return kind === 'person' ? { ...schema, allOf: [stops] } : schema;
  });
  const entity = object(
    { id: TEXT, room: place, at: pair(0, MOST_CELLS_A_ROOM_SIDE - 1), asWritten: AS_WRITTEN },
    ['id', 'kind', 'room', 'at'],
  );
  const tile = object(
    { name: TEXT, blocksMove: FLAG, blocksSight: FLAG, look: TEXT, asWritten: AS_WRITTEN },
    ['name', 'blocksMove', 'blocksSight'],
  );
  const room = object(
    {
      at: place,
      name: WORDS,
      area: { enum: AREAS },
      background: COLOUR,
      rows,
      layers: list(rows, MOST_LAYERS),
    },
    ['at', 'rows'],
  );
  const world = {
    format: { const: QUEST_FORMAT },
    version: { type: 'integer', minimum: 1, maximum: QUEST_VERSION },
    name: TEXT,
    intro: WORDS,
    endings: object(Object.fromEntries(ENDINGS.map((name) => [name, object({ title: WORDS, text: WORDS })]))),
    roomSize: pair(1, MOST_CELLS_A_ROOM_SIDE),
    background: COLOUR,
    legend: { type: 'object', propertyNames: { pattern: '^[^.]$' }, additionalProperties: tile },
    rooms: list(room, MOST_ROOMS),
    entities: list({ ...entity, oneOf: kinds }, MOST_ENTITIES),
    ...STORY_PROPERTIES,
    asWritten: AS_WRITTEN,
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Pocket Arcade world',
    ...object(world, ['format', 'version', 'name', 'roomSize', 'legend', 'rooms', 'entities']),
    definitions: SHAPES,
  };
}
