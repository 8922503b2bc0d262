// A level as a page: its game alone, filling the window. It knows nothing of the editor, or of how the level came.
import { MAZE_FORMAT } from '@pocket-arcade/core';
import { coverOf, type Level } from '@pocket-arcade/levels';
import { useEffect, type CSSProperties, type ReactElement } from 'react';
import './page.css';

/** Gives the game the keys at once, as there is nothing else on the page. */
function takeFocus(game: { focus: () => void } | null): void {
  game?.focus();
}

function coverProps(level: Level): { text?: { name: string }; style?: CSSProperties } {
  const cover = coverOf(level);
  return cover ? { text: { name: cover.name }, style: { '--name-scale': cover.scale } as CSSProperties } : {};
}

/** Fetches the one game that a level is for. Its saves and scores are apart from those of a site beside it. */
export async function loadGame(level: Level): Promise<ReactElement> {
  const common = { className: 'game', storageKey: 'shared-levels', ref: takeFocus, ...coverProps(level) };
  if (level.format === MAZE_FORMAT) {
    const { GrannyMaze } = await import('@pocket-arcade/granny-maze');
    // Left out, a choice of fresh mazes in one link would be remembered for the next.
    return <GrannyMaze {...common} levels={[level]} fresh={false} />;
  }
  const { MercyQuest } = await import('@pocket-arcade/mercy-quest');
  return <MercyQuest {...common} level={level} />;
}

interface Props {
  game: ReactElement;
  name: string;
  /** Where the level can be changed, if anywhere. */
  editorLink?: string;
}

export function PlayPage({ game, name, editorLink }: Props): ReactElement {
  const title = name.trim() || 'Pocket Arcade';
  useEffect(() => void (document.title = title), [title]);
  return (
    <main className="play-page">
      <h1 hidden>{title}</h1>
      {game}
      {editorLink && (
        <a className="way-in" href={editorLink}>
          Edit a copy
        </a>
      )}
    </main>
  );
}
