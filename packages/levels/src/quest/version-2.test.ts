import { readFileSync } from 'node:fs';
import { ADDED_KINDS, entityKinds } from '@pocket-arcade/core';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { exportLevel, importLevel, readQuest } from '../index.ts';

const textOf = (name) => readFileSync(`${import.meta.dirname}/../${name}`, 'utf8');
const sample = JSON.parse(textOf('samples/quest-v2.json'));
const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(textOf('../schemas/quest.schema.json')));

/** Any well-formed world, with wrong references among the right ones. */
const worlds = (() => {
  const some = (item, maxLength = 2) => fc.array(item, { maxLength });
  const words = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 6 }),
    fc.constantFrom('', 'a\n```\nb', '<&">', '{}', 'room', '7'),
  );
  const name = fc.constantFrom('', 'loaf', 'blue key', 'constructor', '1');
  const id = fc.constantFrom('', 'a', 'b', 'c', '2', 'object 3', 'object 4', 'd e');
  const count = fc.integer({ min: 1, max: 99 });
  const cell = fc.tuple(fc.nat(3), fc.nat(2));
  const ending = fc.record({ title: words, text: words });
  const when = some(fc.record({ type: fc.constantFrom('has', 'lacks'), token: name, count }));
  const effect = fc.oneof(
    fc.record({ type: fc.constantFrom('give', 'take'), token: name, count }),
    id.map((to) => ({ type: 'warp', to })),
    ending.map((each) => ({ type: 'end', ...each })),
  );
  const page = fc.record(
    { text: words, link: fc.record({ url: words, label: words }), work: id },
    { requiredKeys: ['text'] },
  );
  const passage = { when, pages: some(page), effects: some(effect) };
  const speed = fc.constantFrom(0, 0.1, 2);
  const shapes = {
    conditions: when,
    branches: some(fc.record({ ...passage, choices: some(fc.record({ text: words, ...passage })) })),
    ending: fc.option(ending),
    patrol: fc.option(
      fc.record({ speed, points: some(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(9)), 3) }),
    ),
    follow: fc.option(fc.record({ speed, range: fc.option(fc.nat(9)) })),
    entity: id,
    work: id,
  };
  function valueOf(field) {
    if (field.type === 'data') return shapes[field.shape] ?? name;
    if (field.type === 'choice') return fc.constantFrom(...field.choices);
    return (
      { text: words, flag: fc.boolean() }[field.type] ?? fc.integer({ min: field.lowest, max: field.highest })
    );
  }
  const places = [
    [0, 0],
    [-1, 2],
  ];
  const entity = fc.oneof(
    ...Object.entries(entityKinds()).map(([kind, fields]) =>
      fc.record({
        id,
        kind: fc.constant(kind),
        room: fc.constantFrom(...places),
        at: cell,
        ...Object.fromEntries(Object.entries(fields).map(([field, about]) => [field, valueOf(about)])),
      }),
    ),
  );
  const rowsOf = (unit, lengths, heights) =>
    fc.array(fc.string({ unit: fc.constantFrom(...unit), ...lengths }), heights);
  const frames = fc.array(rowsOf(['.', 'a', 'b', '"'], { maxLength: 40 }, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 2,
  });
  const kind = fc.constantFrom('tile', 'joining', 'figure', 'thing');
  const inks = fc.constantFrom({}, { a: '#102030', '"': '#FFFFFF80' });
  const room = (at) =>
    fc.record({
      at: fc.constant(at),
      name: words,
      area: fc.constantFrom('meadow', 'house'),
      rows: rowsOf(['.', '#', '1'], { minLength: 4, maxLength: 4 }, { minLength: 3, maxLength: 3 }),
    });
  const tile = fc.record({ name: words, blocksMove: fc.boolean(), blocksSight: fc.boolean(), look: name });
  return fc
    .record({
      name: words,
      intro: words,
      peaceful: fc.boolean(),
      legend: fc.record({ '#': tile, 1: tile }),
      rooms: fc.tuple(...places.map(room)),
      entities: fc.uniqueArray(entity, { selector: (each) => each.id, maxLength: 8 }),
      tokens: some(fc.record({ name, most: count, look: name, secret: fc.boolean() })),
      works: some(
        fc.record(
          { id, title: fc.constant('A work'), summary: words, tags: some(words) },
          { requiredKeys: ['id', 'title'] },
        ),
      ),
      art: some(
        fc.record(
          { name, kind, inks, frames, up: frames },
          { requiredKeys: ['name', 'kind', 'inks', 'frames'] },
        ),
      ),
    })
    .map((world) =>
      readQuest(
        JSON.parse(JSON.stringify({ format: 'pocket-arcade/quest', version: 2, roomSize: [4, 3], ...world })),
      ),
    );
})();

test('the stored files of version 2 open whole, and the JSON saves unchanged', () => {
  for (const file of ['quest-v2.json', 'quest-v2.tmj'])
    expect(importLevel(textOf(`samples/${file}`))).toEqual({ level: sample, notes: [], guesses: [] });
  expect(exportLevel(sample).text).toBe(textOf('samples/quest-v2.json'));
  expect(new Set(sample.entities.map(({ kind }) => kind))).toEqual(
    new Set(['player', 'goal', ...ADDED_KINDS]),
  );
});

