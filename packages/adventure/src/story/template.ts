// A joining tile to begin from: paving with a kerb, whose every piece shows what it is for.
import { LARGEST_DRAWING, type Drawing } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { joinsOf } from '../art/land.ts';
import { shaded, type Ink } from '../art/sprites.ts';
import { depthIn } from '../art/terrain.ts';
import { SAND, STONE, landOf } from '../palette.ts';
import { drawingFrom } from './stock.ts';

const KERB = [STONE.deep, STONE.light, STONE.mid, STONE.dark];

/** The neighbours that each cell of the drawing is drawn for. */
function joinsAt(column: number, row: number): number {
  if (row === 0) return joinsOf((across, down) => column === 1 && across * down === 0, []);
  const isInPatch = (place: number): boolean => place === 0 || place === 1;
  return joinsOf((across, down) => isInPatch(column + across) && isInPatch(row - 1 + down), []);
}

function pavingAt(x: number, y: number): Ink {
  const along = x + (y & 4);
  if (y % 4 === 3 || along % 8 === 7) return SAND.dark;
  return y % 4 === 0 ? SAND.light : SAND.mid;
}

export function joiningTemplate(name: string): Drawing {
  const sprite = shaded(...LARGEST_DRAWING.joining, (x, y) => {
    const depth = depthIn(joinsAt(Math.floor(x / CELL), Math.floor(y / CELL)), x % CELL, y % CELL, 5);
    return depth >= 0 && (KERB[Math.floor(depth)] ?? pavingAt(x, y));
  });
  return drawingFrom(name, 'joining', landOf('meadow', null), { frames: [sprite] });
}
