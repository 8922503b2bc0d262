// Reads the Python script's level text, and that of COMP 4300 assignment 4.
import {
  MOST_CELLS_A_ROOM_SIDE,
  isSame,
  UNITS_A_CELL,
  createEntityReader,
  type AsWritten,
  type Cell,
  type Entity,
  type Quest,
} from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { roomSizeQuestion } from '../files/questions.ts';
import { LevelError, count, listOf, quote, within } from '../files/refusal.ts';
import { createQuestBuilder, locate } from './builder.ts';
import { itemOf, lookOf, speciesOf } from './names.ts';
import { readStatements, type Statement } from './text-lines.ts';
import { fieldsOfEntity, fieldsOfTile } from './write-text.ts';

const ASSIGNMENT_ROOM: Cell = [20, 12];
const EDITOR_ROOM: Cell = [16, 12];
const USUAL_ROOMS: Cell[] = [[10, 10], [12, 12], ASSIGNMENT_ROOM];

const numberIn = ({ fields }: Statement, field: string): number => Number(fields[field]) + 0;
const pairIn = (statement: Statement, x: string, y: string): Cell => [
  numberIn(statement, x),
  numberIn(statement, y),
];
const pointsOf = ({ points }: Statement): Cell[] =>
  points.flatMap((x, index) => (index % 2 ? [] : [[x + 0, (points[index + 1] ?? 0) + 0] as const]));

function chooseRoomSize(statements: readonly Statement[], usual: readonly Cell[], reading: Reading): Cell {
  const fits = ([x, y]: Cell, [width, height]: Cell): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const placed = statements.filter(({ fields }) => 'tx' in fields);
  const cells = placed.map((statement) => pairIn(statement, 'tx', 'ty'));
  const holding = (all: readonly Cell[]) => (size: Cell) => all.every((cell) => fits(cell, size));
  const tightest = cells.reduce<Cell>(
    ([width, height], [x, y]) => [Math.max(width, x + 1), Math.max(height, y + 1)],
    [1, 1],
  );
  const possible = [...USUAL_ROOMS, tightest]
    .filter(holding(cells))
    .filter((size) => Math.max(...size) <= MOST_CELLS_A_ROOM_SIDE);

  // Tiles that reach just as far as the editor's rooms do were very likely written by it.
  const likely = isSame(tightest, EDITOR_ROOM) && usual === USUAL_ROOMS ? [EDITOR_ROOM] : usual;
  const sizes = reading.roomSize ? [reading.roomSize] : likely;
  // A patrol may stray out of its room, but the size that holds it is likelier.
  const size = sizes.find(holding([...cells, ...statements.flatMap(pointsOf)])) ?? sizes.find(holding(cells));
  if (size && !reading.roomSize) reading.guesses.push(roomSizeQuestion([size, ...possible]));
  if (size) return size;
  const largest = sizes.at(-1) ?? ASSIGNMENT_ROOM;
  const stray = cells.findIndex((cell) => !fits(cell, largest));
  throw new LevelError(
    `line ${placed[stray]?.line}: The cell ${cells[stray]?.join(', ')} is outside a room of ${largest.join(' × ')}.`,
    possible.length > 0 ? { question: roomSizeQuestion(possible) } : {},
  );
}

function placeOf(statement: Statement, roomSize: Cell): { room: Cell; at: Cell } {
  if ('tx' in statement.fields)
    return { room: pairIn(statement, 'rx', 'ry'), at: pairIn(statement, 'tx', 'ty') };
  const [x = 0, y = 0] = pairIn(statement, 'x', 'y').map((pixels) => Math.floor(pixels / UNITS_A_CELL));
  return locate([x, y], roomSize);
}

function describeEntity(statement: Statement, behaviours: readonly Statement[]): object | null {
  const name = statement.fields['name'] ?? '';
  const [patrol, follow] = ['Patrol', 'Follow'].map((keyword) =>
    behaviours.find((each) => each.keyword === keyword),
  );
  switch (statement.keyword) {
    case 'Player':
      return { kind: 'player', speed: numberIn(statement, 'speed'), health: numberIn(statement, 'health') };
    case 'Trigger':
      return { kind: 'trigger', number: numberIn(statement, 'id') };
    case 'NPC':
      return {
        kind: 'creature',
        species: speciesOf(name),
        health: numberIn(statement, 'health'),
        damage: numberIn(statement, 'damage'),
        solid: numberIn(statement, 'blocksMove') !== 0,
        patrol: patrol && { speed: numberIn(patrol, 'speed'), points: pointsOf(patrol) },
        follow: follow && {
          speed: numberIn(follow, 'speed'),
          range: 'range' in follow.fields ? numberIn(follow, 'range') : null,
        },
      };
    default:
      return itemOf(name);
  }
}

/** Keeps the words that writing the thing afresh would not give back. */
function differences(
  written: Record<string, string>,
  afresh: Record<string, string>,
): { asWritten?: AsWritten } {
  const kept = Object.entries(written).filter(([field, word]) => field in afresh && afresh[field] !== word);
  return kept.length > 0 ? { asWritten: Object.fromEntries(kept) } : {};
}

