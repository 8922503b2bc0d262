import * as v from 'valibot';
import { MOST_CELLS_A_SIDE, checkVersion, wholePair } from '../grid/level.ts';
import { entriesOf, type Readers } from '../run/field.ts';
import { anything, check, flag, numberBetween, oneOf, such, text, type Schema } from '../run/schema.ts';
import {
  ADDED_KINDS,
  AREAS,
  LONGEST_MESSAGE,
  STORY_LIMITS,
  TOP_SPEED,
  entityKinds,
  type EntityField,
} from './kinds.ts';
import {
  BARE,
  ENDINGS,
  MOST_CELLS_A_ROOM_SIDE,
  MOST_ROOMS,
  QUEST_FORMAT,
  QUEST_VERSION,
  type AsWritten,
  type Entity,
  type Quest,
} from './quest.ts';
import { storyEntries, storyReaders } from './read-story.ts';

export const FARTHEST_ROOM = 100_000;
export const MOST_LAYERS = 8;
export const MOST_ENTITIES = 50_000;
export const FARTHEST_PATROL_POINT = 256;

function asWritten(): v.OptionalSchema<Schema<AsWritten>, undefined> {
  return v.optional(v.record(v.string(), text()));
}

function movementReaders(): Readers {
  const speed = numberBetween(0, TOP_SPEED);
  const points = v.array(wholePair(-FARTHEST_PATROL_POINT, FARTHEST_PATROL_POINT));
  const range = v.optional(v.nullable(numberBetween(0, 1e6)), null);
  return { patrol: v.nullable(v.object({ speed, points })), follow: v.nullable(v.object({ speed, range })) };
}

function addedFields(fields: Record<string, EntityField>): string[] {
  return Object.keys(fields).filter((name) => fields[name]?.added);
}

