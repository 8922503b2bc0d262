import { describe, expect, test } from 'vitest';
import { importLevel, mainFiles } from '../index.ts';

const grid = (rows, more) => ({
  __identifier: 'Ground',
  __type: 'IntGrid',
  __cWid: rows[0].length,
  __cHei: rows.length,
  __gridSize: 16,
  intGridCsv: rows.join('').split('').map(Number),
  ...more,
});
const things = (entityInstances, more) => ({
  __identifier: 'Things',
  __type: 'Entities',
  __cWid: 1,
  __cHei: 1,
  __gridSize: 16,
  entityInstances,
  ...more,
});
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
const thing = (__identifier, [x, y], fieldInstances = [], more = {}) => ({
  __identifier,
  px: [16 * x, 16 * y],
  __pivot: [0, 0],
  width: 16,
  height: 16,
  fieldInstances,
  ...more,
});
const level = (identifier, rows, more = {}, layers = []) => ({
  identifier,
  worldX: -1,
  worldY: -1,
  pxWid: 16 * rows[0].length,
  pxHei: 16 * rows.length,
  layerInstances: [...layers, grid(rows)],
  ...more,
});
const project = (levels, more) =>
  JSON.stringify({ jsonVersion: '1.5.3', worldLayout: 'LinearHorizontal', levels, ...more });
const read = (text, settings) => importLevel(text, { fileName: 'game.ldtk', ...settings });
const rowsOf = (text, settings) => read(text, { kind: 'maze', ...settings }).level.rows;
const open = (side) => Array(side).fill('0'.repeat(side));
function refusal(text, settings) {
  try {
    return read(text, settings);
  } catch (error) {
    return error;
  }
}

const [one, two] = [level('One', ['11', '10']), level('Two', ['01', '11'])];

describe('levels', () => {
  test('follow one another in a linear layout, and lie where they say in a free one', () => {
    expect(rowsOf(project([one, two]))).toEqual(['##.#', '#.##']);
    expect(rowsOf(project([one, two], { worldLayout: 'LinearVertical' }))).toEqual(['##', '#.', '.#', '##']);
    const free = project(
      [
        { ...one, worldX: 0, worldY: 0 },
        { ...two, worldX: -32, worldY: 16 },
      ],
      { worldLayout: 'Free' },
    );
    expect(read(free, { kind: 'maze' })).toMatchObject({
      level: { rows: ['..##', '.##.', '##..'] },
      notes: ['4 cells lie outside what the file draws, and were left open.'],
    });
  });

  test('that end in half a cell do not overlap', () => {
    const half = { ...one, pxWid: 24 };
    expect(rowsOf(project([half, half, half]))).toEqual(['######', '#.#.#.']);
  });

  test('of mixed sizes, or past 64 cells, are cut into rooms along their edges', () => {
    const { level: world, guesses } = read(project([level('Small', open(10)), level('Large', open(20))]));
    expect([world.roomSize, world.rooms.map(({ name }) => name)]).toEqual([
      [10, 10],
      ['Small', 'Large', 'Large', 'Large', 'Large'],
    ]);
    expect(guesses.map(({ setting, choices }) => [setting, choices[0].value])).toEqual([
      ['level', 'all'],
      ['kind', 'quest'],
      ['roomSize', '10x10'],
    ]);
    expect(read(project([level('Vast', open(100))]), { kind: 'quest' }).level.roomSize).toEqual([25, 25]);
  });

  test("of several worlds or floors lie apart, and are chosen by their own names or their world's", () => {
    const worlds = project([], {
      worlds: [
        { identifier: 'Over', worldLayout: 'LinearHorizontal', levels: [one, two] },
        {
          identifier: 'Under',
          worldLayout: 'Free',
          levels: [two, { ...one, identifier: 'Below', worldDepth: -1 }],
        },
      ],
    });
    expect(read(worlds).level.rooms.map(({ at }) => at)).toEqual([
      [0, 0],
      [1, 0],
      [0, 13],
      [0, 26],
    ]);
    expect(rowsOf(worlds, { level: 'over' })).toEqual(['##.#', '#.##']);
    expect(rowsOf(worlds, { level: 'Under/Two' })).toEqual(['.#', '##']);
    expect(refusal(worlds, { level: 'Three' }).question.choices.map(({ value }) => value)).toEqual([
      'all',
      'Over/One',
      'Over/Two',
      'Under/Two',
      'Under/Below',
    ]);
  });

  test('that are too far apart for one maze are offered one by one', () => {
    const far = project(
      [
        { ...one, worldX: 0, worldY: 0 },
        { ...two, worldX: 160_000, worldY: 0 },
      ],
      { worldLayout: 'Free' },
    );
    const { message, question } = refusal(far, { kind: 'maze' });
    expect(message).toContain('past the limit of 1024 × 1024 cells');
    expect(rowsOf(far, question.choices[1].settings)).toEqual(['.#', '##']);
  });

  test('in files of their own are found, named when missing, and open alone', () => {
    const text = project(
      [one, two].map((each) => ({
        ...each,
        layerInstances: null,
        externalRelPath: `game/${each.identifier}.ldtkl`,
      })),
    );
    const siblings = { 'game/One.ldtkl': JSON.stringify(one) };
    expect(refusal(text, { siblings })).toMatchObject({
      message: 'game.ldtk: The level "game/Two.ldtkl" was not found, and it is needed.',
      missing: 'game/Two.ldtkl',
    });
    expect(rowsOf(text, { siblings, level: 'One' })).toEqual(['##', '#.']);
    expect(rowsOf(text, { siblings: { ...siblings, 'Two.ldtkl': JSON.stringify(two) } })).toEqual([
      '##.#',
      '#.##',
    ]);
    expect(rowsOf(JSON.stringify(two))).toEqual(['.#', '##']);
    expect(
      mainFiles({ 'One.ldtkl': Buffer.from(JSON.stringify(one)), 'game.ldtk': Buffer.from(text) }),
    ).toEqual(['game.ldtk']);
  });
});

