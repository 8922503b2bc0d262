// Opens levels, and keeps every edit of them as a draft.
import { MAZE_FORMAT, standardLegend } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { boardOf } from '../document/board-of.ts';
import { startHistory, type History } from '../document/history.ts';
import { HEDGE_TILE } from '../document/maze-board.ts';
import { SHIPPED, blankMaze } from '../document/templates.ts';
import { fit } from '../state/camera.ts';
import { useDocument } from '../state/document.ts';
import { release } from '../state/gesture.ts';
import { notify, setView } from '../state/view.ts';
import { deleteDraft, listDrafts, writeDraft, type Draft, type Unreadable } from './drafts.ts';

/** A level that has been open in this tab, with its undo. It is stored from revision 1 on. */
interface Opened extends Draft {
  history: History<Level>;
  /** The revision that storage is known to have. */
  stored: number;
  failed: boolean;
}

const opened = new Map<string, Opened>();

export type Keeping = 'untouched' | 'saving' | 'saved' | 'failed';
export const useKeeping = create<{ keeping: Keeping }>(() => ({ keeping: 'untouched' }));

function announce(): void {
  const {
    revision = 0,
    stored = 0,
    failed = false,
    parent = null,
  } = opened.get(useDocument.getState().id) ?? {};
  const resting = revision > 0 || parent ? 'saved' : 'untouched';
  useKeeping.setState({ keeping: failed ? 'failed' : stored < revision ? 'saving' : resting });
}

async function keep(entry: Opened): Promise<void> {
  const { id, family, parent, level } = entry;
  const revision = ++entry.revision;
  entry.savedAt = Date.now();
  announce();
  try {
    await writeDraft({ id, revision, family, parent, level, savedAt: entry.savedAt });
    Object.assign(entry, { stored: Math.max(entry.stored, revision), failed: false });
  } catch {
    entry.failed = true;
  }
  announce();
}

function show({ id, history, level }: Opened): void {
  release();
  useDocument.setState({ id, history, preview: null });
  const board = boardOf(level);
  const brush = level.format === MAZE_FORMAT ? [HEDGE_TILE] : Object.values(standardLegend()).slice(0, 1);
  const cursor = board.things()[0]?.cell ?? [board.bounds.x + 1, board.bounds.y + 1];
  setView({ tool: 'pencil', brush, thing: null, selection: null, trail: [], dialog: null, cursor });
  fit();
  announce();
}

function begin(level: Level, from?: Draft): Opened {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  const parent = from ? { id: from.id, revision: from.revision } : null;
  const entry = {
    id,
    revision: 0,
    stored: 0,
    failed: false,
    family: from?.family ?? id,
    savedAt: 0,
    parent,
    level,
    history: startHistory(level),
  };
  opened.set(id, entry);
  show(entry);
  return entry;
}

/** Opens a template, which becomes one of the user's levels at its first edit. */
export function openTemplate(level: Level): void {
  begin(level);
}

/** Opens a file or a link as a new level. It never replaces another. */
export function openAsNew(level: Level): void {
  void keep(begin(level));
}

export function openDraft(draft: Draft): void {
  const own = [...opened.values()].find(
    ({ id, revision, parent }) =>
      id === draft.id || (revision === 0 && parent?.id === draft.id && parent.revision === draft.revision),
  );
  if (own) show(own);
  else begin(draft.level, draft);
}

/** The user's levels, with those that only this tab has because storage failed. */
export async function listLevels(): Promise<{ drafts: Draft[]; unreadable: Unreadable[] }> {
  const { drafts, unreadable } = await listDrafts().catch(() => ({ drafts: [], unreadable: [] }));
  const unstored = [...opened.values()].filter(({ failed }) => failed);
  return { drafts: [...unstored, ...drafts.filter(({ id }) => !opened.get(id)?.failed)], unreadable };
}

export async function forget(id: string): Promise<void> {
  const current = opened.get(useDocument.getState().id);
  await deleteDraft(id).catch(
    () => opened.get(id)?.failed || notify('error', 'The level could not be deleted'),
  );
  opened.delete(id);
  if (!current || (current.id !== id && (current.revision > 0 || current.parent?.id !== id))) return;
  openTemplate(blankMaze());
  setView({ dialog: { type: 'library' } });
}

/** Starts keeping edits, and opens the level that was edited last, or else one of the games' own. */
export async function openLibrary(): Promise<void> {
  useDocument.subscribe(({ id, history }) => {
    const entry = opened.get(id);
    if (!entry || entry.history === history) return;
    void keep(Object.assign(entry, { history, level: history.present }));
  });
  addEventListener(
    'beforeunload',
    (event) => [...opened.values()].some(({ failed }) => failed) && event.preventDefault(),
  );

  const [latest, ...others] = (await listLevels()).drafts;
  if (!latest) return openTemplate(SHIPPED[0] ?? blankMaze());
  openDraft(latest);
  if (others[0]?.family === latest.family)
    notify('note', 'This level was edited in two tabs', 'Both versions are kept under Levels.');
}
