import type { Quest } from '@pocket-arcade/core';
import { stepOf } from '../scene/cast.ts';
import type { Mood } from '../scene/layer.ts';
import { drawingOf, pose } from './looks.ts';
import { tilesetOf } from './tileset.ts';

/** How a world of version 2 dresses its land and its hero. */
export function dressOf(level: Quest): Pick<Mood, 'tileset' | 'ownHero'> {
  return {
    tileset: tilesetOf(level),
    ownHero(player) {
      const drawing = drawingOf(level, player.look);
      return drawing && pose(drawing, { facing: player.transform.facing, frame: stepOf(player) });
    },
  };
}
