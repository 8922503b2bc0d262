import { MAZE_FORMAT, type Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { between, isSameCell, shifted } from '../document/cells.ts';
import { overhangOf } from '../document/clip.ts';
import { describeLoss, isNothing, lossBetween } from '../document/loss.ts';
import { lift, setDown, type Outcome, type Piece } from '../document/selection.ts';
import { currentLevel, preview } from '../state/document.ts';
import type { Gesture } from '../state/gesture.ts';
import { announce } from '../state/remarks.ts';
import { setView, useView } from '../state/view.ts';

/** Why a piece cannot be set down where it is. */
export function describeOverhang({ base, clip, corner }: Piece): string {
  const outside = base.format === MAZE_FORMAT ? 'the maze' : 'the rooms';
  return `That would push ${describeLoss(overhangOf(base, clip, corner)) || 'it'} out of ${outside}.`;
}

/** Says which things the last edit replaced, and which tiles of these cells. */
export function announceCovered(before: Level, cells: readonly Cell[] = [], ...lines: string[]): void {
  const loss = lossBetween(before, currentLevel(), cells);
  const all = isNothing(loss) ? lines : [`It replaced ${describeLoss(loss)}`, ...lines];
  if (all[0]) announce(all[0], ...all.slice(1));
}

function show({ level, selection }: Outcome): void {
  preview(level);
  setView({ selection });
}

/** Drags a piece, which is shown as `first` while the pointer is where it began. It stops short of any edge. */
export function carry(start: Cell, level: Level, piece: Piece, first: Outcome): Gesture {
  let blocked: Piece | null = null;
  show(first);
  return {
    move(cell) {
      const moved = { ...piece, corner: shifted(piece.corner, between(start, cell)) };
      const outcome = isSameCell(cell, start) ? first : setDown(moved);
      blocked = outcome ? null : moved;
      if (outcome) show(outcome);
    },
    end() {
      announceCovered(level, [], ...(blocked ? ['It can go no further', describeOverhang(blocked)] : []));
    },
  };
}

export function dragSelection(start: Cell, level: Level): Gesture {
  const { selection } = useView.getState();
  const piece = lift(level, selection);
  return piece ? carry(start, level, piece, { level, selection }) : {};
}
