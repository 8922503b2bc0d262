import type { ReactElement } from 'react';
import { ExportDialog } from '../dialogs/export.tsx';
import { HelpDialog } from '../dialogs/help.tsx';
import { LibraryDialog } from '../dialogs/library.tsx';
import { PlayDialog } from '../dialogs/play.tsx';
import { QuestionDialog } from '../dialogs/question.tsx';
import { GenerateDialog, ResizeDialog } from '../dialogs/size.tsx';
import { useView } from '../state/view.ts';
import { Checks } from './checks.tsx';
import { CommandPalette } from './command-menu.tsx';
import { Inspector } from './inspector.tsx';
import { Palette } from './palette.tsx';
import { TopBar } from './top-bar.tsx';
import { Workspace } from './workspace.tsx';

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
