import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkQuest, exportLevel, formatsFor, importLevel, readQuest } from '../index.ts';
import { questSchema } from './json-schema.ts';

const sampleText = readFileSync(`${import.meta.dirname}/../samples/quest-v1.json`, 'utf8');
const sample = JSON.parse(sampleText);
const read = (text, settings) => importLevel(text, { fileName: 'file', ...settings }).level;
const asText = (level) => exportLevel(level, 'text').text;
const lines = (...all) => all.map((line) => `${line}\n`).join('');

test('a file of version 1 opens whole, is playable, and saves unchanged', () => {
  expect(read(sampleText)).toEqual(sample);
  expect(checkQuest(read(sampleText)).problems).toEqual([]);
  expect(exportLevel(read(sampleText)).text).toBe(sampleText);
});

test('the JSON Schema follows the table of kinds, and takes what the reader takes', async () => {
  await expect(`${JSON.stringify(questSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../schemas/quest.schema.json',
  );
  const fits = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(questSchema())));
  expect(fits(sample)).toBe(true);
  for (const change of [{ kind: 'dragon' }, { health: -1 }, { at: [1] }]) {
    const broken = { ...sample, entities: [{ ...sample.entities[0], ...change }] };
    expect(fits(broken)).toBe(false);
    expect(() => readQuest(broken)).toThrow(Object.keys(change)[0]);
  }
});

test('a field that the format has no place for is named', () => {
  const extra = { ...sample, entities: [{ ...sample.entities[0], helth: 9 }] };
  expect(importLevel(JSON.stringify(extra)).notes).toEqual([
    'The format has no place for these fields: "entities.0.helth".',
  ]);
});

/** Any level text in the script's own order. */
const scripts = (() => {
  const flags = fc.constantFrom('0 0', '0 1', '1 0', '1 1');
  const speed = fc.constantFrom('1', '2.0', '0.75', '3');
  const colour = fc.constantFrom('#d9c48f', '#40506A');
  const name = fc.constantFrom(
    'RockTL',
    'WaterBM',
    'BrickRed2',
    'Bush',
    'None',
    'Heart',
    'KeyRed',
    'DoorBlueLeft',
    'DoorRedTop',
    'Totem',
  );
  const patrol = fc
    .tuple(speed, fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { maxLength: 3 }))
    .map(([pace, points]) => ['Patrol', pace, points.length, ...points.flat()].join(' '));
  const follow = fc
    .tuple(speed, fc.constantFrom('', ' 3', ' 250'))
    .map(([pace, range]) => `Follow ${pace}${range}`);
  const thing = fc.oneof(
    fc.tuple(name, flags).map(([tile, blocks]) => (place) => [`Tile ${tile} ${place} ${blocks}`]),
    fc.tuple(speed, fc.constantFrom('48 48', '40 56')).map(([pace, size]) => (place) => [
      `Player ${place} ${size} ${pace} 14`,
    ]),
    fc.nat(9).map((id) => (place) => [`Trigger ${place} ${id}`]),
    fc
      .tuple(
        fc.constantFrom('Knight', 'Tektite', 'TektiteDark', 'Goose'),
        flags,
        fc.option(patrol),
        fc.option(follow),
      )
      .map(([npc, blocks, ...behaviours]) => (place) => [
        `NPC ${npc} ${place} ${blocks} 4 2`,
        ...behaviours.filter(Boolean),
      ]),
  );
  const room = fc.record({
    at: fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 })).map((at) => at.join(' ')),
    background: fc.oneof(colour, fc.constant('None')),
    cells: fc.uniqueArray(fc.tuple(fc.nat(143), thing), { selector: ([cell]) => cell }),
  });
  return fc
    .tuple(colour, fc.uniqueArray(room, { minLength: 1, maxLength: 4, selector: ({ at }) => at }))
    .map(([background, rooms]) => {
      const placed = rooms.flatMap(({ at, cells }) =>
        cells
          .toSorted(([a], [b]) => a - b)
          .map(([cell, write]) => write(`${at} ${cell % 12} ${Math.floor(cell / 12)}`)),
      );
      const [creatures, scenery] = [true, false].map((wanted) =>
        placed.filter(([first]) => first.startsWith('NPC') === wanted).flat(),
      );
      return lines(
        `DefaultBG ${background}`,
        ...rooms.map((each) => `Room ${each.at} ${each.background}`),
        ...scenery,
        ...creatures,
      );
    });
})();

test.each(formatsFor(sample))(
  "any of the script's files comes back byte for byte by way of %s",
  async (format) => {
    await fc.assert(
      fc.property(scripts, (text) => {
        const level = read(text);
        const again = read(exportLevel(level, format).text);
        expect(again).toEqual(level);
        expect(asText(again)).toBe(text);
      }),
      { seed: 1, numRuns: 150 },
    );
  },
);

test.each(formatsFor(sample))(
  'a damaged %s world is read well formed, or refused in our own words',
  async (format) => {
    const { text } = exportLevel(sample, format);
    await fc.assert(
      fc.property(
        fc.nat(text.length),
        fc.nat(6),
        fc.constantFrom('', '9', '-', '"', ' ', '\n', 'null', '1e99'),
        (start, removed, added) => {
          let outcome;
          try {
            outcome = readQuest(
              read(text.slice(0, start) + added + text.slice(start + removed), { kind: 'quest' }),
            ).format;
          } catch (error) {
            outcome = error.message;
          }
          expect(outcome).toMatch(
            /^pocket-arcade\/quest$|^file: (?![^]*(undefined|Cannot read|is not a function|Invalid array))/,
          );
        },
      ),
      { seed: 2, numRuns: 400 },
    );
  },
);

describe('level text', () => {
  const clean = lines(
    'Room 0 0 None',
    'Tile KeyBlue 0 0 1 1 0 0',
    'Player 0 0 2 2 48 48 3 14',
    'NPC Knight 0 0 8 8 1 0 4 2',
    'Patrol 1.5 2 8 8 8 5',
    'Follow 2',
  );

  test('makes keys, players and creatures that work', () => {
    expect(read(clean).entities).toMatchObject([
      { kind: 'key', colour: 'blue', at: [1, 1] },
      { kind: 'player', speed: 3, health: 14 },
      {
        kind: 'creature',
        species: 'knight',
        solid: true,
        patrol: {
          speed: 1.5,
          points: [
            [8, 8],
            [8, 5],
          ],
        },
        follow: { speed: 2, range: null },
      },
    ]);
  });

  test('reads the same with a title, comments, doubled spaces, tabs, CRLF and other letter case', () => {
    const untidy = `My level\n\n# rooms\n${clean.replace('Room', 'ROOM').replace('Player 0', 'player\t 0').replace('0 0\n', '0 0  # the key\n')}`;
    expect(read(untidy.replaceAll('\n', '\r\n'))).toEqual(read(clean));
  });

  test.each([
    ['1 1', [10, 10]],
    ['11 3', [12, 12]],
    ['19 11', [20, 12]],
  ])('takes the smallest usual room that holds the cell %s', (cell, size) => {
    expect(read(`Tile Bush 0 0 ${cell} 0 1`).roomSize).toEqual(size);
    expect(read(`Tile Bush 0 0 ${cell} 0 1`, { roomSize: [30, 30] }).roomSize).toEqual([30, 30]);
  });

  test('keeps the dialect of assignment 4, with its flag of 2, its pixels and several tiles in a cell', () => {
    const text = lines(
      'Tile TileBush -1 0 3 3 1 1',
      'Tile TileRock5 -1 0 3 3 2 1',
      'Player -50 352 63 63 5 3',
      'NPC ArmosStandFront -1 0 6 2 2 0 5 1 Patrol 1 2 6 2 9 2',
    );
    expect(read(text)).toMatchObject({
      roomSize: [20, 12],
      entities: [{ room: [-1, 0], at: [19, 5] }, { species: 'knight' }],
    });
    expect(asText(read(text))).toBe(text);
  });

  test.each([
    [clean.replace('Player', 'Palyer'), 'file: line 3: "Palyer" is not one of'],
    [clean.replace('Room', 'Rooom'), 'file: line 1: "Rooom" is not one of'],
    [
      clean.replace('1 1 0 0', '1 1 0'),
      'file: line 2: Tile needs 7 fields (name rx ry tx ty blocksMove blocksSight), but has 6.',
    ],
    [clean.replace('48 48 3 14', '48 48'), 'file: line 3: Player needs 8 fields'],
    [
      clean.replace('1.5 2', '1.5 3'),
      'file: line 5: Patrol says that it has 3 points, but 4 numbers follow.',
    ],
    [clean.replace('3 14', '3 lots'), 'file: line 3: Player\'s health must be a number, not "lots".'],
    [
      clean.replace('3 14', '3 0'),
      'file: line 3: Player.health must be a whole number from 1 to 999, not 0.',
    ],
    [clean.replace('None', '#12'), "file: line 1: Room's colour must be #rrggbb or None"],
    [clean.replace('8 8 1', '28 8 1'), 'file: line 4: The cell 28, 8 is outside a room of 20 × 12.'],
    [`Follow 1\n${clean}`, 'file: line 1: Follow must come right under its NPC.'],
    [`${clean}Follow 1`, 'file: line 7: The NPC above already has a Follow.'],
    [`${clean}Room 0 0 #ffffff`, 'file: line 7: Room 0 0 was already given on line 1.'],
    ['Tile Ground 0 0\nPlayer 2 6 48 48 5 -20 20 0.75 Buster', 'file: line 2: Player has 9 fields'],
    [
      Array.from({ length: 2501 }, (_, x) => `Room ${x} 0 None`).join('\n'),
      'file: line 2501: The world is past the limit of 2500 rooms.',
    ],
  ])('names the line of a mistake: %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('gives our own water its edges, and names all that it cannot hold', () => {
    const { text, notes } = exportLevel(sample, 'text');
    expect(text.match(/Water\w+/g)).toEqual(['WaterML', 'WaterMR']);
    expect(notes[1]).toBe(
      'These are left out too: 1 introduction, 1 ending, 2 room names, 1 room area, 1 boss, 1 sign, 1 checkpoint, 1 goal, 1 creature message, 1 trigger effect.',
    );
  });
});

test('a world is not written as a maze, or read as one', () => {
  expect(() => exportLevel(sample, 'csv')).toThrow(
    'A quest can be written as json, text, tiled, but not as csv.',
  );
  expect(() => read(sampleText, { kind: 'maze' })).toThrow('file: This is a quest, and not a maze.');
});
