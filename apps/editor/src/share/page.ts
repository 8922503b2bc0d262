import { MAZE_FORMAT } from '@pocket-arcade/core';
import { writePage, type Exported, type Level } from '@pocket-arcade/levels';
import { gameOf } from './snippet.ts';

/** One file that plays a level. Its game's script is fetched only now. */
export async function pageOf(level: Level): Promise<Exported> {
  const { default: script } = await (
    level.format === MAZE_FORMAT ? import('virtual:solo/granny-maze') : import('virtual:solo/mercy-quest')
  ).catch(() => {
    throw new Error('The game could not be fetched. Check your connection, and reload the editor.');
  });
  return writePage(level, { slug: gameOf(level), script });
}
