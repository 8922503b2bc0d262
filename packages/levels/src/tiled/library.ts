// The tilesets and templates that maps keep in other files. Each is opened once.
import { check } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { notFound, resolvePath } from '../files/siblings.ts';
import { readSibling } from '../identify.ts';
import { TEMPLATE, TILESET, type Instance, type ListedTileset, type RawTileset } from './schema.ts';

export interface Tileset extends Omit<RawTileset, 'tiles'> {
  firstgid: number;
  /** The same wherever the same tileset is used. */
  identity: string;
  /** Its path, if it is in a file that was not to be had. */
  missing?: string;
  tiles: ReadonlyMap<number, RawTileset['tiles'][number]>;
}

export interface Template {
  object: Instance;
  tilesets: Tileset[];
}

/** Paths are written from the file at `referrer`. */
export interface Library {
  tileset(listed: ListedTileset, referrer: string): Tileset;
  template(written: string, referrer: string): Template | undefined;
}

function once<Value>(open: (path: string) => Value): (path: string) => Value {
  const opened = new Map<string, { value: Value }>();
  return (path) => {
    const known = opened.get(path) ?? { value: open(path) };
    opened.set(path, known);
    return known.value;
  };
}

function indexed(raw: RawTileset, identity: string): Omit<Tileset, 'firstgid'> {
  return { ...raw, identity, tiles: new Map(raw.tiles.map((tile) => [tile.id, tile])) };
}

export function createLibrary(reading: Reading): Library {
  function open<Value>(
    path: string,
    format: 'tileset' | 'template',
    read: (json: object) => Value,
  ): Value | undefined {
    const value = readSibling(path, format, reading, read);
    if (!value)
      reading.notes.push(`${notFound(format, path)}. Objects that use it may be a row off, or have no type.`);
    return value;
  }
  const tilesetAt = once(
    (path) =>
      open(path, 'tileset', (json) => indexed(check(TILESET, json, 'tileset'), path)) ?? {
        ...indexed(check(TILESET, {}), path),
        missing: path,
      },
  );
  const templateAt = once((path) =>
    open(path, 'template', (json): Template => {
      const { object, tileset: listed } = check(TEMPLATE, json, 'template');
      return { object, tilesets: listed ? [tileset(listed, path)] : [] };
    }),
  );
  function tileset({ firstgid, source, ...raw }: ListedTileset, referrer: string): Tileset {
    const whole =
      source === undefined
        ? indexed(raw, `${raw.name} ${raw.tiles.length}`)
        : tilesetAt(resolvePath(referrer, source));
    return { ...whole, firstgid };
  }
  return { tileset, template: (written, referrer) => templateAt(resolvePath(referrer, written)) };
}

export function tilesetOf(id: number, tilesets: readonly Tileset[]): Tileset | undefined {
  return id > 0 ? tilesets.findLast(({ firstgid }) => firstgid <= id) : undefined;
}
