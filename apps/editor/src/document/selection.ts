import { QUEST_FORMAT, type Cell, type Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { boardOf, thingById } from './board-of.ts';
import { isEmpty, oneCell, overlap } from './cells.ts';
import { clearArea, copyArea, copyThing, stamp, type Clip } from './clip.ts';
import { roomArea } from './quest-board.ts';
import { roomAt } from './rooms.ts';
import { settled } from './version.ts';

/** A clip that is held over a level, with its top left at a cell. */
export interface Piece {
  base: Level;
  clip: Clip;
  corner: Cell;
}

/** A piece that was pasted or moved. For as long as `result` is the level, moving it on uncovers its base. */
export interface Floating extends Piece {
  result: Level;
}

export type Selection =
  | { type: 'area'; area: Rectangle; floating?: Floating }
  | { type: 'thing'; id: string; floating?: Floating }
  | { type: 'room'; at: Cell };

/** A level, and what is selected in it. */
export interface Outcome {
  level: Level;
  selection: Selection | null;
}

/** The cells of a selection. Null if the level no longer has it. */
export function areaOf(level: Level, selection: Selection | null): Rectangle | null {
  if (selection?.type === 'area')
    return isEmpty(overlap(selection.area, boardOf(level).bounds)) ? null : selection.area;
  if (selection?.type === 'room')
    return level.format === QUEST_FORMAT && roomAt(level, selection.at)
      ? roomArea(level, selection.at)
      : null;
  const thing = selection && thingById(level, selection.id);
  return thing ? oneCell(thing.cell) : null;
}

export function footprintOf({ clip: { width, height }, corner: [x, y] }: Piece): Rectangle {
  return { x, y, width, height };
}

/** The selected area or thing as a piece. A thing stays in the base, so that it keeps its place in the file. */
export function lift(level: Level, selection: Selection | null): Piece | null {
  if (!selection || selection.type === 'room') return null;
  if (selection.floating?.result === level) return selection.floating;
  if (selection.type === 'area') {
    const { area } = selection;
    return { base: clearArea(level, area), clip: copyArea(level, area), corner: [area.x, area.y] };
  }
  const thing = thingById(level, selection.id);
  return thing ? { base: level, clip: copyThing(thing), corner: thing.cell } : null;
}

/** The piece laid on its base, and selected. Null if any of it would be cut off, or all of it outside. */
export function setDown(piece: Piece): Outcome | null {
  const { base, clip, corner } = piece;
  const stamped = stamp(base, clip, corner);
  const level = stamped && settled(stamped);
  const area = footprintOf(piece);
  if (!level || !areaOf(level, { type: 'area', area })) return null;
  const floating = { ...piece, result: level };
  const [lone] = clip.stacks.length === 0 ? clip.things : [];
  return {
    level,
    selection: lone ? { type: 'thing', id: lone.id, floating } : { type: 'area', area, floating },
  };
}
