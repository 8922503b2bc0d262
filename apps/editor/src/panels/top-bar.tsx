import { Check, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { currentLevel, edit, useLevel } from '../state/document.ts';
import { downloadLevel } from '../storage/files.ts';
import { useKeeping } from '../storage/library.ts';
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

export function TopBar(): ReactElement {
  const level = useLevel();
  const { keeping } = useKeeping();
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
        />
        <span className="keeping" data-keeping={keeping}>
          {(keeping === 'saved' || keeping === 'saving') && (
            <>
              <Check aria-hidden /> Draft saved
            </>
          )}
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
