// A Tiled world: a list of maps, each with its place.
import { check } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { LevelError } from '../files/refusal.ts';
import { baseName, missingSibling, nameWithoutEnding, resolvePath } from '../files/siblings.ts';
import { readSibling } from '../identify.ts';
import { chooseParts } from '../map/parts.ts';
import type { Survey } from '../map/survey.ts';
import { tilesetOf, type Tileset } from './library.ts';
import { createShared, readTiledMap, sheetOf, surveyOf, type TiledMap } from './map.ts';
import { WORLD } from './schema.ts';

function idsOf({ layers }: TiledMap): Uint32Array[] {
  return layers.flatMap(({ chunks }) => chunks.map(({ ids }) => ids));
}

/** Maps group their layers as they like, so a layer goes by its name alone where that will do. */
function ungrouped(map: TiledMap): TiledMap {
  const uses = new Map<string, number>();
  for (const { name } of map.layers) uses.set(name, (uses.get(name) ?? 0) + 1);
  return {
    ...map,
    layers: map.layers.map((layer) => (uses.get(layer.name) === 1 ? { ...layer, path: layer.name } : layer)),
  };
}

/**
 * Each map numbers its tilesets as it likes. This renumbers their cells so that one id is one tile throughout,
 * and keeps the first map's ids where it can.
 */
function shareTileIds(maps: readonly TiledMap[]): Tileset[] {
  const spans = new Map<string, { tileset: Tileset; tiles: number }>();
  const used = maps.map((map) => {
    const ids = new Set<number>();
    for (const cells of idsOf(map)) for (const id of cells) ids.add(id);
    for (const tileset of map.tilesets) {
      if (spans.has(tileset.identity)) continue;
      spans.set(tileset.identity, {
        tileset,
        tiles: [...tileset.tiles.keys()].reduce((most, id) => Math.max(most, id + 1), 0),
      });
    }
    return [...ids].flatMap((id) => {
      const tileset = tilesetOf(id, map.tilesets);
      const span = tileset && spans.get(tileset.identity);
      if (!span) return [];
      span.tiles = Math.max(span.tiles, id - tileset.firstgid + 1);
      return { id, span, index: id - tileset.firstgid };
    });
  });

  let free = 1;
  for (const span of spans.values()) {
    span.tileset = { ...span.tileset, firstgid: Math.max(free, span.tileset.firstgid) };
    free = span.tileset.firstgid + span.tiles;
  }
  for (const [place, map] of maps.entries()) {
    const shared = new Map(used[place]?.map(({ id, span, index }) => [id, span.tileset.firstgid + index]));
    for (const cells of idsOf(map)) cells.set(cells.map((id) => shared.get(id) ?? id));
  }
  return [...spans.values()].map(({ tileset }) => tileset);
}

export function surveyWorld(json: object, reading: Reading): Survey {
  const world = check(WORLD, json, 'world');
  // A pattern is a stranger's regular expression, to be run over a listing of the folder.
  if (world.patterns.length > 0)
    throw new LevelError('This world finds maps by a pattern, which is never run. List them under "maps".');
  const parts = world.maps.map(({ fileName, x, y }) => {
    const path = resolvePath('', fileName);
    return { name: path, aliases: [baseName(path), nameWithoutEnding(path)], place: { x, y } };
  });
  const shared = createShared(reading);
  const read = chooseParts(parts, 'map', reading).map(({ name: path, place }) => {
    const map = readSibling(path, 'map', reading, (content) => readTiledMap(content, path, shared));
    if (!map) throw missingSibling('map', path);
    return { map, sheet: sheetOf(ungrouped(map), nameWithoutEnding(path) || path, place) };
  });
  const tilesets = shareTileIds(read.map(({ map }) => map));
  return surveyOf(
    read.map(({ sheet }) => sheet),
    tilesets,
    new Map(),
  );
}
