// Opens levels, and keeps every edit of them as a draft and some as earlier versions.
import { MAZE_FORMAT, standardLegend } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { boardOf } from '../document/board-of.ts';
import { startHistory } from '../document/history.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import { fit } from '../state/camera.ts';
import { edit, useDocument, type DocumentState } from '../state/document.ts';
import { release } from '../state/gesture.ts';
import { notify, setView } from '../state/view.ts';
import { listBranches, readDraft, writeDraft, type Card, type Draft } from './drafts.ts';
import { largeLossOf, lostBetween } from './loss.ts';
import { askForPersistence } from './persistence.ts';
import { listenToOtherTabs, tellOtherTabs, type News } from './tabs.ts';
import type { Moment } from './thinning.ts';
import { writeVersion } from './versions.ts';

const MILLISECONDS_BETWEEN_VERSIONS = 60_000;

/** A level that has been open in this tab, with its undo. It is stored from revision 1 on. */
interface Opened extends Draft {
  history: DocumentState['history'];
  /** The revision that storage is known to have. */
  stored: number;
  failed: boolean;
  /** How many levels its family is known to have become. */
  branches: number;
  /** When it was last kept as a version, and how much of that has been changed since. */
  versioned: { at: number; lost: number };
}

const opened = new Map<string, Opened>();
const current = (): Opened | undefined => opened.get(useDocument.getState().id);

/** The stored draft that holds what an opening shows: its parent, until it is edited. */
const draftIdOf = ({ id, revision, parent }: Opened): string | undefined => (revision > 0 ? id : parent?.id);

export type Keeping = 'untouched' | 'saving' | 'saved' | 'failed';

/** How the open level is kept, and in which draft. */
export const useKeeping = create<{ keeping: Keeping; draftId?: string }>(() => ({ keeping: 'untouched' }));

function announce(): void {
  const entry = current();
  if (!entry) return;
  const draftId = draftIdOf(entry);
  const resting = draftId ? 'saved' : 'untouched';
  const keeping = entry.failed ? 'failed' : entry.stored < entry.revision ? 'saving' : resting;
  useKeeping.setState({ keeping, draftId });
}

/** What sets a level apart from the others that it became in other tabs. Ids begin with a time. */
export function branchNameOf(id: string, family: readonly Card[]): string {
  return `Tab ${family.filter((card) => card.id < id).length + 1}`;
}

async function noticeBranches(entry: Opened): Promise<void> {
  const branches = await listBranches(entry.family).catch(() => []);
  const own = branches.find(({ id }) => id === draftIdOf(entry));
  if (own && branches.length > Math.max(1, entry.branches))
    notify(
      'note',
      'This level is being edited in another tab too',
      `Both are kept under Levels, where this one is marked “${branchNameOf(own.id, branches)}”.`,
    );
  if (own) entry.branches = branches.length;
}

async function keep(entry: Opened): Promise<void> {
  const revision = ++entry.revision;
  // No two states of a level have one time, which is what names a version.
  entry.savedAt = Math.max(Date.now(), entry.savedAt + 1);
  announce();
  try {
    await writeDraft(entry);
    Object.assign(entry, { stored: Math.max(entry.stored, revision), failed: false });
    askForPersistence();
    tellOtherTabs('stored', entry);
    if (revision === entry.revision) void noticeBranches(entry);
  } catch {
    entry.failed = true;
  }
  announce();
}

/** Why the level as it stands is worth a version before it becomes the next, if it is. */
function reasonForVersion(entry: Opened, next: Level): Moment['before'] | null {
  const { level, versioned } = entry;
  const [lost, large] = [lostBetween(level, next), largeLossOf(level)];
  versioned.lost += lost;
  if (lost >= large) return 'loss';
  const isDue = versioned.lost >= large || Date.now() - versioned.at >= MILLISECONDS_BETWEEN_VERSIONS;
  return isDue ? 'work' : null;
}

