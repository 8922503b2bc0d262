// The list of the user's levels, and its bin.
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { SHIPPED, blankMaze } from '../document/templates.ts';
import { notify, setView, useView } from '../state/view.ts';
import { cardOf, destroyDrafts, listDrafts, setBinned, type Card, type Unreadable } from './drafts.ts';
import {
  addLevels,
  forgetOpened,
  isUnstored,
  keepEdits,
  levelOf,
  listUnstored,
  openCard,
  openTemplate,
  useKeeping,
} from './library.ts';
import { recallPersistence } from './persistence.ts';
import { listenToOtherTabs, tellOtherTabs } from './tabs.ts';

interface Levels {
  /** The newest first. */
  cards: Card[];
  binned: Card[];
  unreadable: Unreadable[];
}

/** As they were when they were last listed. */
export const useLevels = create<Levels>(() => ({ cards: [], binned: [], unreadable: [] }));

export async function listLevels(): Promise<Levels> {
  const { cards, unreadable } = await listDrafts().catch(() => ({ cards: [], unreadable: [] }));
  const unstored = listUnstored().map(cardOf);
  const stored = cards.filter((card) => !isUnstored(card));
  const levels = {
    cards: [...unstored, ...stored.filter(({ binnedAt }) => binnedAt === null)],
    binned: stored
      .filter(({ binnedAt }) => binnedAt !== null)
      .toSorted((a, b) => Number(b.binnedAt) - Number(a.binnedAt)),
    unreadable,
  };
  useLevels.setState(levels);
  return levels;
}

export function titleOf({ name }: { name: string }): string {
  return name.trim() || 'Untitled';
}

async function sayUnreadable(card: Card): Promise<void> {
  await listLevels();
  notify('error', `“${titleOf(card)}” cannot be read`, 'Its draft is damaged, or another tab has moved it.');
}

export async function openLevel(card: Card): Promise<boolean> {
  const isOpen = await openCard(card);
  if (!isOpen) await sayUnreadable(card);
  return isOpen;
}

/** Adds a copy, under a name that no other level has. */
export async function addCopy(level: Level): Promise<void> {
  const taken = new Set((await listLevels()).cards.map(({ name }) => name));
  const stem = `${titleOf(level).replace(/ copy( \d+)?$/, '')} copy`;
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  await addLevels([{ ...level, name }]);
  await listLevels();
  notify('note', `Added “${name}”`);
}

export async function duplicate(card: Card): Promise<void> {
  const level = await levelOf(card);
  await (level ? addCopy(level) : sayUnreadable(card));
}

async function afterDeleting(cards: readonly Card[]): Promise<void> {
  if (cards.some(({ id }) => id === useKeeping.getState().draftId)) {
    const { dialog } = useView.getState();
    openTemplate(blankMaze());
    setView({ dialog });
  }
  await listLevels();
  for (const card of cards) tellOtherTabs('deleted', card);
}

/** False if storage has no room even for that. */
export async function moveToBin(card: Card): Promise<boolean> {
  if (isUnstored(card)) return false;
  try {
    await setBinned(card, Date.now());
  } catch {
    return false;
  }
  await afterDeleting([card]);
  return true;
}

export async function restore(card: Card): Promise<void> {
  try {
    await setBinned(card, null);
    tellOtherTabs('stored', card);
    await listLevels();
    notify('note', `Restored “${titleOf(card)}”`);
  } catch {
    notify('error', 'The level could not be restored', "This browser's storage is full or switched off.");
  }
}

export async function destroy(cards: readonly Card[]): Promise<void> {
  try {
    await destroyDrafts(cards);
  } catch {
    if (!cards.every(isUnstored)) return notify('error', 'That could not be deleted');
  }
  for (const { id } of cards) forgetOpened(id);
  await afterDeleting(cards);
}

/** Starts keeping edits, and opens the level that was edited last, or else one of the games' own. */
export async function openLibrary(): Promise<void> {
  keepEdits();
  listenToOtherTabs(() => useView.getState().dialog && void listLevels());
  const { cards } = await listLevels();
  if (cards.length > 0) recallPersistence();
  for (const [index, card] of cards.entries()) {
    if (!(await openCard(card))) continue;
    if (index > 0) notify('error', 'Your latest level cannot be read', 'It can be downloaded under Levels.');
    else if (cards[1]?.family === card.family)
      notify('note', 'This level was edited in two tabs', 'Both are kept under Levels.');
    return;
  }
  openTemplate(SHIPPED[0] ?? blankMaze());
}
