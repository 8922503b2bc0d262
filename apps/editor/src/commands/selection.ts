import { QUEST_FORMAT, type Cell, type Quest, type Rectangle } from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import { boardOf } from '../document/board-of.ts';
import { cellsIn, middleCell, pulledInside } from '../document/cells.ts';
import { admitted, copyArea, type Clip } from '../document/clip.ts';
import { describeLoss, lossBetween } from '../document/loss.ts';
import { packed, unpacked } from '../document/luggage.ts';
import { keepingPlayer, playerOf } from '../document/player.ts';
import { roomPosition } from '../document/quest-board.ts';
import { deleteRoom } from '../document/rooms.ts';
import { areaOf, footprintOf, lift, setDown, type Piece, type Selection } from '../document/selection.ts';
import { bringIntoSight, isInSight, visibleArea } from '../state/camera.ts';
import { currentLevel, editAndSelect, shownLevel, useDocument } from '../state/document.ts';
import { announce, askForCell, refuse } from '../state/remarks.ts';
import { setView, useView, type ToolName } from '../state/view.ts';
import { announceCovered, describeOverhang } from '../tools/carry.ts';

/** The tools under which each kind of selection lasts. Under any other it would be forgotten, and then deleted. */
const HOLDERS: Record<Selection['type'], ToolName[]> = {
  area: ['select', 'pan'],
  thing: ['select', 'pan', 'place', 'patrol'],
  room: ['select', 'pan', 'rooms'],
};

/** Lets go of a selection that the level no longer has, or that the tool has no use for. */
export function dropStaleSelections(): void {
  function drop(): void {
    const { selection, tool } = useView.getState();
    if (selection && !(HOLDERS[selection.type].includes(tool) && areaOf(shownLevel(), selection)))
      setView({ selection: null });
  }
  useDocument.subscribe((now, before) => now.history !== before.history && drop());
  useView.subscribe(
    (now, before) => (now.tool !== before.tool || now.selection !== before.selection) && drop(),
  );
}

/** The cell that the pointer or the arrows are on, if it is in the level. */
export function pointedCell(): Cell | null {
  const { cursor, isPointing } = useView.getState();
  return isPointing && boardOf(currentLevel()).areaAt(cursor) ? cursor : null;
}

/** Selects the maze, or the room that is pointed at, selected in, or in the middle of the view. */
export function selectAll(): void {
  const board = boardOf(currentLevel());
  const view = useView.getState();
  const cell = pointedCell() ?? middleCell(areaOf(board.level, view.selection) ?? visibleArea(view));
  const area = board.areaAt(cell) ?? board.areas().find(isInSight) ?? board.areas()[0];
  setView({ tool: 'select', selection: area ? { type: 'area', area } : null });
}

export function selectedClip(): Clip | null {
  const level = currentLevel();
  const { selection } = useView.getState();
  const area = areaOf(level, selection);
  const clip = area && (lift(level, selection)?.clip ?? copyArea(level, area));
  return clip && packed(level, clip, useDocument.getState().id);
}

/** The opening of a level whose player stayed when an area was last cleared, and so is owed to the next paste. */
let playerWasCutFrom: string | null = null;

function deleteSelectedRoom(quest: Quest, at: Cell): void {
  if (quest.rooms.length === 1)
    return refuse('The last room stays', 'A world needs a room. Add another before you delete this one.');
  const rest = deleteRoom(quest, at);
  const level = keepingPlayer(quest, rest);
  editAndSelect({ level, selection: null });
  const loss = lossBetween(quest, level);
  const player = level !== rest && playerOf(level);
  announce(
    loss.things.length > 0 ? `Deleted the room, with ${describeLoss(loss)}` : 'Deleted the room',
    ...(player ? [`The player moved to room ${roomPosition(quest, player.cell).join(', ')}.`] : []),
  );
}

export function deleteSelection(): void {
  const before = currentLevel();
  const { selection } = useView.getState();
  const area = areaOf(before, selection);
  if (!selection || !area) return;
  playerWasCutFrom = null;
  if (!isInSight(area)) {
    bringIntoSight(area);
    return refuse(
      'Nothing was deleted',
      'The selection was out of sight. Here it is, to delete if you mean to.',
    );
  }
  if (selection.type === 'thing')
    return editAndSelect({ level: boardOf(before).remove([selection.id]), selection: null });
  if (selection.type === 'room' && before.format === QUEST_FORMAT)
    return deleteSelectedRoom(before, selection.at);

  const rest = lift(before, selection)?.base ?? before;
  const level = keepingPlayer(before, rest);
  editAndSelect({ level, selection: { type: 'area', area } });
  if (level === rest) return;
  playerWasCutFrom = useDocument.getState().id;
  announce('The player stays', 'A world needs one. If you cut this area, they move to where you paste it.');
}

/** The clip over the level with its top left at a cell, pulled back as far as it takes to fit that room. */
function heldAt(clip: Clip, at: Cell, base: Level = currentLevel()): Piece {
  const board = boardOf(base);
  return { base, clip, corner: pulledInside(board.areaAt(at) ?? board.bounds, clip, at) };
}

/** Lays down a piece that was made from a clip, and says what it covers and what it left out. */
export function pastePiece(piece: Piece, given: Clip, notes: readonly string[] = []): void {
  const { base, clip } = piece;
  const left = given.things.length - clip.things.length;
  const why = 'Things of the other game do not fit, and a level has only one player or one of each figure.';
  if (clip.stacks.length + clip.things.length === 0) return refuse('That cannot be added', why);
  const outcome = setDown(piece);
  if (!outcome)
    return refuse(`There is no space there for ${clip.width} × ${clip.height}`, describeOverhang(piece));
  setView({ tool: 'select' });
  editAndSelect(outcome);
  bringIntoSight(footprintOf(piece));
  const leftOut = left > 0 ? [`It left out ${count(left, 'thing')}`, why] : [];
  announceCovered(base, cellsIn(footprintOf(piece)), ...notes, ...leftOut);
}

/** What a level has only once is moved by a paste of it alone, or of the area that it was cut with. */
function pasteAt(given: Clip, at: Cell): void {
  const { id, history } = useDocument.getState();
  const level = history.present;
  const arrival = unpacked(level, given, id);
  if (typeof arrival === 'string') return refuse('That cannot be added', arrival);
  const { base, clip: local, notes } = arrival;
  const isMove = given.stacks.length === 0 || playerWasCutFrom === id;
  const clip = isMove ? { ...local, things: boardOf(base).admit(local.things) } : admitted(base, local);
  pastePiece(heldAt(clip, at, base), given, notes);
  if (currentLevel() !== level) playerWasCutFrom = null;
}

/** Pastes where the pointer or the arrows are, or else on the selected area or room, or else asks where. */
export function paste(clip: Clip, at: Cell | null = pointedCell()): void {
  const { selection } = useView.getState();
  const selected = selection?.type === 'thing' ? null : areaOf(currentLevel(), selection);
  if (at) return pasteAt(clip, at);
  if (selected) return pasteAt(clip, [selected.x, selected.y]);
  askForCell('Choose where to paste', {
    areaAt: (cell): Rectangle => footprintOf(heldAt(clip, cell)),
    answer: (cell) => pasteAt(clip, cell),
  });
}
