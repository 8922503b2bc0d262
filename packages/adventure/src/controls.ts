import type { Direction } from '@pocket-arcade/core';

export const WALKING: readonly Direction[] = ['up', 'left', 'down', 'right'];

export const WALKING_BINDINGS: Record<Direction, { keys: readonly string[]; button: Direction }> = {
  up: { keys: ['KeyW', 'ArrowUp'], button: 'up' },
  left: { keys: ['KeyA', 'ArrowLeft'], button: 'left' },
  down: { keys: ['KeyS', 'ArrowDown'], button: 'down' },
  right: { keys: ['KeyD', 'ArrowRight'], button: 'right' },
};
