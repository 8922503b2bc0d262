import { FIGURES, readMaze, type Maze } from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { listOf, quote } from '../files/refusal.ts';

export function readMazeJson(json: object, { notes }: Reading): Maze {
  const maze = readMaze(json);
  const unknown = Object.keys(json).filter((key) => !Object.hasOwn(maze, key) && key !== '$schema');
  if (unknown.length > 0) notes.push(`A maze has no place for these fields: ${listOf(unknown.map(quote))}.`);
  return maze;
}

/** One row a line and one figure a line, so that a change reads well in a diff. */
export function writeMazeJson(maze: Maze): Exported {
  const fields = [
    `"format": "${maze.format}"`,
    `"version": ${maze.version}`,
    `"name": ${JSON.stringify(maze.name)}`,
    `"rows": [\n${maze.rows.map((row) => `    "${row}"`).join(',\n')}\n  ]`,
    ...FIGURES.map((figure) => `"${figure}": ${maze[figure] ? `[${maze[figure].join(', ')}]` : null}`),
  ];
  return { text: `{\n  ${fields.join(',\n  ')}\n}\n`, companions: [], notes: [] };
}
