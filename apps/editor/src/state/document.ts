// The document: the open level and its undo. Nothing about how it is looked at is kept here.
import { QUEST_FORMAT, type Quest } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { edited, redone, startHistory, undone, type History, type Selections } from '../document/history.ts';
import type { Outcome, Selection } from '../document/selection.ts';
import { blankMaze } from '../document/templates.ts';
import { settled } from '../document/version.ts';
import { dropUntrueNotice, setView, useView } from './view.ts';

export interface DocumentState {
  /** Names this opening of a level, for the drafts. */
  id: string;
  history: History<Level>;
  /** The level as it would be if the gesture under way ended now. */
  preview: Level | null;
}

export const useDocument = create<DocumentState>(() => ({
  id: '',
  history: startHistory(blankMaze()),
  preview: null,
}));

useDocument.subscribe(dropUntrueNotice);

export function shownLevel({ history, preview }: DocumentState = useDocument.getState()): Level {
  return preview ?? history.present;
}

export function currentLevel(): Level {
  return useDocument.getState().history.present;
}

/** The level without the gesture under way, so that panels do not render for every pointer move. */
export function useLevel(): Level {
  return useDocument(({ history }) => history.present);
}

export function preview(level: Level | null): void {
  useDocument.setState({ preview: level });
}

/** Counts the times that typing has moved on to another field. */
let burst = 0;

/** The next edit is an undo step of its own, whatever its name. */
export function endBurst(): void {
  burst += 1;
}

/** The name that all edits have while they are being joined into one step. */
let joint: string | null = null;

export function inOneStep(edits: () => void): void {
  joint = `joint ${++burst}`;
  try {
    edits();
  } finally {
    joint = null;
  }
}

function record(level: Level, name: string | null, selections: Selections): void {
  useDocument.setState(({ history }) => ({
    history: edited(history, settled(level), joint ?? name, selections),
    preview: null,
  }));
}

/** One undo step. Edits in a row that have the same name share one. */
export function edit(level: Level, name?: string): void {
  const { selection } = useView.getState();
  record(level, name === undefined ? null : `${burst} ${name}`, { before: selection, after: selection });
}

export function editQuest(change: (quest: Quest) => Level, name?: string): void {
  const level = currentLevel();
  if (level.format === QUEST_FORMAT) edit(change(level), name);
}

/** Changes the world as it was before the typing in a field began, so that half a name or size does no harm. */
export function retype(change: (quest: Quest) => Level, name: string): void {
  const { past, present, lastEdit } = useDocument.getState().history;
  const level = (lastEdit === `${burst} ${name}` && past.at(-1)?.value) || present;
  if (level.format === QUEST_FORMAT) edit(change(level), name);
}

/** One undo step that changes the selection too. */
export function editAndSelect(
  { level, selection }: Outcome,
  before: Selection | null = useView.getState().selection,
): void {
  record(level, null, { before, after: selection });
  setView({ selection });
}

export function undo(): void {
  const { history } = useDocument.getState();
  const step = history.past.at(-1);
  useDocument.setState({ history: undone(history), preview: null });
  if (step) setView({ selection: step.before });
}

export function redo(): void {
  const { history } = useDocument.getState();
  const step = history.future.at(-1);
  useDocument.setState({ history: redone(history), preview: null });
  if (step) setView({ selection: step.after });
}
