// What the editor says about an edit. Each goes when the level, or what it was said about, has changed.
import { brokenBetween } from '../document/uses.ts';
import { currentLevel, useDocument } from './document.ts';
import { notifyWhile, setView, useView, type CellRequest } from './view.ts';

/** Whether the level, the tool and the selection are still as they are now. */
function untilAnyChange(): () => boolean {
  const level = currentLevel();
  const { tool, selection } = useView.getState();
  return () => {
    const view = useView.getState();
    return currentLevel() === level && view.tool === tool && view.selection === selection;
  };
}

function brokenByLastEdit(): string[] {
  const { past, present } = useDocument.getState().history;
  return brokenBetween(past.at(-1)?.value ?? present, present);
}

/** Says what the last edit did besides what was asked for, and what it broke. */
export function announce(title: string, ...lines: string[]): void {
  const level = currentLevel();
  notifyWhile(() => currentLevel() === level, 'note', title, ...lines, ...brokenByLastEdit());
}

/** No edit takes away what something else names without a word, whichever tool or command made it. */
export function announceBreakage(): void {
  useDocument.subscribe((now, before) => {
    const isEdit = now.history.past.at(-1)?.value === before.history.present && now.id === before.id;
    if (isEdit && brokenByLastEdit().length > 0) announce('Something still needs that');
  });
}

/** Says why something was not done. */
export function refuse(title: string, reason: string): void {
  notifyWhile(untilAnyChange(), 'note', title, reason);
}

export function askForCell(title: string, request: CellRequest): void {
  const lines = ['Press on a cell, or use the arrows and Enter.'];
  setView({ notice: { tone: 'note', title, lines, isTrue: untilAnyChange(), request } });
}
