// Which layer of someone else's map is wall, and which of its tiles.
import type { Choice, Question, Reading } from '../files/level.ts';
import { wallChoice, wallQuestion } from '../files/questions.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';
import { layOut, type Plane } from './plane.ts';
import { eachTile, type Chunk, type Survey } from './survey.ts';

const WALL_LAYER = /^(hedges?|walls?|collisions?)$/i;
/** A layer this full holds the floor as well as the walls. */
const FULL = 0.9;

function countById(chunks: readonly Chunk[]): Map<number, number> {
  const counts = new Map<number, number>();
  eachTile(chunks, (_x, _y, id) => counts.set(id, (counts.get(id) ?? 0) + 1));
  return counts;
}

const sum = (counts: ReadonlyMap<number, number>): number => [...counts.values()].reduce((a, b) => a + b, 0);

function chooseLayer({ tool, sheets }: Survey, { layer: asked, notes, guesses }: Reading): string {
  const byPath = new Map<string, { name: string; path: string; cells: number }>();
  for (const { name, path, chunks } of sheets.flatMap(({ layers }) => layers))
    byPath.set(path, { name, path, cells: (byPath.get(path)?.cells ?? 0) + sum(countById(chunks)) });
  const layers = [...byPath.values()];
  const noun = tool === 'LDtk' ? 'IntGrid layer' : 'tile layer';
  if (layers.length === 0) throw new LevelError(`The map has no ${noun}.`);

  const tests: ((layer: { name: string; path: string }) => boolean)[] =
    asked === undefined
      ? [() => true, ({ name }) => WALL_LAYER.test(name)]
      : [
          ({ path }) => path === asked,
          ({ path, name }) => [path, name].some((each) => each.toLowerCase() === asked.toLowerCase()),
        ];
  const [chosen] = tests.map((test) => layers.filter(test)).find((matches) => matches.length === 1) ?? [];
  const others = layers.filter((layer) => layer !== chosen);
  const question: Question = {
    setting: 'layer',
    prompt: 'Which layer is wall?',
    choices: [...(chosen ? [chosen] : []), ...others].map(({ path, cells }) => ({
      value: path,
      label: path,
      settings: { layer: path },
      cells,
    })),
  };
  if (!chosen) {
    const cause =
      asked === undefined
        ? 'The map does not say which layer is wall.'
        : `No one ${noun} is called ${quote(asked)}.`;
    throw new LevelError(cause, { question });
  }
  if (asked === undefined) guesses.push(question);
  if (others.length > 0)
    notes.push(
      `The walls are from ${quote(chosen.path)}. These layers were left out: ${listOf(others.map(({ path }) => quote(path)))}.`,
    );
  return chosen.path;
}

function chooseIds(
  survey: Survey,
  path: string,
  counts: Map<number, number>,
  area: number,
  reading: Reading,
): Set<number> {
  const noun = survey.tool === 'LDtk' ? 'value' : 'tile';
  const ids = [...counts.keys()];
  const labelOf = (id: number): string => survey.nameOf(path, id) ?? `${noun} ${id}`;
  const choiceOf = (some: readonly number[], label: string): Choice =>
    wallChoice(
      some.map(String),
      label,
      some.reduce((cells, id) => cells + (counts.get(id) ?? 0), 0),
    );
  // Where walls have a tile for each corner and edge, it is easier to say which is the floor.
  const floors =
    ids.length > 2 ? ids.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, 2) : [];
  const choices = [
    ...ids.map((id) => choiceOf([id], labelOf(id))),
    ...floors.map((floor) =>
      choiceOf(
        ids.filter((id) => id !== floor),
        `all but ${labelOf(floor)}`,
      ),
    ),
  ];
  const question = wallQuestion(noun, choices);

  if (reading.wall !== undefined) {
    const byWord = new Map(
      ids.flatMap((id) => [
        [labelOf(id).toLowerCase(), id],
        [String(id), id],
      ]),
    );
    return new Set(
      reading.wall.split(',').map((word) => {
        const id = byWord.get(word.trim().toLowerCase());
        if (id !== undefined) return id;
        throw new LevelError(`No cell of ${quote(path)} holds the ${noun} ${quote(word.trim())}.`, {
          question,
        });
      }),
    );
  }
  const isFull = sum(counts) >= FULL * area;
  if (isFull && ids.length > 1 && reading.layer === undefined)
    throw new LevelError(
      `${quote(path)} is filled throughout, and the map does not say which ${noun} is wall.`,
      { question },
    );
  if (sum(counts) >= area) reading.notes.push(`Every cell of ${quote(path)} is filled, so all is wall.`);
  if (ids.length > 1) reading.guesses.push(wallQuestion(noun, choices, choiceOf(ids, `every ${noun}`)));
  return new Set(ids);
}

export interface WalledPlane extends Plane {
  eachWall(visit: (x: number, y: number) => void): void;
}

/** Lays out someone else's map by its walls, or asks which layer or tile they are. */
export function findWalls(survey: Survey, reading: Reading): WalledPlane {
  const path = chooseLayer(survey, reading);
  const plane = layOut(survey.sheets, path, reading.notes);
  if (plane.areas.length === 0) throw new LevelError('The map has no cells.');
  const chunks = plane.layers.flatMap((layer) => (layer.path === path ? layer.chunks : []));
  const area = plane.areas.reduce((cells, { width, height }) => cells + width * height, 0);
  const walls = chooseIds(survey, path, countById(chunks), area, reading);
  return { ...plane, eachWall: (visit) => eachTile(chunks, (x, y, id) => walls.has(id) && visit(x, y)) };
}
