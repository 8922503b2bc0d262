import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { LevelError, exportLevel, generateMaze, importLevel } from '../index.ts';

const read = (text, settings) => importLevel(text, { fileName: 'map', ...settings }).level;
const tmx = (inside, more = '') =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32" ${more}>${inside}</map>`;
const layer = (data, name = 'Tiles') => `<layer name="${name}" width="3" height="2">${data}</layer>`;
const csv = (ids) => `<data encoding="csv">\n${ids.join(',')}\n</data>`;
const packed = (bytes, compression) =>
  `<data encoding="base64" ${compression ? `compression="${compression}"` : ''}>\n  ${bytes.toString('base64')}\n</data>`;

// The third is an empty cell with a flip flag, and the last a flipped tile.
const IDS = [1, 0, 0x8000_0000, 0, 5, 0xf000_0002];
const BYTES = Buffer.from(Uint32Array.from(IDS).buffer);
const ENCODED = {
  csv: csv(IDS),
  xml: `<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`,
  base64: packed(BYTES),
  zlib: packed(deflateSync(BYTES), 'zlib'),
  gzip: packed(gzipSync(BYTES), 'gzip'),
  zstd: packed(zstdCompressSync(BYTES), 'zstd'),
};
const plain = layer(ENCODED.csv);

test.each(Object.keys(ENCODED))('data as %s reads the same, with the flip flags cleared', (encoding) => {
  expect(read(tmx(layer(ENCODED[encoding]))).rows).toEqual(['#..', '.##']);
});

test('an infinite map covers its tiles, whatever its width says, with negative chunks and no gaps', () => {
  const chunks =
    '<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="2">1,0,0,1</chunk>';
  const figure = '<objectgroup><object name="Kitty" x="-16" y="16"><point/></object></objectgroup>';
  expect(read(tmx(layer(`<data encoding="csv">${chunks}</data>`) + figure, 'infinite="1"'))).toMatchObject({
    rows: ['##.', '..#'],
    kitty: [0, 1],
  });
});

test('layers in nested groups are offered by path, and chosen by path or name in any case', () => {
  const map = tmx(
    `${plain}<group name="A"><group name="B">${layer(csv([0, 0, 0, 7, 0, 0]), 'Inner')}</group></group>`,
  );
  expect(() => read(map)).toThrow('The map does not say which layer is wall.');
  for (const name of ['A/B/Inner', 'inner']) expect(read(map, { layer: name }).rows).toEqual(['...', '#..']);
  expect(read(map, { layer: 'Tiles', wall: '2,5' }).rows).toEqual(['...', '.##']);
});

test('a tile object stands on its bottom left corner, and a rectangle hangs from its top left', () => {
  const objects =
    '<object type="kitty" gid="1" x="64" y="96" width="32" height="32"/><object class="Bear" x="64" y="64" width="32" height="32"/>';
  const turned = '<object name="granny" gid="1" x="64" y="64" width="32" height="32" rotation="90"/>';
  expect(read(tmx(`${plain}<objectgroup>${objects}${turned}</objectgroup>`))).toMatchObject({
    kitty: [2, 2],
    bear: [2, 2],
    granny: [2, 2],
  });
});

test('a layer that is filled throughout asks which tile is wall, unless it was named', () => {
  const map = tmx(layer(csv([2, 2, 2, 1, 3, 2])));
  expect(() => read(map)).toThrow(
    expect.objectContaining({
      question: expect.objectContaining({
        prompt: 'Which tile is wall?',
        choices: expect.arrayContaining([
          { value: '2', label: 'Tile 2', settings: { wall: '2' }, cells: 4 },
          { value: '2,3', label: 'All but tile 1', settings: { wall: '2,3' }, cells: 5 },
        ]),
      }),
    }),
  );
  expect(read(map, { wall: '2' }).rows).toEqual(['###', '..#']);
  expect(importLevel(map, { layer: 'Tiles' })).toMatchObject({
    level: { rows: ['###', '###'] },
    notes: ['Every cell of "Tiles" is filled, so all is wall.'],
  });
});

