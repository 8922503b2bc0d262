import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportLevel, generateMaze, importLevel, mainFiles } from '../index.ts';

const tmx = (tilesets, cells, objects = '') =>
  `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">${tilesets}<layer name="Walls" width="2" height="2"><data encoding="csv">${cells}</data></layer><objectgroup>${objects}</objectgroup></map>`;
const uses = (source, firstgid = 1) => `<tileset firstgid="${firstgid}" source="${source}"/>`;
const TILESET =
  '<tileset name="t" objectalignment="topleft"><image source="t.png"/><tile id="1" type="kitty"/></tileset>';
const withKitty = (source) =>
  tmx(uses(source), '1,0,0,0', '<object gid="2" x="16" y="16" width="16" height="16"/>');
const worldOf = (...maps) =>
  JSON.stringify({ type: 'world', maps: maps.map(([fileName, x, y]) => ({ fileName, x, y })) });
function refusal(text, settings) {
  try {
    return importLevel(text, settings);
  } catch (error) {
    return error;
  }
}

test('a tileset in another file gives its objects their alignment and their type', () => {
  const asJson = JSON.stringify({
    type: 'tileset',
    objectalignment: 'topleft',
    tiles: [{ id: 1, type: 'kitty' }],
  });
  for (const siblings of [
    { 'sets/t.tsx': TILESET },
    { 't.tsx': Buffer.from(asJson) },
    (path) => ({ 'sets/t.tsx': TILESET })[path],
  ])
    expect(importLevel(withKitty('./sets\\t.tsx'), { siblings })).toMatchObject({
      level: { kitty: [1, 1] },
      notes: [],
    });
});

test('a tileset that is not to be had is named in a note, and a damaged one in a refusal', () => {
  const namesakes = { 'a/t.tsx': TILESET, 'b/t.tsx': TILESET };
  expect(importLevel(withKitty('t.tsx'), { siblings: namesakes }).notes[0]).toContain(
    'The tileset "t.tsx" was not found.',
  );
  expect(() => importLevel(withKitty('t.tsx'), { siblings: { 't.tsx': TILESET.slice(0, 30) } })).toThrow(
    /"t.tsx": line 1.*cut short/,
  );
});

test.each([
  '../t.tsx',
  'a/../../t.tsx',
  '..\\t.tsx',
  '/t.tsx',
  'C:\\t.tsx',
  '\\\\disk\\t.tsx',
  'file:///t.tsx',
])('%s is never asked for', (path) => {
  const asked = [];
  const { notes } = importLevel(withKitty(path), { siblings: (each) => void asked.push(each) });
  expect([asked, notes[0]]).toEqual([[], expect.stringContaining('is outside the folder')]);
});

test("a template gives what its object leaves out, with its own tileset's numbers", () => {
  const template = `<template>${uses('../t.tsx', 7)}<object gid="8" class="key" width="16" height="16"><properties><property name="colour" value="red"/></properties></object></template>`;
  const objects =
    '<object template="things/key.tx" x="16" y="16"/><object template="things/key.tx" x="0" y="16"><properties><property name="colour" value="green"/></properties></object>';
  const siblings = (path) => ({ 'things/key.tx': template, 't.tsx': TILESET })[path];
  expect(importLevel(tmx('', '1,0,0,0', objects), { siblings, kind: 'quest' }).level.entities).toMatchObject([
    { kind: 'key', colour: 'red', at: [1, 1] },
    { kind: 'key', colour: 'green', at: [0, 1] },
  ]);
});

test('a world of ours needs its tileset, if that was moved to a file', () => {
  const map = JSON.parse(readFileSync(`${import.meta.dirname}/../samples/quest-v2.tmj`, 'utf8'));
  const text = JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source: 'set.tsj' }] });
  expect(refusal(text).missing).toBe('set.tsj');
  expect(importLevel(text, { siblings: { 'set.tsj': JSON.stringify(map.tilesets[0]) } }).level).toEqual(
    importLevel(JSON.stringify(map)).level,
  );
});

const maps = {
  'west.tmx': tmx(
    uses('rock.tsx') + uses('moss.tsx', 11),
    '1,11,0,0',
    '<object id="1" name="player" x="8" y="24"/>',
  ),
  'far/east.tmx': tmx(
    uses('../moss.tsx') + uses('../rock.tsx', 5),
    '0,0,1,5',
    '<object id="1" name="goal" x="8" y="8"/>',
  ),
};
const world = worldOf(['west.tmx', -32, 0], ['far/east.tmx', 0, 0]);

test('the maps of a world become rooms or one maze, with one id for one tile', () => {
  expect(importLevel(world, { siblings: maps }).level).toMatchObject({
    roomSize: [2, 2],
    rooms: [
      { name: 'west', at: [0, 0], rows: ['##', '..'] },
      { name: 'east', at: [1, 0], rows: ['..', '##'] },
    ],
    entities: [
      { kind: 'player', room: [0, 0], at: [0, 1] },
      { kind: 'goal', room: [1, 0], at: [0, 0] },
    ],
  });
  expect(importLevel(world, { siblings: maps, kind: 'maze', wall: '1' }).level).toMatchObject({
    rows: ['#...', '...#'],
    granny: [2, 0],
  });
  expect(importLevel(world, { siblings: maps, level: 'east' }).level.rows).toEqual(['..', '##']);
});

test('a layer is one layer of the world, in whatever group each map keeps it', () => {
  const grouped = maps['west.tmx'].replace(/<layer.*<\/layer>/, '<group name="Land">$&</group>');
  expect(importLevel(world, { siblings: { ...maps, 'west.tmx': grouped } }).level).toEqual(
    importLevel(world, { siblings: maps }).level,
  );
});

test('a world is refused if a map is missing, is no map, is out of step, or is found by a pattern', () => {
  expect(refusal(world, { siblings: { 'west.tmx': maps['west.tmx'] } }).missing).toBe('far/east.tmx');
  expect(refusal(world, { siblings: () => world }).message).toContain('"west.tmx": This is no map.');
  const coarse = {
    ...maps,
    'far/east.tmx': maps['far/east.tmx'].replace('tilewidth="16"', 'tilewidth="32"'),
  };
  expect(refusal(world, { siblings: coarse }).message).toContain(
    'The cells of "east" are not 16 × 16 pixels',
  );
  expect(refusal('{ "type": "world", "patterns": [{ "regexp": "a" }] }').message).toContain('by a pattern');
  expect(refusal(world, { siblings: () => maps['west.tmx'].padEnd(17e6) }).message).toContain(
    'past the limit of 32 MB',
  );
});

test('of several files, the main ones are those that no other refers to', () => {
  const { text, companions } = exportLevel(generateMaze({ seed: 1, width: 11, height: 11 }), 'tiled');
  const picture = companions[0].bytes;
  const texts = { ...maps, 'all.world': world, 'rock.tsx': TILESET, 'ours.tmj': text, 'plain.txt': '##\n#.' };
  const files = Object.fromEntries(Object.entries(texts).map(([name, each]) => [name, Buffer.from(each)]));
  expect(
    mainFiles({ ...files, 't.png': picture, [companions[0].name]: picture, 'drawing.png': picture }),
  ).toEqual(['all.world', 'ours.tmj', 'plain.txt', 'drawing.png']);
});
