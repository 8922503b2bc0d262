import { MAZE_FORMAT, type Area, type Cell, type TileKind } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { roomPosition } from '../document/quest-board.ts';
import { roomAt } from '../document/rooms.ts';

/** What is drawn over a level. These lie on the games' art, so they are the same in both themes. */
export const MARKS = {
  dark: '#10141c',
  light: '#ffffff',
  grid: '#10141c24',
  selection: '#4fb4ff',
  selectionFill: '#4fb4ff30',
  mirror: '#e879f9',
  kitty: '#ffd24a',
  bear: '#ff7a66',
  patrol: '#ffb340',
  warp: '#c9a8ff',
  condition: '#ffe28a',
  step: '#8ef0b4',
  trail: '#5ff2e0',
  error: '#ff4d5e',
  warning: '#ffb340',
  vacancy: '#7d8796',
} as const;

const GROUND: Record<Area | 'maze', number> = {
  maze: 0xcdbf9a,
  meadow: 0x8fb865,
  marsh: 0x5f8a6c,
  keep: 0x8c8598,
  house: 0xb98d5e,
};
const LOOKS = new Map([
  ['hedge', 0x2f6b4f],
  ['tree', 0x2f5a44],
  ['bush', 0x4f8a50],
  ['water', 0x4a7fc0],
  ['path', 0xdcc894],
  ['black', 0x1a1c2c],
]);
const OTHER = { blocking: 0x54506a, open: 0xa9c27a };

/** The flat colours of a level seen from far away, as 0xRRGGBB. */
export function tileColour({ look, blocksMove }: TileKind): number {
  return LOOKS.get(look) ?? (blocksMove ? OTHER.blocking : OTHER.open);
}

export function groundColour(level: Level, cell: Cell): number {
  if (level.format === MAZE_FORMAT) return GROUND.maze;
  const room = roomAt(level, roomPosition(level, cell));
  const tint = room?.background ?? level.background;
  return tint ? Number.parseInt(tint.slice(1), 16) : GROUND[room?.area ?? 'meadow'];
}