test('the first choice of each guess changes nothing, each other does, and no word of it names a flag', () => {
  const map = tmx(layer(csv([0, 0, 0, 7, 0, 0])) + layer(ENCODED.csv, 'Walls'));
  for (const [kind, expected] of [
    [undefined, ['kind', 'layer', 'wall']],
    ['quest', ['layer', 'wall', 'roomSize']],
  ]) {
    const { level, notes, guesses } = importLevel(map, { fileName: 'map', kind });
    expect(guesses.map(({ setting }) => setting)).toEqual(expected);
    for (const { choices } of guesses)
      expect(
        choices.map(
          ({ settings }) => JSON.stringify(read(map, { kind, ...settings })) === JSON.stringify(level),
        ),
      ).toEqual(choices.map((_, index) => index === 0));
    expect(JSON.stringify([notes, guesses])).not.toContain('--');
  }
});

test('an offset moves a figure only as far as it moves it from the walls', () => {
  const kitty = (more = '') => `<objectgroup ${more}><object name="kitty" x="48" y="16"/></objectgroup>`;
  const maps = [
    `<group offsetx="64" offsety="-20">${plain}${kitty()}</group>`,
    `<group offsetx="32">${plain}</group>${kitty()}`,
    plain + kitty('offsety="32"'),
  ];
  expect(maps.map((inside) => read(tmx(inside)).kitty)).toEqual([
    [1, 0],
    [0, 0],
    [1, 1],
  ]);
});

/** Stored and not packed, so that a changed byte is a changed cell that only the checksum shows. */
function withChangedCell(pack) {
  const bytes = pack(BYTES, { level: 0 });
  bytes[bytes.indexOf(BYTES) + 4] = 1;
  return bytes;
}

const zeros = Buffer.alloc(64 * 1024 * 1024);
const bigLayer = `<layer name="Big" width="1024" height="1024">${packed(deflateSync(zeros.subarray(0, 4 * 1024 * 1024)), 'zlib')}</layer>`;

test.each([
  [
    'an isometric map',
    tmx(plain).replace('orthogonal', 'isometric'),
    'map: map.orientation must be "orthogonal", not "isometric".',
  ],
  ['truncated XML', tmx(plain).slice(0, -12), /^map: line \d+, column \d+: The XML is broken or cut short/],
  ['a tileset', '<tileset name="Tiles"/>', 'This is a Tiled tileset, and not a map.'],
  [
    'too few cells',
    tmx(layer(csv([1, 2]))),
    'map: layer "Tiles": The data has 2 cells where its size needs 6.',
  ],
  ['a word for an id', tmx(layer(csv([1, 'x', 0, 0, 0, 0]))), 'map: layer "Tiles": Cell 2 holds'],
  [
    'truncated zlib',
    tmx(layer(packed(deflateSync(BYTES).subarray(0, 12), 'zlib'))),
    'map: layer "Tiles": The',
  ],
  [
    'a wrong zlib checksum',
    tmx(layer(packed(withChangedCell(deflateSync), 'zlib'))),
    'The zlib data is damaged',
  ],
  [
    'a wrong gzip checksum',
    tmx(layer(packed(withChangedCell(gzipSync), 'gzip'))),
    'The gzip data is damaged',
  ],
  [
    'a missing checksum',
    tmx(layer(packed(deflateSync(BYTES).subarray(0, -4), 'zlib'))),
    'The zlib data is damaged or cut short',
  ],
  ...[65, 2500, 50_000].map((depth) => [
    `${depth} nested groups`,
    tmx('<group>'.repeat(depth) + plain + '</group>'.repeat(depth)),
    'Groups are nested past the limit of 64.',
  ]),
  ['a million tags', tmx('<a/>'.repeat(1e6)), 'past the limit of 750000 tags'],
  ['a huge size', tmx(plain).replace('width="3"', 'width="100000"'), 'past the limit of 1024 × 1024 cells'],
  [
    'a gzip bomb',
    tmx(layer(packed(gzipSync(zeros), 'gzip'))),
    'map: layer "Tiles": The data inflates past the limit',
  ],
  [
    'a zstd bomb',
    tmx(layer(packed(zstdCompressSync(zeros), 'zstd'))),
    'map: layer "Tiles": The data inflates past the limit',
  ],
  ['many large layers', tmx(bigLayer.repeat(9)), 'What the layers inflate to is past the limit of 32 MB.'],
  [
    'chunks far apart',
    tmx(
      layer(
        '<data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="900000" y="0" width="1" height="1">1</chunk></data>',
      ),
      'infinite="1"',
    ),
    'past the limit of 1024 × 1024 cells',
  ],
])('%s is refused', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a .tmx cut short anywhere is refused, and one damaged anywhere is read or refused cleanly', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(ENCODED)),
      fc.nat(),
      fc.constantFrom('', 'A', '9', '"', '-'),
      (data, at, added) => {
        const text = tmx(layer(data));
        const start = at % text.length;
        expect(() => read(text.slice(0, start))).toThrow(LevelError);
        let outcome = 'read';
        try {
          read(text.slice(0, start) + added + text.slice(start + 1));
        } catch (error) {
          outcome = error.message;
        }
        expect(outcome).toMatch(/^read$|^map: (?![^]*(undefined|Cannot read|is not a function))/);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});

