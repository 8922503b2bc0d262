import type { ReactElement } from 'react';
import { CommandPalette } from './dialogs/commands.tsx';
import { ExportDialog } from './dialogs/export.tsx';
import { HelpDialog } from './dialogs/help.tsx';
import { LibraryDialog } from './dialogs/library.tsx';
import { PlayDialog } from './dialogs/play.tsx';
import { QuestionDialog } from './dialogs/question.tsx';
import { GenerateDialog, ResizeDialog } from './dialogs/size.tsx';
import { Checks } from './panels/checks.tsx';
import { Inspector } from './panels/inspector.tsx';
import { Palette } from './panels/palette.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Workspace } from './panels/workspace.tsx';
import { useView } from './state/view.ts';

const PLAIN_DIALOGS = {
  library: LibraryDialog,
  export: ExportDialog,
  commands: CommandPalette,
  help: HelpDialog,
  resize: ResizeDialog,
  generate: GenerateDialog,
};

function OpenDialog(): ReactElement | null {
  const dialog = useView((view) => view.dialog);
  if (!dialog) return null;
  if (dialog.type === 'play') return <PlayDialog level={dialog.level} />;
  if (dialog.type === 'question') return <QuestionDialog {...dialog} />;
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