describe('walls', () => {
  test('are the cells that are not zero, or the values that are listed by number or name', () => {
    const defs = { layers: [{ identifier: 'Ground', intGridValues: [{ value: 2, identifier: 'water' }] }] };
    const text = project([level('One', ['120', '003'])], { defs });
    expect([rowsOf(text), rowsOf(text, { wall: '1,3' }), rowsOf(text, { wall: 'Water' })]).toEqual([
      ['##.', '..#'],
      ['#..', '..#'],
      ['.#.', '...'],
    ]);
  });

  test('set the grid, whatever those of the other layers are', () => {
    const fine = grid(['0000', '0000', '0000', '0001'], { __identifier: 'Fine', __gridSize: 8 });
    const text = project([level('One', ['10', '00'], {}, [things([thing('Player', [1, 0])]), fine])]);
    const { question } = refusal(text);
    expect(question.choices.map(({ settings }) => read(text, settings).level)).toMatchObject([
      { rows: ['....', '....', '....', '...#'], kitty: [3, 1] },
      { rows: ['#.', '..'], kitty: [1, 0] },
    ]);
  });

  test('before 1.0 are listed by cell, with values from 0', () => {
    const old = grid(['00', '00'], {
      intGridCsv: undefined,
      intGrid: [
        { coordId: 0, v: 0 },
        { coordId: 3, v: 1 },
      ],
    });
    const text = project([{ ...one, layerInstances: [old] }]);
    expect([rowsOf(text), rowsOf(text, { wall: '2' })]).toEqual([
      ['#.', '.#'],
      ['..', '.#'],
    ]);
  });

  test.each([
    [
      [grid(['11', '10'], { intGridCsv: [1] })],
      'level "One": layer "Ground": The data has 1 cells where its size needs 4.',
    ],
    [[grid(['11', '10'], { __cWid: 5000 })], 'past the limit of 1024 × 1024 cells'],
    [[things([])], 'The map has no IntGrid layer.'],
  ])('that cannot be read are refused by cause: %#', (layerInstances, message) => {
    expect(() => read(project([{ ...one, layerInstances }]))).toThrow(message);
  });
});

describe('entities', () => {
  const worldOf = (...entities) => read(project([level('One', open(8), {}, [things(entities)])]));

  test('that are large are placed by their pixels, pivot and size, and a door fills its cells', () => {
    const { entities } = worldOf(
      thing('Door', [3, 4], [], { __pivot: [0.5, 1], width: 32, height: 16, __grid: [3, 4] }),
      thing('Boss', [3, 3], [], { __pivot: [1, 1], width: 48, height: 48, __grid: [3, 3] }),
    ).level;
    expect(entities.map(({ kind, at }) => [kind, ...at])).toEqual([
      ['door', 2, 3],
      ['door', 3, 3],
      ['boss', 1, 1],
    ]);
  });

  test('come by name, with their enums, points and references', () => {
    const { level: world, notes } = worldOf(
      thing('PlayerStart', [0, 0], [field('speed', 'Int', 300)]),
      thing(
        'Mob',
        [1, 0],
        [
          field('Sort', 'LocalEnum.Mobs', 'Knight'),
          field('HP', 'Int', 5),
          field('path', 'Array<Point>', [
            { cx: 1, cy: 2 },
            { cx: 4, cy: 2 },
          ]),
        ],
      ),
      thing('Key', [2, 0], [field('Color', 'LocalEnum.Colors', 'Yellow')]),
      thing('Item', [3, 0], [field('type', 'LocalEnum.Item', 'KeyA')]),
      thing('Door', [4, 0], [field('lockedWith', 'LocalEnum.Item', 'KeyA')]),
      thing('Coin', [5, 0], [field('amount', 'Int', 3)]),
      thing(
        'NPC',
        [6, 0],
        [
          field('Name', 'String', 'Ferryman'),
          field('text', 'Multilines', 'Hello.'),
          field('walk', 'Array<Point>', [{ cx: 6, cy: 3 }]),
        ],
      ),
      thing('Teleport', [7, 0], [field('destination', 'EntityRef', { entityIid: 'far' })]),
      thing('Exit', [7, 7], [], { iid: 'far' }),
      thing('Lamp', [0, 7]),
    );
    expect(world.entities).toMatchObject([
      { kind: 'player', speed: 5 },
      {
        kind: 'creature',
        species: 'knight',
        health: 5,
        patrol: {
          points: [
            [1, 2],
            [4, 2],
          ],
        },
      },
      { kind: 'key', colour: 'yellow' },
      { kind: 'key', colour: 'red' },
      { kind: 'door', colour: 'red' },
      { kind: 'item', token: 'Coin', count: 3 },
      {
        kind: 'person',
        name: 'Ferryman',
        branches: [{ pages: [{ text: 'Hello.' }] }],
        patrol: {
          points: [
            [6, 0],
            [6, 3],
          ],
        },
      },
      { kind: 'warp', to: 'far' },
      { kind: 'goal', id: 'far' },
    ]);
    expect(world.tokens).toEqual([{ name: 'Coin', most: 3, look: 'coin', secret: false }]);
    expect(notes.join(' ')).toMatch(/Left out: 1 object.*"Lamp".*left out: player\.speed.*"KeyA" is red/);
  });
});
