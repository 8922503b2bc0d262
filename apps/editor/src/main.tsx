import { messageOf } from '@pocket-arcade/levels';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { runLiveChecks } from './checks/live.ts';
import { listenToClipboard } from './commands/clipboard.ts';
import { play } from './commands/level.ts';
import { dropStaleSelections } from './commands/selection.ts';
import { listenToShortcuts } from './commands/shortcuts.ts';
import { readHash } from './share/link.ts';
import { restoreTheme } from './state/theme.ts';
import { notify } from './state/view.ts';
import { openAsNew, openLibrary, openTemplate } from './storage/library.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/workspace.css';
import './styles/dialogs.css';

async function followLink(): Promise<void> {
  try {
    const link = await readHash(location.hash);
    if (!link) return;
    // Someone who has only come to play gets no new level in their library.
    (link.purpose === 'play' ? openTemplate : openAsNew)(link.level);
    if (link.purpose === 'play') play(false);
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

restoreTheme();
await openLibrary();
await followLink();
runLiveChecks();
dropStaleSelections();
listenToShortcuts();
listenToClipboard();
addEventListener('hashchange', () => void followLink());

createRoot(document.querySelector('#app') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