const headless = { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' };

const levels = {
  maze: { ...generateMaze({ seed: 4, width: 20, height: 13 }), name: 'Rosé <walk> & "more"' },
  world: read(readFileSync(`${import.meta.dirname}/../samples/quest-v1.json`)),
  'world of version 2': read(readFileSync(`${import.meta.dirname}/../samples/quest-v2.json`)),
};

test.skipIf(spawnSync('tiled', ['--version'], headless).status !== 0).each(Object.keys(levels))(
  'Tiled opens our export of a %s, and its re-save is the same',
  (kind) => {
    const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-tiled-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { text, companions } = exportLevel(levels[kind], 'tiled');
    writeFileSync(join(folder, 'ours.tmj'), text);
    for (const { name, bytes } of companions) writeFileSync(join(folder, name), bytes);
    for (const [format, name] of [
      ['tmx', 'theirs.tmx'],
      ['json', 'theirs.tmj'],
    ]) {
      execFileSync('tiled', ['--export-map', format, 'ours.tmj', name], { ...headless, cwd: folder });
      expect(read(readFileSync(join(folder, name)))).toEqual(levels[kind]);
    }
    // Tiled counts the columns from the picture, so this shows that it found it.
    expect(readFileSync(join(folder, 'theirs.tmx'), 'utf8')).toContain(
      `columns="${JSON.parse(text).tilesets[0].columns}"`,
    );
  },
);

test("someone else's map becomes a world of rock, with objects as entities", () => {
  const objects =
    '<object id="1" name="Player" x="40" y="8"/><object id="2" class="key" x="0" y="32"><properties><property name="colour" value="red"/></properties></object><object id="3" name="lamp"/>';
  const { level, notes } = importLevel(tmx(`${plain}<objectgroup>${objects}</objectgroup>`), {
    kind: 'quest',
    roomSize: [2, 2],
  });
  expect(level).toMatchObject({
    rooms: [
      { at: [0, 0], rows: ['#.', '.#'] },
      { at: [1, 0], rows: ['..', '#.'] },
    ],
    entities: [
      { kind: 'player', at: [1, 0] },
      { kind: 'key', colour: 'red', at: [0, 1] },
    ],
  });
  expect(notes).toEqual([expect.stringContaining('Left out: 1 object.')]);
});
