import {
  MAZE_FORMAT,
  MOST_CELLS_A_ROOM_SIDE,
  MOST_CELLS_A_SIDE,
  type Cell,
  type Size,
} from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import { boardOf } from './board-of.ts';
import { cellsIn, isInside, shifted, type Growth } from './cells.ts';
import { describeLoss, isNothing, lossBetween, type Loss } from './loss.ts';
import { keepingPlayer, playerOf } from './player.ts';
import { cellAfter, isCutOff } from './quest-resize.ts';
import { brokenBetween } from './uses.ts';

/** What resizing would do. The size is the maze's, or each room's. */
export interface Resizing extends Size {
  /** As it was, if there is a fault. */
  level: Level;
  fault: string | null;
  loss: Loss;
  /** Sentences about all that it removes or displaces. */
  warnings: string[];
}

function faultOf(level: Level, { width, height }: Size): string | null {
  const most = level.format === MAZE_FORMAT ? MOST_CELLS_A_SIDE : MOST_CELLS_A_ROOM_SIDE;
  if (Math.min(width, height) < 1 || Math.max(width, height) > most)
    return `Each side must be from 1 to ${most} cells.`;
  return boardOf(level).areas().length * width * height > MOST_CELLS_A_SIDE ** 2
    ? `All the rooms together may have ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE} cells.`
    : null;
}

export function planResize(level: Level, growth: Growth): Resizing {
  const board = boardOf(level);
  const { left, top, right, bottom } = growth;
  const isMaze = level.format === MAZE_FORMAT;
  const [across, down] = isMaze ? [board.bounds.width, board.bounds.height] : level.roomSize;
  const size = { width: across + left + right, height: down + top + bottom };
  const fault = faultOf(level, size);
  if (fault) return { ...size, level, fault, loss: { stacks: [], things: [] }, warnings: [] };

  const isCut = (cell: Cell): boolean =>
    isMaze ? !isInside({ x: 0, y: 0, ...size }, shifted(cell, [left, top])) : isCutOff(level, growth, cell);
  const player = playerOf(level);
  const near = player && !isMaze ? cellAfter(level, growth, player.cell) : undefined;
  const resized = keepingPlayer(level, board.resize(growth), near);
  const cut = Math.min(left, top, right, bottom) < 0 ? board.areas().flatMap(cellsIn).filter(isCut) : [];
  const loss = {
    ...lossBetween(level, resized),
    stacks: cut.map((cell) => board.stackAt(cell)).filter((stack) => stack.length > 0),
  };
  const points = board.things().flatMap(({ cell, route }) => (isCut(cell) ? [] : route.filter(isCut)));
  const warnings = [
    !isNothing(loss) && `This removes ${describeLoss(loss)}.`,
    player && isCut(player.cell) && 'The player moves to the nearest open cell.',
    points.length > 0 && `It pulls ${count(points.length, 'patrol point')} in to the new edge.`,
    ...brokenBetween(level, resized),
  ].filter((warning) => typeof warning === 'string');
  return { ...size, level: resized, fault, loss, warnings };
}