/** Pairs each statement with the Patrol and Follow that come under it. */
function withBehaviours(statements: readonly Statement[]): [Statement, Statement[]][] {
  const groups: [Statement, Statement[]][] = [];
  for (const statement of statements) {
    const { keyword, line } = statement;
    const [above, behaviours = []] = groups.at(-1) ?? [];
    if (keyword !== 'Patrol' && keyword !== 'Follow') groups.push([statement, []]);
    else if (above?.keyword !== 'NPC')
      throw new LevelError(`line ${line}: ${keyword} must come right under its NPC.`);
    else if (behaviours.some((each) => each.keyword === keyword))
      throw new LevelError(`line ${line}: The NPC above already has a ${keyword}.`);
    else behaviours.push(statement);
  }
  return groups;
}

function refuseRepeats(statements: readonly Statement[]): void {
  const seen = new Map<string, number>();
  for (const statement of statements.filter(({ keyword }) => keyword === 'Room' || keyword === 'DefaultBG')) {
    const what =
      statement.keyword === 'Room' ? `Room ${pairIn(statement, 'rx', 'ry').join(' ')}` : statement.keyword;
    if (seen.has(what))
      throw new LevelError(`line ${statement.line}: ${what} was already given on line ${seen.get(what)}.`);
    seen.set(what, statement.line);
  }
}

export function readLevelText(text: string, reading: Reading): Quest {
  const statements = readStatements(text, reading.notes);
  refuseRepeats(statements);
  const isScript = statements.some(
    ({ keyword, fields }) =>
      ['DefaultBG', 'Room', 'Trigger'].includes(keyword) || (keyword === 'Player' && 'tx' in fields),
  );
  const inPixels = statements.find(({ fields }) => 'x' in fields);
  if (isScript && inPixels)
    throw new LevelError(
      `line ${inPixels.line}: Player needs 8 fields (rx ry tx ty w h speed health), but has 6.`,
    );
  const isSplit = statements.some(
    ({ keyword, isAssignment }) => (keyword === 'Patrol' || keyword === 'Follow') && !isAssignment,
  );
  const dialect = isScript || isSplit ? 'script' : 'assignment-4';
  const usualSizes =
    dialect !== 'script' && statements.some(({ isAssignment }) => isAssignment)
      ? [ASSIGNMENT_ROOM]
      : USUAL_ROOMS;
  const roomSize = chooseRoomSize(statements, usualSizes, reading);

  const builder = createQuestBuilder(roomSize);
  const readEntity = createEntityReader();
  const entities: Entity[] = [];
  const unknownNames = new Set<string>();
  const colourIn = ({ fields: { colour = '' } }: Statement): string | null =>
    colour.startsWith('#') ? colour : null;

  function add(statement: Statement, behaviours: readonly Statement[]): void {
    if (statement.keyword === 'DefaultBG') return;
    if (statement.keyword === 'Room')
      return builder.room(pairIn(statement, 'rx', 'ry'), { background: colourIn(statement) });
    const { fields } = statement;
    const name = fields['name'] ?? '';
    const place = placeOf(statement, roomSize);
    const described = describeEntity(statement, behaviours);
    builder.room(place.room);
    if (!described) {
      const tile = {
        name,
        blocksMove: Number(fields['blocksMove']) !== 0,
        blocksSight: Number(fields['blocksSight']) !== 0,
        look: lookOf(name),
      };
      if (!tile.look) unknownNames.add(name);
      return builder.tile(
        place.room,
        place.at,
        builder.markOf({ ...tile, ...differences(fields, fieldsOfTile(tile)) }),
      );
    }
    const entity = readEntity({ id: `e${entities.length + 1}`, ...place, ...described }, statement.keyword);
    const more = behaviours.flatMap((each) =>
      Object.entries(each.fields).map(([field, word]) => [`${each.keyword}.${field}`, word]),
    );
    entities.push({
      ...entity,
      ...differences({ ...fields, ...Object.fromEntries(more) }, fieldsOfEntity(entity, roomSize)),
    });
    if (entity.kind === 'creature' && entity.species === 'slime' && !/slime/i.test(name))
      unknownNames.add(name);
  }

  for (const [statement, behaviours] of withBehaviours(statements))
    within(`line ${statement.line}`, () => add(statement, behaviours));
  if (unknownNames.size > 0)
    reading.notes.push(`Kept, but drawn plainly: ${listOf([...unknownNames].map(quote))}.`);
  const triggers = entities.filter(({ kind }) => kind === 'trigger').length;
  if (triggers > 0)
    reading.notes.push(
      `The text does not say what its ${count(triggers, 'trigger')} do. Give each a message, or make it the goal.`,
    );

  const defaultColour = statements.find(({ keyword }) => keyword === 'DefaultBG');
  const background = defaultColour ? colourIn(defaultColour) : null;
  return builder.finish({
    name: reading.name,
    background,
    entities,
    ...(dialect !== 'script' && { asWritten: { dialect } }),
  });
}
