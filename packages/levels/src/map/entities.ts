// Makes entities of the markers on a plane.
import {
  MOST_ENTITIES,
  createEntityReader,
  type Cell,
  type Entity,
  type EntityKind,
  entityKinds,
} from '@pocket-arcade/core';
import { LevelError, count, listOf, quote, within } from '../files/refusal.ts';
import { locate } from '../quest/builder.ts';
import { createForeignFields, decoded, ownFields, type Fields } from './fields.ts';
import { createRoleFinder } from './names.ts';
import type { PlacedMarker } from './plane.ts';
import { Reference } from './survey.ts';

const USUAL_PATROL_SPEED = 1;

interface Found {
  marker: PlacedMarker;
  kind: EntityKind;
  id: string;
}

/** A copy made in Tiled has its original's id property, but a key of its own. */
function withIds(markers: readonly Omit<Found, 'id'>[]): Found[] {
  const taken = new Set<string>();
  return markers.map(({ marker, kind }, index) => {
    const written = marker.properties.get('id');
    const id =
      [written, marker.key].find((each): each is string => typeof each === 'string' && !taken.has(each)) ??
      `${marker.key} (${index})`;
    taken.add(id);
    return { marker, kind, id };
  });
}

/** A route of one point leads there and back. */
function patrolOf(walker: PlacedMarker, line: PlacedMarker | undefined, roomSize: Cell): object | null {
  if (!line && walker.route.length === 0) return null;
  const route = line?.route ?? (walker.route.length > 1 ? walker.route : [walker.cell, ...walker.route]);
  const { room } = locate(walker.cell, roomSize);
  return {
    speed: line?.properties.get('speed') ?? USUAL_PATROL_SPEED,
    points: route.map(([x, y]) => [x - room[0] * roomSize[0], y - room[1] * roomSize[1]]),
  };
}

/** A door is a tile for each cell that it covers. Anything else stands in its middle. */
function cellsOf({ marker: { cell, covers }, kind }: Found): Cell[] {
  if (kind !== 'door') return [cell];
  const { x, y, width, height } = covers;
  return Array.from({ length: width * height }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
  ]);
}

function checkCount(found: readonly Found[]): void {
  const total = found.reduce(
    (sum, { kind, marker: { covers } }) => sum + (kind === 'door' ? covers.width * covers.height : 1),
    0,
  );
  if (total > MOST_ENTITIES)
    throw new LevelError(`The world is past the limit of ${MOST_ENTITIES} entities.`);
}

/** In our own maps a wrong field is a mistake to mend. In another's it was meant for another game, and is left out. */
export function readEntities(
  markers: readonly PlacedMarker[],
  roomSize: Cell,
  isOwn: boolean,
  notes: string[],
): Entity[] {
  const roleOf = createRoleFinder(isOwn);
  const roles = markers.map((marker) => ({ marker, kind: roleOf(marker) }));
  const found = withIds(
    roles.flatMap(({ marker, kind }) =>
      kind && kind !== 'room' && kind !== 'patrol' ? { marker, kind } : [],
    ),
  );
  checkCount(found);
  const idsByKey = new Map(found.map(({ marker, id }) => [marker.key, id]));
  const resolve = (value: unknown): unknown => (value instanceof Reference ? idsByKey.get(value.key) : value);
  const lines = new Map(
    roles.flatMap(({ marker, kind }) =>
      kind === 'patrol' ? [[resolve(marker.properties.get('of')), marker]] : [],
    ),
  );
  const unused = new Set(roles.flatMap(({ marker, kind }) => (kind === 'room' ? [] : marker)));
  const [kinds, readEntity, foreign] = [entityKinds(), createEntityReader(), createForeignFields()];
  const misfits = new Set<string>();
  const strays: string[] = [];

  function fieldsOf({ marker, kind, id }: Found): Fields {
    const fields = isOwn ? ownFields(marker) : foreign.of(marker, kind);
    const line = 'patrol' in kinds[kind] ? lines.get(id) : undefined;
    const to = fields['to'] ?? Object.values(fields).find((value) => value instanceof Reference);
    if (kind === 'warp' && to !== undefined && resolve(to) === undefined) strays.push(id);
    for (const used of [marker, line]) if (used) unused.delete(used);
    return { ...fields, to: resolve(to), patrol: patrolOf(marker, line, roomSize) };
  }

  function read(each: Found): Entity {
    const subject = `object ${quote(each.id)}`;
    const head = { id: each.id, kind: each.kind, ...locate(each.marker.cell, roomSize) };
    const attempt = (fields: Fields): Entity =>
      readEntity({ ...within(subject, () => decoded(fields)), ...head }, subject);
    const fields = fieldsOf(each);
    if (isOwn) return attempt(fields);
    const fitting = Object.entries(fields).filter(([name, value]) => {
      try {
        return (
          value !== undefined &&
          (name in kinds[each.kind] || name === 'asWritten') &&
          attempt({ [name]: value })
        );
      } catch {
        misfits.add(`${each.kind}.${name}`);
        return false;
      }
    });
    return attempt(Object.fromEntries(fitting));
  }

  const entities = found.flatMap((each) => {
    const entity = read(each);
    return cellsOf(each).map((cell, index) => ({
      ...entity,
      ...locate(cell, roomSize),
      id: index > 0 ? `${each.id}, tile ${index + 1}` : each.id,
    }));
  });

  const unknown = [...new Set([...unused].map(({ name, type }) => type || name))].filter(Boolean).map(quote);
  if (unused.size > 0)
    notes.push(
      `Left out: ${count(unused.size, 'object')}. An entity is an object named or typed ${Object.keys(kinds).join(', ')}${unknown.length > 0 ? `, and not ${listOf(unknown)}` : ''}.`,
    );
  if (misfits.size > 0)
    notes.push(`Values that do not fit these fields were left out: ${listOf([...misfits])}.`);
  if (strays.length > 0)
    notes.push(`These warps lead nowhere, as their targets were not read: ${listOf(strays.map(quote))}.`);
  if (foreign.locks.size > 0)
    notes.push(
      `Keys and doors were given colours: ${listOf([...foreign.locks].map(([lock, colour]) => `${quote(lock)} is ${colour}`))}.`,
    );
  return entities;
}
