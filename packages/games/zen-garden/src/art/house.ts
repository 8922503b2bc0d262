// The house that the garden is seen from.
import {
  blankSprite,
  fillSprite,
  limb,
  outline,
  oval,
  rampOf,
  readSprite,
  shade,
  swell,
  type Sprite,
} from '@pocket-arcade/stage';
import { BLOSSOM, GOLD, RED, SAND, WOOD } from '../palette.ts';
import { LIT_BLOSSOM, paintBlossom } from './cherry.ts';

export const WINDOW_RADIUS = 78;

/** Slices through the veranda's edge and the lintel, and across a post. */
export const BEAM: Sprite = readSprite('o s r p');
export const POST: Sprite = readSprite('osrqqpo');
const BOARDS = WOOD.dark.repeat(2) + WOOD.mid.repeat(3) + WOOD.light;

/** The boards that the visitor sits on. Like the paper and the waves, they repeat. */
export function makeBoards(): Sprite {
  const boards = blankSprite(390, 70);
  fillSprite(boards, [0, 0, boards.width, boards.height], (x, y) => {
    const board = Math.floor(y / 10);
    const joint = (x + 57 * board) % 130;
    if (y % 10 === 9 || joint === 0 || (joint === 3 && y % 5 === 2)) return WOOD.deep;
    return shade(BOARDS, 0.54 - (board % 3) * 0.07 + (swell(x / 26 + board * 9, y) - 0.5) * 0.4);
  });
  return boards;
}

/** A sliding door's lattice, with the shadows of leaves on its paper. */
export function makePaper(): Sprite {
  const paper = blankSprite(120, 182);
  fillSprite(paper, [0, 0, paper.width, paper.height], (x, y) => {
    const edge = Math.min(x % 20, y % 26);
    if (edge < 3) return [WOOD.light, WOOD.mid, SAND.dark][edge];
    return swell((x + y) / 14, (y - x) / 4) + swell(x / 30, y / 30) > 1.25 ? SAND.mid : SAND.light;
  });
  return paper;
}

/** Overlapping waves, in a dark and a light ink. */
export function makeWaves(inks: string): Sprite {
  const waves = blankSprite(24, 12);
  for (let row = 0; row < 5; row++) {
    for (const x of row % 2 ? [12] : [0, 24])
      oval(waves, [x, 6 * row, 12, 12], (u, v) => inks.charAt((3 * Math.hypot(u, v)) % 1 > 0.7 ? 1 : 0));
  }
  return waves;
}

/** The lacquered frame of the round window. */
export function makeWindowFrame(): Sprite {
  const radius = WINDOW_RADIUS + 7;
  const frame = blankSprite(2 * radius + 3, 2 * radius + 3);
  oval(frame, [radius + 1, radius + 1, radius, radius], (u, v) => {
    const out = radius * Math.hypot(u, v) - WINDOW_RADIUS;
    if (out < 1) return out > -1 && shade(rampOf(GOLD), 0.5 + 0.4 * (u + v));
    return shade(rampOf(RED), 0.15 + out * 0.04 - 0.22 * (u + v) * (out / 7));
  });
  return outline(frame, () => WOOD.deep);
}

/** A bough of cherry that reaches in from the upper right. */
export function makeBough(): Sprite {
  const bough = blankSprite(104, 62);
  limb(bough, [106, 14, 70, 6, 20, 16], WOOD.deep + WOOD.mid + WOOD.light, 3.4, 1);
  limb(bough, [100, 14, 92, 32, 78, 44], WOOD.deep + WOOD.mid + WOOD.light, 2.2, 0.8);
  for (const [x, y, across, up] of [
    [84, 2, 20, 6],
    [34, 9, 14, 4],
    [88, 42, 9, 6],
  ] as const) {
    paintBlossom(bough, [x + 1, y + 3, across, up], BLOSSOM.dark + BLOSSOM.mid);
    paintBlossom(bough, [x, y, across, up], LIT_BLOSSOM);
  }
  return bough;
}
