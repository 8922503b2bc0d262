import { messageOf } from '@pocket-arcade/levels';
import type { ReactElement } from 'react';
import { readHash } from '../share/link.ts';
import { PlayPage, loadGame } from './play-page.tsx';

function Apology({ cause }: { cause: string }): ReactElement {
  return (
    <main className="play-page apology">
      <h1>This level could not be opened</h1>
      <p role="alert">{cause}</p>
      <p>Ask whoever sent it for the link again, or make a level of your own.</p>
      <a href={location.pathname}>Open the editor</a>
    </main>
  );
}

/** The page of a link to play. The link stays in the address. */
export async function startPlayer(): Promise<ReactElement> {
  addEventListener('hashchange', () => location.reload());
  try {
    const level = await readHash(location.hash);
    if (!level) throw new Error('The link holds no level.');
    const editorLink = location.hash.replace('#play=', '#open=');
    return <PlayPage game={await loadGame(level)} name={level.name} editorLink={editorLink} />;
  } catch (thrown) {
    return <Apology cause={messageOf(thrown)} />;
  }
}
