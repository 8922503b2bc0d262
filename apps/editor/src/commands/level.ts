import {
  MAZE_FORMAT,
  QUEST_FORMAT,
  createRandom,
  errorsOf,
  placeFairStarts,
  type Maze,
} from '@pocket-arcade/core';
import { examine } from '../checks/findings.ts';
import { boardOf } from '../document/board-of.ts';
import { createThing, place } from '../document/edits.ts';
import { fit } from '../state/camera.ts';
import { currentLevel, edit } from '../state/document.ts';
import { notify, setView, useView } from '../state/view.ts';

/** Shares of the generator's own distance to try for, as a drawn maze may have no way that long. */
const AMBITIONS = [1, 0.6, 0.2];

export function placeStartsFairly(): void {
  const maze = currentLevel();
  if (maze.format !== MAZE_FORMAT) return;
  const { width, height } = boardOf(maze).bounds;
  const random = createRandom(Date.now());
  const fair = AMBITIONS.reduce<Maze | null>(
    (found, share) => found ?? placeFairStarts(maze, random, Math.max(2, (share * (width + height)) / 2)),
    null,
  );
  if (fair) edit(fair);
  else
    notify(
      'note',
      'No fair starts were found',
      'Kitty needs two separate routes to Granny. Open some hedges to make loops.',
    );
}

/** Plays a copy, so that nothing done in the game can change the level. */
export function play(fromCursor: boolean): void {
  const drawn = currentLevel();
  const hero = createThing(drawn.format === MAZE_FORMAT ? 'kitty' : 'player');
  const level = fromCursor ? (place(drawn, hero, useView.getState().cursor)?.level ?? drawn) : drawn;
  const errors = errorsOf(examine(level).problems);
  if (errors.length > 0)
    return notify(
      'error',
      fromCursor ? 'It cannot be played from here' : 'It cannot be played yet',
      ...errors.slice(0, 4).map(({ message }) => message),
    );
  setView({ dialog: { type: 'play', level }, notice: null });
}

/** The whole world, with the places around it where a room can go. */
export function showWorld(): void {
  const level = currentLevel();
  if (level.format !== QUEST_FORMAT) return;
  const { x, y, width, height } = boardOf(level).bounds;
  const [across, down] = level.roomSize;
  setView({ tool: 'rooms' });
  fit({ x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down });
}