function isUnused(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

function withoutUnused<Whole extends object>(whole: Whole, names: readonly string[]): Whole {
  const used = Object.entries(whole).filter(([name, value]) => !names.includes(name) || !isUnused(value));
  return Object.fromEntries(used) as Whole;
}

/** The lowest version that holds a world, so that earlier releases open all that they can. */
function versionOf(quest: Omit<Quest, 'version'>): Quest['version'] {
  const kinds = entityKinds();
  const isAdded = (entity: Entity): boolean =>
    ADDED_KINDS.includes(entity.kind) || addedFields(kinds[entity.kind]).some((name) => name in entity);
  const usesMore =
    Object.keys(storyEntries()).some((name) => name in quest) ||
    quest.rooms.some(({ area }) => area === 'house') ||
    quest.entities.some(isAdded);
  return usesMore ? QUEST_VERSION : 1;
}

/** Makes a reader of entities, which fills in the fields that one leaves out. */
export function createEntityReader(): (value: unknown, subject: string) => Entity {
  const kinds = Object.entries<Record<string, EntityField>>(entityKinds());
  const readers = { ...movementReaders(), ...storyReaders() };
  const head = {
    id: text(),
    kind: oneOf(kinds.map(([kind]) => kind)),
    room: wholePair(-FARTHEST_ROOM, FARTHEST_ROOM),
    at: wholePair(0, MOST_CELLS_A_ROOM_SIDE - 1),
  };
  const headOnly = v.object(head);
  const schemas = new Map(
    kinds.map(([kind, fields]) => [
      kind,
      v.pipe(
        v.object({ ...head, ...entriesOf(fields, readers), asWritten: asWritten() }),
        v.transform((entity) => withoutUnused(entity, addedFields(fields))),
      ),
    ]),
  );
  // The table's type ties each kind to its fields, which is more than its schema can say.
  return (value, subject) =>
    check(schemas.get(check(headOnly, value, subject).kind) ?? headOnly, value, subject) as Entity;
}

function checkLimits(value: unknown, subject: string): void {
  const list = such<unknown[]>('a list', Array.isArray);
  const { roomSize, rooms, entities } = check(
    v.object({ roomSize: wholePair(1, MOST_CELLS_A_ROOM_SIDE), rooms: list, entities: list }),
    value,
    subject,
  );
  if (rooms.length > MOST_ROOMS)
    throw new Error(`${subject} has ${rooms.length} rooms, past the limit of ${MOST_ROOMS}.`);
  if (entities.length > MOST_ENTITIES)
    throw new Error(`${subject} has ${entities.length} entities, past the limit of ${MOST_ENTITIES}.`);
  if (rooms.length * roomSize[0] * roomSize[1] > MOST_CELLS_A_SIDE * MOST_CELLS_A_SIDE) {
    throw new Error(
      `${subject} has more cells in its rooms than the limit of ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE}.`,
    );
  }
}

function checkRooms({ rooms, roomSize: [width, height], legend }: Quest, subject: string): void {
  const seen = new Set<string>();
  for (const [index, { at, rows, layers = [] }] of rooms.entries()) {
    const room = `${subject}.rooms.${index}`;
    if (seen.has(at.join())) throw new Error(`${room} is a second room at ${at.join(', ')}.`);
    if (layers.length > MOST_LAYERS)
      throw new Error(`${room} has more layers than the limit of ${MOST_LAYERS}.`);
    seen.add(at.join());
    for (const [depth, layer] of [rows, ...layers].entries()) {
      const place = depth === 0 ? `${room}.rows` : `${room}.layers.${depth - 1}`;
      if (layer.length !== height)
        throw new Error(`${place} has ${layer.length} rows, but a room has ${height}.`);
      for (const [y, row] of layer.entries()) {
        if (row.length !== width)
          throw new Error(`${place}.${y} has ${row.length} cells, but a room has ${width} across.`);
        const stray = row.split('').find((mark) => mark !== BARE && !legend[mark]);
        if (stray) throw new Error(`${place}.${y} has ${JSON.stringify(stray)}, which is not in the legend.`);
      }
    }
  }
}

function checkEntities({ entities, rooms, roomSize: [width, height] }: Quest, subject: string): void {
  const places = new Set(rooms.map(({ at }) => at.join()));
  const ids = new Set<string>();
  for (const [index, each] of entities.entries()) {
    const { id, room, at } = each;
    const entity = `${subject}.entities.${index}`;
    if (ids.has(id)) throw new Error(`${entity} has the id ${JSON.stringify(id)}, which another has too.`);
    if (!places.has(room.join()))
      throw new Error(`${entity} is in the room ${room.join(', ')}, which the world does not have.`);
    if (at[0] >= width || at[1] >= height)
      throw new Error(`${entity} is at ${at.join(', ')}, outside a room of ${width} × ${height}.`);
    if (each.kind === 'person' && each.patrol && each.patrol.points.length > STORY_LIMITS.stops)
      throw new Error(`${entity}.patrol has more points than the limit of ${STORY_LIMITS.stops}.`);
    ids.add(id);
  }
}

/** Reads parsed JSON as a world, or throws a sentence that names the field that is wrong. */
export function readQuest(value: unknown, subject = 'world'): Quest {
  checkVersion(value, QUEST_FORMAT, QUEST_VERSION, subject);
  checkLimits(value, subject);
  const isColour = (colour: unknown): boolean =>
    colour === null || (typeof colour === 'string' && /^#[\da-f]{6}$/i.test(colour));
  const background = v.optional(such<string | null>('a colour as #rrggbb, or null', isColour), null);
  const words = v.optional(text(LONGEST_MESSAGE), '');
  const ending = v.optional(v.object({ title: words, text: words }));
  const mark = v.pipe(
    v.string(),
    v.check((key) => key.length === 1 && key !== BARE, `one character other than "${BARE}"`),
  );
  const rows = v.array(text());
  const added = storyEntries();
  const schema = v.object({
    name: text(),
    intro: words,
    endings: v.optional(v.object(Object.fromEntries(ENDINGS.map((name) => [name, ending]))), {}),
    roomSize: wholePair(1, MOST_CELLS_A_ROOM_SIDE),
    background,
    legend: v.record(
      mark,
      v.object({
        name: text(),
        blocksMove: flag(),
        blocksSight: flag(),
        look: v.optional(text(), ''),
        asWritten: asWritten(),
      }),
    ),
    rooms: v.array(
      v.object({
        at: wholePair(-FARTHEST_ROOM, FARTHEST_ROOM),
        name: words,
        area: v.optional(oneOf(AREAS), 'meadow'),
        background,
        rows,
        layers: v.optional(v.array(rows)),
      }),
    ),
    entities: v.array(anything()),
    ...added,
    asWritten: asWritten(),
  });
  const body = withoutUnused(check(schema, value, subject), Object.keys(added));
  const readEntity = createEntityReader();
  const entities = body.entities.map((entity, index) => readEntity(entity, `${subject}.entities.${index}`));
  const version = versionOf({ format: QUEST_FORMAT, ...body, entities });
  const quest: Quest = { format: QUEST_FORMAT, version, ...body, entities };
  checkRooms(quest, subject);
  checkEntities(quest, subject);
  return quest;
}
