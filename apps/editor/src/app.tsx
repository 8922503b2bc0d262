import { useEffect, type ReactElement } from 'react';
import { BinDialog, DestroyDialog } from './dialogs/bin.tsx';
import { CommandPalette } from './dialogs/commands.tsx';
import { ExportDialog } from './dialogs/export.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { LibraryDialog } from './dialogs/library.tsx';
import { PlayDialog } from './dialogs/play.tsx';
import { QuestionDialog } from './dialogs/question.tsx';
import { GenerateDialog, ResizeDialog } from './dialogs/size.tsx';
import { VersionsDialog } from './dialogs/versions.tsx';
import { Checks } from './panels/checks.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Palette } from './panels/palette.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Workspace } from './panels/workspace.tsx';
import { focusCanvas, useView } from './state/view.ts';

const PLAIN_DIALOGS = {
  library: LibraryDialog,
  bin: BinDialog,
  question: QuestionDialog,
  export: ExportDialog,
  commands: CommandPalette,
  help: HelpDialog,
  resize: ResizeDialog,
  generate: GenerateDialog,
};

function OpenDialog(): ReactElement | null {
  const dialog = useView((view) => view.dialog);
  useEffect(() => {
    if (!dialog) focusCanvas();
  }, [dialog]);
  if (!dialog) return null;
  if (dialog.type === 'versions') return <VersionsDialog draftId={dialog.draftId} />;
  if (dialog.type === 'destroy') return <DestroyDialog draftIds={dialog.draftIds} />;
  if (dialog.type === 'play') return <PlayDialog level={dialog.level} />;
  const Plain = PLAIN_DIALOGS[dialog.type];
  return <Plain />;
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
