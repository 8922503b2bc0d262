import { QUEST_FORMAT, type Cell, type EntityOf, type Quest } from '@pocket-arcade/core';
import { boardOf, thingById } from '../document/board-of.ts';
import { isSameCell, oneCell } from '../document/cells.ts';
import { describeLoss, isNothing, lossBetween } from '../document/loss.ts';
import { destinationAt, joined, withInterior, type Destination } from '../document/warps.ts';
import { fit, isInSight } from '../state/camera.ts';
import { currentLevel, edit, editAndSelect } from '../state/document.ts';
import { announce, askForCell, refuse } from '../state/remarks.ts';
import { setView } from '../state/view.ts';
import { refuseAnotherRoom } from '../tools/rooms.ts';

type Warp = EntityOf<'warp'>;

/** Shows the whole world and asks for a place. Where nothing stands, a warp with a look is put to arrive at. */
export function askForDestination(
  look: string,
  answer: (destination: Destination, cell: Cell) => void,
): void {
  const quest = currentLevel();
  if (quest.format !== QUEST_FORMAT) return;
  if (!boardOf(quest).areas().every(isInSight)) fit();
  askForCell('Choose where it leads', {
    areaAt: oneCell,
    answer(cell) {
      const destination = destinationAt(quest, cell, look);
      if (destination) answer(destination, cell);
      else refuse('It cannot lead there', 'That is outside the rooms.');
    },
  });
}

export function pickTarget(warp: Warp): void {
  const before = currentLevel();
  askForDestination(warp.look, (destination, cell) => {
    if (isSameCell(cell, thingById(before, warp.id)?.cell ?? cell))
      return refuse('It cannot lead there', 'That is where it stands.');
    edit(joined(destination, warp));
    const cleared = lossBetween(before, currentLevel(), [cell]);
    if (!isNothing(cleared)) announce(`Its far end replaced ${describeLoss(cleared)}`);
  });
}

export function makeInterior(quest: Quest, door: Warp): void {
  const made = withInterior(quest, door);
  if (!made) return refuseAnotherRoom();
  editAndSelect({ level: made.quest, selection: null });
  setView({ pane: 'palette' });
  fit(made.area);
  announce('This room is behind the door, and its mat leads back');
}

/** Selects a thing, and shows its room. */
export function visit(id: string): void {
  const level = currentLevel();
  const cell = thingById(level, id)?.cell;
  if (!cell) return;
  setView({ tool: 'select', selection: { type: 'thing', id }, cursor: cell });
  if (!isInSight(oneCell(cell))) fit(boardOf(level).areaAt(cell) ?? undefined);
}
