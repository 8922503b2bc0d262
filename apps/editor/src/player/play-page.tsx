// A level as a page: its game alone, filling the window. It knows nothing of the editor, or of how the level came.
import { MAZE_FORMAT, clamp } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { useEffect, type CSSProperties, type ReactElement } from 'react';
import './page.css';

/** More would not fit a cover. */
const LONGEST_NAME = 60;
/** A cover has two lines, and words seldom fill them. */
const FULL_LINES = 1.7;
const SMALLEST_SCALE = 0.45;

/** Gives the game the keys at once, as there is nothing else on the page. */
function takeFocus(game: { focus: () => void } | null): void {
  game?.focus();
}

/** The props that put a name on a cover, small enough to keep off its art. At full size a line has so many letters. */
function coverOf(name: string, lettersALine: number): { text?: { name: string }; style?: CSSProperties } {
  const letters = Array.from(name.trim());
  if (letters.length === 0) return {};
  const cut = letters.length > LONGEST_NAME ? [...letters.slice(0, LONGEST_NAME - 1), '…'] : letters;
  const longestWord = Math.max(
    ...cut
      .join('')
      .split(/\s/)
      .map(({ length }) => length),
  );
  const fit = Math.min(Math.sqrt((FULL_LINES * lettersALine) / cut.length), lettersALine / longestWord);
  const style = { '--name-scale': clamp(fit, SMALLEST_SCALE, 1) } as CSSProperties;
  return { text: { name: cut.join('') }, style };
}

/** Fetches the one game that a level is for. Its saves and scores are apart from those of a site beside it. */
export async function loadGame(level: Level): Promise<ReactElement> {
  const common = { className: 'game', storageKey: 'shared-levels', ref: takeFocus };
  if (level.format === MAZE_FORMAT) {
    const { GrannyMaze } = await import('@pocket-arcade/granny-maze');
    // Left out, a choice of fresh mazes in one link would be remembered for the next.
    return <GrannyMaze {...common} {...coverOf(level.name, 12)} levels={[level]} fresh={false} />;
  }
  const { MercyQuest } = await import('@pocket-arcade/mercy-quest');
  return <MercyQuest {...common} {...coverOf(level.name, 7)} level={level} />;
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
