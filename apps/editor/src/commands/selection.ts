import { QUEST_FORMAT, type Cell } from '@pocket-arcade/core';
import { boardOf } from '../document/board-of.ts';
import { shifted } from '../document/cells.ts';
import { admitted, copyArea, copyThing, stamp, turned, type Clip, type Turn } from '../document/clip.ts';
import { movedTo } from '../document/edits.ts';
import { roomArea } from '../document/quest-board.ts';
import { deleteRoom, duplicateRoom, freePositions, moveRoom, roomAt } from '../document/rooms.ts';
import { currentLevel, edit, useDocument } from '../state/document.ts';
import { notify, setView, useView } from '../state/view.ts';
import { lift, setDown } from '../tools/select.ts';
import { selectedThing } from '../tools/things.ts';

/** An undo can take away what is selected. */
export function dropStaleSelections(): void {
  useDocument.subscribe(({ history }, before) => {
    const level = history.present;
    const { selection } = useView.getState();
    if (history === before.history || !selection || selection.type === 'area') return;
    const exists =
      selection.type === 'thing'
        ? selectedThing(level)
        : level.format === QUEST_FORMAT && roomAt(level, selection.at);
    if (!exists) setView({ selection: null });
  });
}

export function selectedClip(): Clip | null {
  const level = currentLevel();
  const { selection } = useView.getState();
  const thing = selectedThing(level);
  if (selection?.type === 'area') return copyArea(level, selection.area);
  if (selection?.type === 'room' && level.format === QUEST_FORMAT)
    return copyArea(level, roomArea(level, selection.at));
  return thing ? copyThing(thing) : null;
}

export function deleteSelection(): void {
  const level = currentLevel();
  const { selection } = useView.getState();
  if (selection?.type === 'area') edit(lift(level, selection).base);
  if (selection?.type === 'thing') edit(boardOf(level).remove([selection.id]));
  if (selection?.type === 'room' && level.format === QUEST_FORMAT) edit(deleteRoom(level, selection.at));
}

/** Pastes with its top left at a cell, pulled back as far as it takes to fit that room. */
export function paste(given: Clip, at: Cell = useView.getState().cursor): void {
  const level = currentLevel();
  const board = boardOf(level);
  const clip = admitted(level, given);
  const { x, y, width, height } = board.areaAt(at) ?? board.bounds;
  const corner: Cell = [
    Math.max(x, Math.min(at[0], x + width - clip.width)),
    Math.max(y, Math.min(at[1], y + height - clip.height)),
  ];
  const [lone] = clip.stacks.length === 0 ? clip.things : [];
  const result = clip.stacks.length === 0 ? stamp(level, clip, corner) : setDown(level, clip, corner);
  if (!result) return notify('note', 'There is no space to paste that here');
  edit(result);
  setView({ tool: 'select', ...(lone && { selection: { type: 'thing', id: lone.id } }) });
  const left = given.things.length - clip.things.length;
  if (left > 0)
    notify(
      'note',
      `${left} of the things were not pasted`,
      'They belong to the other game, or a level has only one of them.',
    );
}

export function duplicateSelection(): void {
  const level = currentLevel();
  const { selection } = useView.getState();
  if (selection?.type === 'room' && level.format === QUEST_FORMAT) {
    const steps = ([x, y]: Cell): number => Math.abs(x - selection.at[0]) + Math.abs(y - selection.at[1]);
    const [at = selection.at] = freePositions(level).toSorted((a, b) => steps(a) - steps(b) || b[0] - a[0]);
    edit(duplicateRoom(level, selection.at, at));
    return setView({ selection: { type: 'room', at } });
  }
  const clip = selectedClip();
  const from =
    selection?.type === 'area' ? ([selection.area.x, selection.area.y] as const) : selectedThing(level)?.cell;
  if (clip && from) paste(clip, shifted(from, [clip.width, 0]));
}

function replaceArea(change: (clip: Clip) => Clip, shift: Cell): void {
  const { selection } = useView.getState();
  if (selection?.type !== 'area') return;
  const { base, clip } = lift(currentLevel(), selection);
  const result = setDown(base, change(clip), shifted([selection.area.x, selection.area.y], shift));
  if (result) edit(result);
  else notify('note', 'That would push something out of the level');
}

export function turnSelection(turn: Turn): void {
  replaceArea((clip) => turned(clip, turn), [0, 0]);
}

export function nudgeSelection(step: Cell): void {
  const level = currentLevel();
  const { selection } = useView.getState();
  const thing = selectedThing(level);
  if (thing && boardOf(level).areaAt(shifted(thing.cell, step)))
    edit(boardOf(level).put([movedTo(thing, shifted(thing.cell, step))]));
  if (selection?.type === 'area') replaceArea((clip) => clip, step);
  if (selection?.type !== 'room' || level.format !== QUEST_FORMAT) return;
  const at = shifted(selection.at, step);
  setView({ selection: { type: 'room', at } });
  edit(moveRoom(level, selection.at, at));
}
