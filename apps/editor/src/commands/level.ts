import {
  MAZE_FORMAT,
  QUEST_FORMAT,
  createAtlas,
  createRandom,
  entitiesOf,
  errorsOf,
  placeFairStarts,
  startErrors,
  type Cell,
  type Maze,
  type Problem,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { examine } from '../checks/findings.ts';
import { useChecks } from '../checks/live.ts';
import { boardOf } from '../document/board-of.ts';
import { middleCell, oneCell } from '../document/cells.ts';
import { createThing, place } from '../document/edits.ts';
import { openCellNear } from '../document/player.ts';
import { areaOf } from '../document/selection.ts';
import { loadLessons } from '../document/templates.ts';
import { fit } from '../state/camera.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { askForCell, refuse } from '../state/remarks.ts';
import { notifyWhile, setView, useView } from '../state/view.ts';
import { asking } from '../storage/background.ts';
import { openTemplate } from '../storage/library.ts';
import { pointedCell } from './selection.ts';
import { visit } from './warps.ts';

/** Shares of the generator's own distance to try for, as a drawn maze may have no way that long. */
const AMBITIONS = [1, 0.6, 0.2];
const MOST_FAULTS_NAMED = 4;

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
    refuse(
      'No fair starts were found',
      'Kitty needs two separate routes to Granny. Open some hedges to make loops.',
    );
}

/** A world can be tried as soon as it can begin, long before it can be finished. */
function faultsOf(level: Level): Problem[] {
  return level.format === MAZE_FORMAT
    ? errorsOf(examine(level).problems)
    : startErrors(level, createAtlas(level));
}

/** Plays a level if it can be played. If not, that is said until one of the faults that it names is mended. */
function playOrExplain(level: Level, isFromHere: boolean): void {
  const faults = faultsOf(level)
    .slice(0, MOST_FAULTS_NAMED)
    .map(({ message }) => message);
  if (faults.length === 0) return setView({ dialog: { type: 'play', level, isFromHere }, notice: null });
  const { id, history } = useDocument.getState();
  function isTrue(): boolean {
    if (useDocument.getState().id !== id) return false;
    if (currentLevel() === history.present) return true;
    const { level: checked, findings } = useChecks.getState();
    const isFound = (fault: string): boolean =>
      findings?.problems.some(({ message }) => message === fault) ?? false;
    return checked !== currentLevel() || faults.every(isFound);
  }
  notifyWhile(isTrue, 'error', `It cannot be played ${isFromHere ? 'from here' : 'yet'}`, ...faults);
}

function playFrom(cell: Cell): void {
  const drawn = currentLevel();
  const level = place(drawn, createThing(drawn.format === MAZE_FORMAT ? 'kitty' : 'player'), cell);
  if (level) playOrExplain(level, true);
  else refuse('It cannot be played from here', 'That is outside the level.');
}

/** Plays a copy, so that nothing done in the game can change the level. */
export function play(fromHere: boolean): void {
  const level = currentLevel();
  if (!fromHere) return playOrExplain(level, false);
  const selected = areaOf(level, useView.getState().selection);
  const cell = pointedCell() ?? (selected && openCellNear(level, middleCell(selected)));
  if (cell) playFrom(cell);
  else askForCell('Choose where to start', { areaAt: oneCell, answer: playFrom });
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

/** It opens on its first room, with someone selected, as it is there to be looked into and not drawn on. */
export function openLessons(): Promise<void> {
  return asking('The example could not be fetched', async () => {
    const lessons = await loadLessons();
    openTemplate(lessons);
    fit(boardOf(lessons).areas()[0]);
    visit(entitiesOf(lessons, 'person')[0]?.id ?? '');
  });
}
