// The dialogs of a world's own art, which load together.
import type { Quest } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import type { Dialog } from '../state/dialog.ts';
import { DrawingDialog } from './drawing.tsx';
import { GalleryDialog, StartDialog } from './gallery.tsx';
import { ImportDialog } from './import.tsx';
import './surface.css';
import './studio.css';

export function Studio({ quest, dialog }: { quest: Quest; dialog: Dialog }): ReactElement {
  if (dialog.type === 'new-drawing') return <StartDialog quest={quest} dialog={dialog} />;
  if (dialog.type === 'sheet') return <ImportDialog quest={quest} dialog={dialog} />;
  const stored = dialog.type === 'drawing' && quest.art?.[dialog.index];
  return stored ? (
    <DrawingDialog key={dialog.index} quest={quest} stored={stored} dialog={dialog} />
  ) : (
    <GalleryDialog quest={quest} />
  );
}
