import {
  HEDGE,
  PATH,
  QUEST_FORMAT,
  QUEST_VERSION,
  createMaze,
  readQuest,
  standardLegend,
  type Quest,
} from '@pocket-arcade/core';
import { readLevel, type Level } from '@pocket-arcade/levels';
import { grown } from './cells.ts';
import { addRoom } from './rooms.ts';

const files = import.meta.glob<Level>('../../../../packages/core/src/games/*/levels/*.json', {
  eager: true,
  import: 'default',
});

/** The levels that the games ship with, the smallest first. */
export const SHIPPED: Level[] = Object.values(files)
  .toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length)
  .map(readLevel);

/** The world that teaches an idea in each room. */
export async function loadLessons(): Promise<Quest> {
  return readQuest((await import('../levels/first-light.json', { with: { type: 'json' } })).default);
}

export function blankMaze(): Level {
  const lawn = Array.from({ length: 13 }, () => PATH.repeat(19));
  return createMaze('New maze', grown(lawn, { left: 1, top: 1, right: 1, bottom: 1 }, HEDGE));
}

export function blankWorld(): Quest {
  const player = { id: 'player-1', kind: 'player', room: [0, 0], at: [3, 6] };
  const empty = readQuest({
    format: QUEST_FORMAT,
    version: QUEST_VERSION,
    name: 'New world',
    roomSize: [16, 12],
    legend: standardLegend(),
    rooms: [],
    entities: [],
  });
  return readQuest({ ...addRoom(empty, [0, 0]), entities: [player] });
}
