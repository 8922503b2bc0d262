// Other people's files, with counts made independently. They are not ours to ship, so these tests
// run only where the collection lies beside the checkout, or where LEVEL_FILES points to it.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { identify } from './identify.ts';
import { exportLevel, importLevel } from './index.ts';
import { surveyProject } from './ldtk/project.ts';
import { usedBounds } from './map/survey.ts';
import { createShared, readTiledMap } from './tiled/map.ts';

const folder = process.env.LEVEL_FILES ?? resolve(import.meta.dirname, '../../../../shared/level-files');
const present = existsSync(`${folder}/expected.json`);
const all = present ? Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'))) : [];
const ldtk = present ? Object.entries(JSON.parse(readFileSync(`${folder}/ldtk/expected.json`, 'utf8'))) : [];
const ofFormat = (pattern) => all.filter(([, { format }]) => pattern.test(format));

function measure(file, settings) {
  const { rows } = importLevel(readFileSync(`${folder}/${file}`), settings).level;
  return { width: rows[0].length, height: rows.length, wallCells: rows.join('').replaceAll('.', '').length };
}

describe.skipIf(!present)('public samples', () => {
  test('are all there', () => {
    expect(ofFormat(/tiled|ascii|csv/)).toHaveLength(14);
    expect(ldtk).toHaveLength(4);
  });

  test.each(ofFormat(/tiled/))('%s has its layers, cells, bounds and objects', (file, expected) => {
    const text = readFileSync(`${folder}/${file}`, 'utf8');
    const { layers } = readTiledMap(identify(text).json, '', createShared({ notes: [], findSibling() {} }));
    const found = layers.map((layer) => ({
      path: layer.path,
      visible: layer.visible,
      objects: layer.objects.length,
      bounds: usedBounds(layer.chunks),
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

  test.each(ldtk)('%s has its cells and entities, level by level and all together', (file, levels) => {
    const siblings = (path) => readFileSync(`${folder}/ldtk/${path}`);
    const read = (settings) => importLevel(siblings(file), { siblings, ...settings }).level;
    const walls = (rows) => rows.join('').replaceAll('.', '').length;
    const filled = ({ size, cells }) => size[0] * size[1] - cells[0];
    for (const { level, intGrid, entities } of levels) {
      for (const [layer, grid] of Object.entries(intGrid)) {
        const rowsOf = (wall) => read({ level, layer, wall, kind: 'maze' }).rows;
        const rows = rowsOf();
        expect([rows[0].length, rows.length, walls(rows)]).toEqual([...grid.size, filled(grid)]);
        const values = Object.entries(grid.cells).filter(([value]) => value !== '0');
        expect(values.map(([value]) => [value, walls(rowsOf(value))])).toEqual(values);
      }
      const reading = { level, findSibling: siblings, guesses: [] };
      const [{ markers }] = surveyProject(identify(siblings(file)).json, reading).sheets;
      const byType = Object.entries(Object.groupBy(markers, ({ type }) => type));
      expect(Object.fromEntries(byType.map(([type, { length }]) => [type, length]))).toEqual(entities);
    }
    const sum = (count) => levels.reduce((total, level) => total + (count(level) ?? 0), 0);
    for (const layer of Object.keys(levels[0].intGrid)) {
      const world = read({ layer });
      const kinds = world.entities.filter(({ id }) => !id.includes(', tile')).map(({ kind }) => kind);
      expect(walls(world.rooms.flatMap(({ rows }) => rows))).toBe(
        sum(({ intGrid }) => filled(intGrid[layer])),
      );
      expect(kinds.length).toBe(
        sum(
          ({ entities: { Door = 0, Item = 0, Player = 0, Teleport = 0 } }) => Door + Item + Player + Teleport,
        ),
      );
    }
  });

  test("the script's level text comes back byte for byte, also by way of our file and Tiled", () => {
    const text = readFileSync(`${folder}/leveltext/script/two-rooms.txt`, 'utf8');
    for (const format of ['text', 'json', 'tiled']) {
      const between = exportLevel(importLevel(text).level, format).text;
      expect(exportLevel(importLevel(between).level, 'text').text).toBe(text);
    }
  });

  test('assignment 4 comes back with the same facts, in its own dialect', () => {
    const text = readFileSync(`${folder}/leveltext/a4/level1.txt`, 'utf8');
    const facts = (lines) =>
      lines
        .split(/\r?\n/)
        .map((line) => line.trim().replaceAll(/\s+/g, ' '))
        .filter((line) => /^\w/.test(line))
        .toSorted();
    const { level } = importLevel(text);
    expect([level.roomSize, level.rooms.length, facts(text).length]).toEqual([[20, 12], 5, 160]);
    expect(facts(exportLevel(importLevel(exportLevel(level).text).level, 'text').text)).toEqual(facts(text));
  });

  test('assignment 3 is refused by line and cause', () => {
    expect(() => importLevel(readFileSync(`${folder}/leveltext/a3/level1.txt`))).toThrow(
      /line 161: Player has 9 fields.*assignment 3/,
    );
  });
});
