// The document: the open level and its undo. Nothing about how it is looked at is kept here.
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { edited, redone, startHistory, undone, type History } from '../document/history.ts';
import { blankMaze } from '../document/templates.ts';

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

/** One undo step. Edits in a row that have the same name share one. */
export function edit(level: Level, name?: string): void {
  useDocument.setState(({ history }) => ({ history: edited(history, level, name), preview: null }));
}

export function undo(): void {
  useDocument.setState(({ history }) => ({ history: undone(history), preview: null }));
}

export function redo(): void {
  useDocument.setState(({ history }) => ({ history: redone(history), preview: null }));
}
