// Finds the grid in a picture of a maze.
import { HEDGE, MOST_CELLS_A_SIDE, PATH, createMaze, type Maze } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { checkSize, tooManyCells } from '../files/limits.ts';
import { commonStep } from '../files/numbers.ts';
import { LevelError, count } from '../files/refusal.ts';
import { findInk, type Ink } from './ink.ts';
import { readPixels } from './pixels.ts';

/** Along one side of the picture: each place where a wall begins or ends, and the side's length. */
interface Axis {
  edges: number[];
  length: number;
}

/** Passages this many times as wide as the walls are single cells between thin walls. */
const THIN = 4;
/** Up to this size, a picture with a pixel for a cell is taken at its word. */
const SMALL = 32;

function findAxes({ width, height, dark }: Ink): [Axis, Axis] {
  const [across, down] = [new Uint8Array(width + 1), new Uint8Array(height + 1)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = y * width + x;
      if (!dark[pixel]) continue;
      if (x === 0 || !dark[pixel - 1]) across[x] = 1;
      if (x === width - 1 || !dark[pixel + 1]) across[x + 1] = 1;
      if (y === 0 || !dark[pixel - width]) down[y] = 1;
      if (y === height - 1 || !dark[pixel + width]) down[y + 1] = 1;
    }
  }
  function toAxis(flags: Uint8Array): Axis {
    const edges: number[] = [];
    for (let place = flags.indexOf(1); place >= 0; place = flags.indexOf(1, place + 1)) {
      if (edges.push(place) > MOST_CELLS_A_SIDE + 1) throw tooManyCells('The picture');
    }
    return { edges, length: flags.length - 1 };
  }
  return [toAxis(across), toAxis(down)];
}

const startOf = ({ edges }: Axis): number => edges[0] ?? 0;
const endOf = ({ edges }: Axis): number => edges.at(-1) ?? 0;
const offsetsOf = (axis: Axis): number[] => axis.edges.map((edge) => edge - startOf(axis));

function steps(from: number, to: number, step: number): number[] {
  if (to - from > step * MOST_CELLS_A_SIDE)
    throw tooManyCells(`At ${count(step, 'pixel')} a cell, which is all that its walls show, the picture`);
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step);
}

/** Where each cell begins, if walls of one thickness take turns with passages of another. */
function betweenThinWalls(axes: readonly Axis[]): number[][] | null {
  const offsets = axes.map(offsetsOf);
  const wall = Math.min(...offsets.map((each) => each[1] ?? 0));
  const pitch = commonStep(offsets.flatMap((each) => each.filter((_, index) => index % 2 === 0)));
  const passage = pitch - wall;
  const fits = offsets.every(
    (each) => each.length > 4 && each.every((offset, index) => offset % pitch === (index % 2) * wall),
  );
  if (!fits || (passage % wall === 0 && passage < THIN * wall)) return null;
  // The middle of a passage is clear of a wall's soft edge.
  return axes.map((axis) =>
    steps(startOf(axis), endOf(axis), pitch)
      .flatMap((post) => [post, post + wall + (passage >> 1)])
      .slice(0, -1),
  );
}

/** Where each square cell begins. Paper all round is a margin, and so is any that is not whole cells. */
function inSquares(axes: readonly Axis[], side: number, notes: string[]): number[][] {
  const margins = axes.flatMap((axis) => [startOf(axis), axis.length - endOf(axis)]);
  const hasMargin = margins.every((margin) => margin > 0) || margins.some((margin) => margin % side > 0);
  if (hasMargin) notes.push('The margin round the walls was left out.');
  return axes.map((axis) =>
    hasMargin ? steps(startOf(axis), endOf(axis), side) : steps(0, axis.length, side),
  );
}

/** With no grid to vouch for it, a picture must look like a maze: plenty of wall, in narrow strokes. */
function looksDrawnByPixel(rows: readonly string[]): boolean {
  const runs = rows.flatMap((row) => row.match(/#+|\.+/g) ?? []);
  const walls = runs.filter((run) => run.startsWith(HEDGE));
  const isNarrow = (run: string): boolean => run.length <= 2;
  const wallCells = walls.reduce((sum, { length }) => sum + length, 0);
  return (
    walls.filter(isNarrow).length >= walls.length / 4 &&
    wallCells >= (rows.length * (rows[0]?.length ?? 0)) / 5
  );
}

export function readPicture(bytes: Uint8Array, { name, notes }: Reading): Maze {
  const ink = findInk(readPixels(bytes), notes);
  const axes = findAxes(ink);
  const side = commonStep(axes.flatMap(offsetsOf));
  const thin = betweenThinWalls(axes);
  const [columns = [], lines = []] = thin ?? inSquares(axes, side, notes);
  checkSize(columns.length, lines.length);
  const rows = lines.map((y) => columns.map((x) => (ink.dark[y * ink.width + x] ? HEDGE : PATH)).join(''));

  const isDoubtful = !thin && side === 1 && Math.max(columns.length, lines.length) > SMALL;
  if (Math.min(columns.length, lines.length) < 3 || (isDoubtful && !looksDrawnByPixel(rows)))
    throw new LevelError(
      'No maze was found in the picture. Its walls must be dark, and each cell the same whole number of pixels.',
    );
  return createMaze(name, rows);
}