function keepEdit(entry: Opened, next: Level): void {
  const { family, savedAt, level } = entry;
  // An untouched template is not the user's work.
  const before = draftIdOf(entry) && reasonForVersion(entry, next);
  void keep(Object.assign(entry, { level: next }));
  if (!before) return;
  entry.versioned = { at: Date.now(), lost: 0 };
  writeVersion({ family, savedAt, before }, level).catch(() => {
    if (!entry.failed && before === 'loss')
      notify(
        'error',
        'There is no room to keep the level as it was',
        'Undo brings it back for as long as this tab is open.',
      );
  });
}

function show({ id, history, level }: Opened): void {
  release();
  useDocument.setState({ id, history, preview: null });
  const board = boardOf(level);
  const brush = level.format === MAZE_FORMAT ? [HEDGE_TILE] : Object.values(standardLegend()).slice(0, 1);
  const cursor = board.things()[0]?.cell ?? [board.bounds.x + 1, board.bounds.y + 1];
  const cleared = { thing: null, selection: null, trail: [], dialog: null, notice: null };
  setView({ ...cleared, steps: null, hand: new Map(), isTrusted: false, tool: 'pencil', brush, cursor });
  fit();
  announce();
}

function begin(level: Level, from?: Draft): Opened {
  const id = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].join('-');
  const entry: Opened = {
    id,
    revision: 0,
    stored: 0,
    failed: false,
    branches: 1,
    versioned: { at: 0, lost: 0 },
    family: from?.family ?? id,
    savedAt: from?.savedAt ?? 0,
    parent: from ? { id: from.id, revision: from.revision } : null,
    level,
    history: startHistory(level),
  };
  opened.set(id, entry);
  return entry;
}

/** Opens a template, which becomes one of the user's levels at its first edit. */
export function openTemplate(level: Level): void {
  show(begin(level));
}

/** Opens a level as a new one. It never replaces another. */
export function openAsNew(level: Level): void {
  const entry = begin(level);
  show(entry);
  void keep(entry);
}

/** Adds levels to the user's own without opening them. The first is listed first. */
export async function addLevels(levels: readonly Level[]): Promise<void> {
  const now = Date.now();
  await Promise.all(
    levels.toReversed().map((level, index) => keep(Object.assign(begin(level), { savedAt: now + index }))),
  );
}

/** Null if its draft cannot be read. */
export async function levelOf(card: Card): Promise<Level | null> {
  return (opened.get(card.id) ?? (await readDraft(card).catch(() => null)))?.level ?? null;
}

/** Opens one of the user's levels, with its undo if this tab has any. False if its draft cannot be read. */
export async function openCard(card: Card): Promise<boolean> {
  const own = [...opened.values()].find(
    (entry) =>
      draftIdOf(entry) === card.id && (entry.revision > 0 || entry.parent?.revision === card.revision),
  );
  if (own) {
    show(own);
    return true;
  }
  const [draft, branches] = await Promise.all([readDraft(card), listBranches(card.family)]).catch(() => []);
  if (draft) show(Object.assign(begin(draft.level, draft), { branches: branches?.length }));
  return Boolean(draft);
}

/** Makes an earlier version the open level, as one undo step. What it replaces becomes a version in turn. */
export function goBackTo(level: Level): void {
  const entry = current();
  if (entry) entry.versioned.at = 0;
  edit(level);
  fit();
}

/** The levels that only this tab has, because storage failed. */
export function listUnstored(): Draft[] {
  return [...opened.values()].filter(({ failed }) => failed);
}

export function isUnstored({ id }: Card): boolean {
  return opened.get(id)?.failed ?? false;
}

export function forgetOpened(id: string): void {
  opened.delete(id);
}

async function hear({ what, family, id }: News): Promise<void> {
  const entry = current();
  if (entry?.family !== family) return;
  if (what === 'stored') return noticeBranches(entry);
  if (id !== draftIdOf(entry) && (await listBranches(family)).length > 0) return;
  await keep(entry);
  if (!entry.failed)
    notify('note', 'This level was deleted in another tab', 'It is still open here, so it is stored again.');
}

export function keepEdits(): void {
  useDocument.subscribe(({ id, history }) => {
    const entry = opened.get(id);
    if (!entry) return;
    entry.history = history;
    if (entry.level !== history.present) keepEdit(entry, history.present);
  });
  listenToOtherTabs((news) => void hear(news));
  addEventListener('beforeunload', (event) => listUnstored().length > 0 && event.preventDefault());
}
