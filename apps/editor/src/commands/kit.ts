import { QUEST_FORMAT, type Drawing, type Quest, type TileKind } from '@pocket-arcade/core';
import { withDrawing, withoutTile } from '../document/art.ts';
import {
  SHELVES,
  freeName,
  hasSpaceFor,
  itemsIn,
  nameOfItem,
  withItems,
  type KitSort,
} from '../document/kit.ts';
import type { Commission } from '../state/dialog.ts';
import { currentLevel, edit, inOneStep } from '../state/document.ts';
import { announce, refuse } from '../state/remarks.ts';
import { openDialog, useView } from '../state/view.ts';
import { takeUpDrawing } from './hand.ts';

/** Whether a world can take more of a sort. If not, that is said. */
export function ensureSpace(quest: Quest, sort: KitSort, more = 1): boolean {
  const { noun, most } = SHELVES[sort];
  const hasSpace = hasSpaceFor(quest, sort, more);
  if (!hasSpace) refuse(`There is no space for more ${noun}s`, `A world holds ${most} at most.`);
  return hasSpace;
}

/** Adds drawings under names that are free, and gives the place of the first in the list. Null if they do not fit. */
export function addDrawings(
  quest: Quest,
  drawings: readonly Drawing[],
  { wear, like }: Commission & { like?: TileKind } = {},
): number | null {
  if (!ensureSpace(quest, 'look', drawings.length)) return null;
  const index = quest.art?.length ?? 0;
  const richer = drawings.reduce(
    (world, drawing) => withDrawing(world, { ...drawing, name: freeName(world, 'look', drawing.name) }, like),
    quest,
  );
  const first = richer.art?.[index];
  if (!first) return null;
  inOneStep(() => {
    edit(richer);
    wear?.(first.name);
  });
  if (!wear) takeUpDrawing(richer, first);
  return index;
}

/** What still uses it is announced with that, and is left for the checks to point at. */
export function deleteItem(sort: KitSort, index: number): void {
  const quest = currentLevel();
  if (quest.format !== QUEST_FORMAT) return;
  const items = itemsIn(quest, sort);
  const item = items[index];
  if (!item) return;
  const rest = withItems(quest, sort, items.toSpliced(index, 1));
  edit(sort === 'look' ? withoutTile(rest, nameOfItem(item)) : rest);
  announce(`Deleted “${'title' in item ? item.title : item.name}”`);
}

/** A picture that comes to a world is art for it. False for anything else. */
export function takeAsArt(file: File): boolean {
  const isPicture = file.type === 'image/png' || /\.png$/i.test(file.name);
  if (!isPicture || currentLevel().format !== QUEST_FORMAT || useView.getState().dialog) return false;
  openDialog({ type: 'sheet', file });
  return true;
}
