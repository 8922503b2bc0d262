import { Check, Download, ShieldAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { currentLevel, edit, useLevel } from '../state/document.ts';
import { focusCanvas, setView } from '../state/view.ts';
import { downloadLevel } from '../storage/files.ts';
import { useKeeping } from '../storage/library.ts';
import { usePersistence } from '../storage/persistence.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { MainMenu } from '../widgets/command-menu.tsx';

function SaveFailure(): ReactElement {
  return (
    <div className="save-failure" role="alert">
      <p>
        <strong>Your changes are not being saved.</strong> This browser's storage is full or switched off.
      </p>
      <Button className="button outlined" onPress={() => downloadLevel(currentLevel(), 'json')}>
        <Download aria-hidden />
        Download your work
      </Button>
    </div>
  );
}

/** Says that the level is stored, and leads to its earlier versions and to a backup. */
function Kept({ draftId }: { draftId: string }): ReactElement {
  const { isRefused } = usePersistence();
  return (
    <>
      <Button
        className="button"
        aria-label="Draft saved. Earlier versions"
        onPress={() => setView({ dialog: { type: 'versions', draftId } })}
      >
        <Check aria-hidden />
        Draft saved
      </Button>
      {isRefused && (
        <Button className="button at-risk" onPress={() => setView({ dialog: { type: 'library' } })}>
          <ShieldAlert aria-hidden />
          This browser may clear it
        </Button>
      )}
    </>
  );
}

export function TopBar(): ReactElement {
  const level = useLevel();
  const { keeping, draftId } = useKeeping();
  return (
    <header>
      <div className="top-bar">
        <h1 className="unseen">Pocket Arcade level editor</h1>
        <MainMenu />
        <CommandButton name="library" look="plain" />
        <input
          className="level-name"
          aria-label="Level name"
          placeholder="Untitled"
          value={level.name}
          onChange={({ target }) => edit({ ...level, name: target.value }, 'name')}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            focusCanvas();
          }}
        />
        <span className="keeping" data-keeping={keeping}>
          {draftId && keeping !== 'failed' && <Kept draftId={draftId} />}
        </span>
        <CommandButton name="undo" />
        <CommandButton name="redo" />
        <span className="extras">
          <CommandButton name="commands" />
          <CommandButton name="help" />
          <CommandButton name="theme" />
        </span>
        <CommandButton name="export" look="outlined" />
        <CommandButton name="playFromHere" />
        <CommandButton name="play" look="primary" />
      </div>
      {keeping === 'failed' && <SaveFailure />}
    </header>
  );
}
