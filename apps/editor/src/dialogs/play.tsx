import { MAZE_FORMAT, type Cell } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { GrannyMaze } from '@pocket-arcade/granny-maze';
import type { Level } from '@pocket-arcade/levels';
import { MercyQuest } from '@pocket-arcade/mercy-quest';
import { useEffect, useRef, type ReactElement } from 'react';
import { CELL_PIXELS } from '../canvas/patches.ts';
import { boardOf } from '../document/board-of.ts';
import { kindOfThing } from '../document/edits.ts';
import { setView } from '../state/view.ts';
import { Sheet } from '../widgets/sheet.tsx';

/** Escape is left to the dialog, so that one key goes back to editing. */
const KEYS = { pause: 'KeyP' };

/** The real game, with the level as a host would pass it. It stores nothing, and leaves the walked path behind. */
export function PlayDialog({ level }: { level: Level }): ReactElement {
  const trail = useRef<Cell[]>([]);
  const game = useRef<{ focus: () => void } | null>(null);
  const common = {
    autoStart: true,
    storageKey: false,
    keys: KEYS,
    className: 'played',
    ref: (handle: typeof game.current) => void (game.current = handle),
  } as const;

  useEffect(() => {
    const walked = boardOf(level)
      .things()
      .filter((thing) => ['kitty', 'player'].includes(kindOfThing(thing)))
      .map(({ cell }) => cell);
    trail.current = walked;
    game.current?.focus();
    return () => setView({ trail: walked.length > 1 ? walked : [] });
  }, [level]);

  return (
    <Sheet title={`Playing ${level.name}`} size="game">
      {level.format === MAZE_FORMAT ? (
        <GrannyMaze
          {...common}
          levels={[level]}
          onEvent={(event) =>
            event.type === 'step' &&
            event.side === 'kitty' &&
            trail.current.push([
              Math.round(event.place.x / CELL_PIXELS),
              Math.round(event.place.y / CELL_PIXELS),
            ])
          }
        />
      ) : (
        <MercyQuest
          {...common}
          level={level}
          onEvent={(event) =>
            event.type === 'step' &&
            trail.current.push([Math.floor(event.x / CELL), Math.floor(event.y / CELL)])
          }
        />
      )}
    </Sheet>
  );
}
