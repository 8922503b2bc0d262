// Other people's files, with counts made independently. They are not ours to ship, so these tests
// run only where the collection lies beside the checkout, or where LEVEL_FILES points to it.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importLevel } from './index.ts';
import { readTiledMap, usedBounds } from './tiled/map.ts';
import { tmxToJson } from './tiled/tmx.ts';

const folder = process.env.LEVEL_FILES ?? resolve(import.meta.dirname, '../../../../shared/level-files');
const present = existsSync(`${folder}/expected.json`);
const all = present ? Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'))) : [];
const ofFormat = (pattern) => all.filter(([, { format }]) => pattern.test(format));

function measure(file, settings) {
  const { rows } = importLevel(readFileSync(`${folder}/${file}`), settings).level;
  return { width: rows[0].length, height: rows.length, wallCells: rows.join('').replaceAll('.', '').length };
}

describe.skipIf(!present)('public samples', () => {
  test('are all there', () => {
    expect(ofFormat(/tiled|ascii|csv/)).toHaveLength(14);
  });

  test.each(ofFormat(/tiled/))('%s has its layers, cells, bounds and objects', (file, expected) => {
    const text = readFileSync(`${folder}/${file}`, 'utf8');
    const { layers } = readTiledMap(file.endsWith('.tmx') ? tmxToJson(text) : JSON.parse(text));
    const found = layers.map((layer) => ({
      path: layer.path,
      visible: layer.visible,
      objects: layer.objects.length,
      bounds: usedBounds([layer]),
      cells: layer.kind === 'tilelayer' ? measure(file, { layer: layer.path }).wallCells : 0,
    }));
    expect(found).toEqual(
      expected.layers.map((layer) => ({
        path: layer.path,
        visible: layer.visible,
        objects: layer.objects ?? 0,
        bounds: layer.usedBounds ?? null,
        cells: layer.nonEmpty ?? 0,
      })),
    );
  });

  test.each(ofFormat(/ascii|csv/))('%s has its size and its walls', (file, expected) => {
    const {
      width,
      height,
      wallCells = expected.byValue[1] ?? expected.byValue[395],
    } = expected.asBlockGrid ?? expected;
    expect(measure(file)).toEqual({ width, height, wallCells });
  });
});
