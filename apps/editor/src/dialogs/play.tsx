import {
  MAZE_FORMAT,
  QUEST_FORMAT,
  entitiesOf,
  keyToken,
  keyTokens,
  type Cell,
  type Quest,
} from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { GrannyMaze } from '@pocket-arcade/granny-maze';
import type { Level } from '@pocket-arcade/levels';
import { MercyQuest } from '@pocket-arcade/mercy-quest';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { CELL_PIXELS } from '../canvas/patches.ts';
import { boardOf } from '../document/board-of.ts';
import { kindOfThing } from '../document/edits.ts';
import { namesIn } from '../document/kit.ts';
import { holding } from '../document/player.ts';
import { namedBy } from '../document/references.ts';
import type { DialogOf } from '../state/dialog.ts';
import { setView, useView } from '../state/view.ts';
import { Sheet } from '../widgets/sheet.tsx';
import { HandInput } from '../widgets/tokens.tsx';

/** Escape is left to the dialog, so that one key goes back to editing. */
const KEYS = { pause: 'KeyP' };

/** The real game, with the level as a host would pass it. It stores nothing, and leaves the walked path behind. */
function Game({ level }: { level: Level }): ReactElement {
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

  return level.format === MAZE_FORMAT ? (
    <GrannyMaze
      {...common}
      levels={[level]}
      onEvent={(event) =>
        event.type === 'step' &&
        event.side === 'kitty' &&
        trail.current.push([Math.round(event.place.x / CELL_PIXELS), Math.round(event.place.y / CELL_PIXELS)])
      }
    />
  ) : (
    <MercyQuest
      {...common}
      level={level}
      onEvent={(event) =>
        event.type === 'step' && trail.current.push([Math.floor(event.x / CELL), Math.floor(event.y / CELL)])
      }
    />
  );
}

/** The tokens that are worth having in a world: its own, and the keys that open or are asked for. */
function tokensThatMatter(quest: Quest): string[] {
  const asked = [
    ...namedBy(quest.entities, 'token'),
    ...entitiesOf(quest, 'door').map(({ colour }) => keyToken(colour)),
  ];
  return [...new Set([...namesIn(quest, 'token'), ...keyTokens().filter((key) => asked.includes(key))])];
}

/** From here, it begins again whenever a token is handed out or taken back. */
export function PlayDialog({ level, isFromHere }: DialogOf<'play'>): ReactElement {
  const hand = useView((view) => view.hand);
  const quest = isFromHere && level.format === QUEST_FORMAT ? level : null;
  const tokens = useMemo(() => (quest ? tokensThatMatter(quest) : []), [quest]);
  const played = useMemo(
    () => (quest ? holding(quest, new Map([...hand].filter(([token]) => tokens.includes(token)))) : level),
    [level, quest, hand, tokens],
  );
  return (
    <Sheet title={`Playing ${level.name}`} size="game">
      {quest && tokens.length > 0 && (
        <HandInput quest={quest} tokens={tokens} hand={hand} onChange={(next) => setView({ hand: next })} />
      )}
      <Game key={JSON.stringify([...hand])} level={played} />
    </Sheet>
  );
}
