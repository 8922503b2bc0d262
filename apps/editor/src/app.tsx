import { QUEST_FORMAT } from '@pocket-arcade/core';
import { useEffect, type ReactElement } from 'react';
import { BinDialog, DestroyDialog } from './dialogs/bin.tsx';
import { CommandPalette } from './dialogs/commands.tsx';
import { ExportDialog } from './dialogs/export.tsx';
import { GenerateDialog } from './dialogs/generate.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { later } from './dialogs/later.tsx';
import { LibraryDialog } from './dialogs/library.tsx';
import { QuestionDialog } from './dialogs/question.tsx';
import { ResizeDialog } from './dialogs/resize.tsx';
import { TokensDialog } from './dialogs/tokens.tsx';
import { VersionsDialog } from './dialogs/versions.tsx';
import { Checks } from './panels/checks.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Palette } from './panels/palette.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Workspace } from './panels/workspace.tsx';
import type { Dialog } from './state/dialog.ts';
import { useLevel } from './state/document.ts';
import { focusCanvas, useView } from './state/view.ts';

const PlayDialog = later(async () => (await import('./dialogs/play.tsx')).PlayDialog);
const TownDialog = later(async () => (await import('./dialogs/town.tsx')).TownDialog);
const WorksDialog = later(async () => (await import('./dialogs/works.tsx')).WorksDialog);
const ScriptDialog = later(async () => (await import('./script/dialog.tsx')).ScriptDialog);
const Studio = later(async () => (await import('./studio/studio.tsx')).Studio);

const PLAIN_DIALOGS = {
  library: LibraryDialog,
  bin: BinDialog,
  question: QuestionDialog,
  export: ExportDialog,
  commands: CommandPalette,
  help: HelpDialog,
  resize: ResizeDialog,
  generate: GenerateDialog,
  town: TownDialog,
};

function Shown({ dialog }: { dialog: Dialog }): ReactElement | null {
  const level = useLevel();
  const quest = level.format === QUEST_FORMAT ? level : null;
  switch (dialog.type) {
    case 'versions':
      return <VersionsDialog draftId={dialog.draftId} />;
    case 'destroy':
      return <DestroyDialog draftIds={dialog.draftIds} />;
    case 'play':
      return <PlayDialog {...dialog} />;
    case 'tokens':
      return quest && <TokensDialog quest={quest} />;
    case 'works':
      return quest && <WorksDialog quest={quest} />;
    case 'script':
      return quest && <ScriptDialog quest={quest} id={dialog.id} />;
    case 'art':
    case 'new-drawing':
    case 'drawing':
    case 'sheet':
      return quest && <Studio quest={quest} dialog={dialog} />;
    default: {
      const Plain = PLAIN_DIALOGS[dialog.type];
      return <Plain />;
    }
  }
}

function OpenDialog(): ReactElement | null {
  const dialog = useView((view) => view.dialog);
  useEffect(() => {
    if (!dialog) focusCanvas();
  }, [dialog]);
  return dialog && <Shown dialog={dialog} />;
}

export function App(): ReactElement {
  return (
    <div className="app">
      <TopBar />
      <Workspace />
      <aside className="panel" aria-label="Palette, inspector and checks">
        <div className="panel-scroll">
          <Palette />
          <Inspector />
        </div>
        <Checks />
      </aside>
      <OpenDialog />
    </div>
  );
}
