import type { Rectangle } from '@pocket-arcade/core';
import { PLANTERS } from '@pocket-arcade/core/zen-garden';
import { TALL_SHOWING, WIDE_SHOWING, type Showing } from '../ending/places.ts';
import type { Sight } from '../view.ts';

/** Where the name, the works and the skills hang. In the garden, all of it is beyond the stone. */
export interface Hanging {
  board: Rectangle;
  plaques: readonly Rectangle[];
  slips: readonly Rectangle[];
}

function box(x: number, y: number, width: number, height: number): Rectangle {
  return { x, y, width, height };
}

/** One at the foot of each leaf of the keepsake. */
function slipsOn(showing: Showing): Rectangle[] {
  const { width, height } = showing.leaf;
  return PLANTERS.map((_, leaf) => {
    const { x, y } = showing.cornerOf(leaf);
    return box(x + 1, y + height - 6, width - 2, 11);
  });
}

export const WIDE_HANGINGS: Record<Sight, Hanging> = {
  cover: { board: box(16, 113, 114, 26), plaques: [], slips: [] },
  garden: {
    board: box(189, 69, 72, 18),
    plaques: [box(66, 12, 62, 58), box(260, 23, 58, 55)],
    slips: [box(262, 79, 56, 11), box(8, 66, 56, 11)],
  },
  keepsake: { board: box(10, 184, 100, 26), plaques: [], slips: slipsOn(WIDE_SHOWING) },
};

export const TALL_HANGINGS: Record<Sight, Hanging> = {
  cover: { board: box(111, 214, 98, 24), plaques: [], slips: [] },
  garden: { board: box(176, 69, 78, 20), plaques: [box(67, 10, 62, 58)], slips: [box(130, 56, 66, 12)] },
  keepsake: { board: box(100, 251, 120, 18), plaques: [], slips: slipsOn(TALL_SHOWING) },
};
