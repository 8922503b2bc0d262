// A script or a drawing covers the page, and each key or stroke in it is an edit. What is behind it waits.
import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { currentLevel, useDocument } from './document.ts';
import { useView } from './view.ts';

export function isCovered(): boolean {
  const { dialog } = useView.getState();
  return dialog?.type === 'script' || dialog?.type === 'drawing';
}

/** The level as it was when it was last in sight. */
export const useLevelInSight = create<Level>(currentLevel);

for (const store of [useDocument, useView])
  store.subscribe(() => isCovered() || useLevelInSight.setState(currentLevel(), true));
