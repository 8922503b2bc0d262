import { messageOf } from '@pocket-arcade/levels';
import type { ReactElement } from 'react';
import { App } from './app.tsx';
import { runLiveChecks } from './checks/live.ts';
import { listenToClipboard } from './commands/clipboard.ts';
import { keepHandCurrent } from './commands/hand.ts';
import { dropStaleSelections } from './commands/selection.ts';
import { listenToShortcuts } from './commands/shortcuts.ts';
import { readHash } from './share/link.ts';
import { purposeOf } from './share/purpose.ts';
import { announceBreakage } from './state/remarks.ts';
import { restoreTheme } from './state/theme.ts';
import { notify } from './state/view.ts';
import { openLibrary } from './storage/levels.ts';
import { openAsNew } from './storage/library.ts';
import { ignoreStrayClicks } from './widgets/stray-clicks.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/workspace.css';
import './styles/dialogs.css';
import './styles/levels.css';
import './styles/opening.css';
import './styles/story.css';
import './styles/benches.css';

async function followLink(): Promise<void> {
  try {
    const level = await readHash(location.hash);
    if (!level) return;
    // The game is a page of its own. Only a link that is known to be good is worth this tab's undo.
    if (purposeOf(location.hash) === 'play') return location.reload();
    openAsNew(level);
  } catch (thrown) {
    notify(
      'error',
      'The link could not be opened',
      messageOf(thrown),
      'The level that you had open is as it was.',
    );
  }
  // A reload should show the edits, and not the link's level again.
  history.replaceState(null, '', location.pathname + location.search);
}

export async function startEditor(): Promise<ReactElement> {
  document.title = 'Pocket Arcade level editor';
  restoreTheme();
  await openLibrary();
  await followLink();
  runLiveChecks();
  dropStaleSelections();
  keepHandCurrent();
  announceBreakage();
  listenToShortcuts();
  listenToClipboard();
  ignoreStrayClicks();
  addEventListener('hashchange', () => void followLink());
  return <App />;
}
