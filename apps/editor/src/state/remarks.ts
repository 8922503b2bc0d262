// What the editor says about an edit. Each goes when the level, or what it was said about, has changed.
import { currentLevel } from './document.ts';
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

/** Says what the last edit did besides what was asked for. */
export function announce(title: string, ...lines: string[]): void {
  const level = currentLevel();
  notifyWhile(() => currentLevel() === level, 'note', title, ...lines);
}

/** Says why something was not done. */
export function refuse(title: string, reason: string): void {
  notifyWhile(untilAnyChange(), 'note', title, reason);
}

export function askForCell(title: string, request: CellRequest): void {
  const lines = ['Press on a cell, or use the arrows and Enter.'];
  setView({ notice: { tone: 'note', title, lines, isTrue: untilAnyChange(), request } });
}