test('any world fits the schema, comes back whole from JSON and from Tiled, and can be read from level text', async () => {
  await fc.assert(
    fc.property(worlds, (world) => {
      expect(fits(world)).toBe(true);
      for (const format of ['json', 'tiled'])
        expect(importLevel(exportLevel(world, format).text)).toEqual({
          level: world,
          notes: [],
          guesses: [],
        });
      const { level } = importLevel(exportLevel(world, 'text').text, { roomSize: world.roomSize });
      expect(level.rooms).toHaveLength(2);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['version', { version: 3 }],
  ['most', { tokens: [{ name: 'loaf', most: 100 }] }],
  ['inks', { art: [{ ...sample.art[0], inks: { r: 'red' } }] }],
  ['frames', { art: [{ ...sample.art[0], frames: [] }] }],
  ['title', { works: [{ id: 'a', title: ' ' }] }],
  ['type', { entities: [{ ...sample.entities[1], branches: [{ effects: [{ type: 'roll' }] }] }] }],
  ['token', { entities: [{ ...sample.entities[1], when: [{ type: 'has' }] }] }],
])('the schema and the reader both refuse a wrong %s', (field, change) => {
  expect(fits({ ...sample, ...change })).toBe(false);
  expect(() => readQuest({ ...sample, ...change })).toThrow(field);
});

test('short forms fit the schema, and an unused field is not called lost', () => {
  const short = {
    ...sample,
    peaceful: false,
    entities: [{ ...sample.entities[1], when: [], branches: [{ pages: ['Hello'] }] }],
  };
  expect([fits(short), importLevel(JSON.stringify(short)).notes]).toEqual([true, []]);
});

test('in Tiled, own art shows its own pixels and a warp points at its target', () => {
  const { text, companions } = exportLevel(sample, 'tiled');
  const { width, data } = decode(companions[0].bytes);
  const pixel = (gid, x, y) => [...data.subarray(4 * (y * width + (gid - 1) * 16 + x)).subarray(0, 4)];
  const { objects } = JSON.parse(text).layers.at(-1);
  const called = (id) =>
    objects.find(({ properties }) => properties.some(({ name, value }) => name === 'id' && value === id));
  expect([pixel(2, 0, 0), pixel(2, 4, 0)]).toEqual([
    [0xf4, 0xf4, 0xf4, 255],
    [0xb1, 0x3e, 0x53, 255],
  ]);
  expect([pixel(called('hero').gid, 6, 13), pixel(called('hero').gid, 6, 15)]).toEqual([
    [0x1a, 0x1c, 0x2c, 255],
    [0, 0, 0, 0x40],
  ]);
  expect(called('in').properties).toContainEqual({ name: 'to', type: 'object', value: called('out').id });
});

test("a mistake in a Tiled world of ours is refused, and so is a later version's", () => {
  const text = textOf('samples/quest-v2.tmj');
  expect(() => importLevel(text.replace('\\"take\\"', '\\"tkae\\"'))).toThrow('object "baker".branches.0');
  expect(() =>
    importLevel(text.replace('"version","type":"float","value":2', '"version","type":"float","value":3')),
  ).toThrow('newer than the version 2');
});

test('level text names all that it leaves out', () => {
  const gate = { id: 'gate', kind: 'door', room: [0, 0], at: [5, 2], when: [{ type: 'has', token: 'loaf' }] };
  const plate = { id: 'plate', kind: 'trigger', room: [0, 0], at: [5, 1], branches: [{ pages: ['Click.'] }] };
  expect(exportLevel({ ...sample, entities: [...sample.entities, gate, plate] }, 'text').notes[1]).toBe(
    'These are left out too: 1 introduction, 2 room names, 1 room area, 1 tile look, 1 goal, 2 people, 1 thing, 1 item, 2 warps, 1 landmark, ' +
      '1 trigger effect, 1 list of conditions, 1 look of a player or trigger, 2 tokens, 1 work, 2 drawings, that the world is peaceful.',
  );
});

test('whatever was kept of a level text stays one field when it is written', () => {
  const place = { room: [0, 0], at: [1, 1] };
  const entities = [
    {
      id: 'a',
      kind: 'creature',
      species: 'knight',
      ...place,
      asWritten: { name: 'Knight\nPlayer 1', health: '0x2', blocksSight: '0.5' },
    },
    { id: 'b', kind: 'creature', ...place, asWritten: { name: '# Goose\0' } },
    { id: 'c', kind: 'key', colour: 'red', ...place, asWritten: { name: 'KeyRed\r\nx' } },
  ];
  const { level } = importLevel(exportLevel({ ...sample, entities }, 'text').text);
  expect(level.entities).toMatchObject([
    { colour: 'red' },
    { species: 'knight', health: 2 },
    { species: 'slime' },
  ]);
});
