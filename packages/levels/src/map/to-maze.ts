import {
  FIGURES,
  FIGURE_NAMES,
  HEDGE,
  PATH,
  createMaze,
  readMaze,
  type Cell,
  type Figure,
  type Maze,
  type Point,
} from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { checkSize } from '../files/limits.ts';
import { count } from '../files/refusal.ts';
import { noteUncovered, type PlacedMarker } from './plane.ts';
import { boundsOf, type Survey } from './survey.ts';
import { findWalls } from './walls.ts';

const FIGURE_WORDS: Record<Figure, RegExp> = {
  kitty: /^(kitty|start|player(.?start)?)$/i,
  bear: /^bear$/i,
  granny: /^(granny|goal|end|exit)$/i,
};

/** A marker is a figure by its name, or else by its type. */
function readFigures(markers: readonly PlacedMarker[], corner: Point, notes: string[]): Pick<Maze, Figure> {
  const unused = new Set(markers);
  const figureOf = ({ name, type }: PlacedMarker): Figure | undefined =>
    [name, type].flatMap((word) => FIGURES.filter((figure) => FIGURE_WORDS[figure].test(word.trim())))[0];

  function place(figure: Figure): Cell | null {
    const [marker, ...rivals] = markers.filter((each) => figureOf(each) === figure);
    if (rivals.length > 0)
      notes.push(`${FIGURE_NAMES[figure]} is not placed, as ${rivals.length + 1} objects could be meant.`);
    if (!marker || rivals.length > 0) return null;
    unused.delete(marker);
    return [marker.cell[0] - corner.x, marker.cell[1] - corner.y];
  }

  const figures = { kitty: place('kitty'), bear: place('bear'), granny: place('granny') };
  if (unused.size > 0)
    notes.push(
      `Left out: ${count(unused.size, 'object')}. A figure is an object called kitty, bear or granny.`,
    );
  return figures;
}

export function mazeFromSurvey(survey: Survey, reading: Reading): Maze {
  const plane = findWalls(survey, reading);
  const { x: left = 0, y: top = 0, width = 0, height = 0 } = boundsOf(plane.areas) ?? {};
  checkSize(width, height);
  noteUncovered(plane, width * height, reading.notes);
  const cells = Array.from({ length: height }, () => Array.from({ length: width }, () => PATH));
  plane.eachWall((x, y) => {
    const row = cells[y - top];
    if (row?.[x - left]) row[x - left] = HEDGE;
  });
  const name = survey.properties.get('name');
  return readMaze({
    ...createMaze(
      typeof name === 'string' ? name : reading.name,
      cells.map((row) => row.join('')),
    ),
    ...readFigures(plane.markers, { x: left, y: top }, reading.notes),
  });
}
