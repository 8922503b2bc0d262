import type { Direction } from '@pocket-arcade/core';
import type { Bubbles } from '@pocket-arcade/core/bubbles';
import type { Controls } from '@pocket-arcade/stage';

/** In an upright frame the field is turned, so that its left is at the top. */
export const controls: Controls<Bubbles, Direction> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], tallKeys: ['ArrowUp', 'KeyW'], button: 'left' },
    up: { keys: ['ArrowUp', 'KeyW'], tallKeys: ['ArrowRight', 'KeyD'], button: 'up' },
    down: { keys: ['ArrowDown', 'KeyS'], tallKeys: ['ArrowLeft', 'KeyA'], button: 'down' },
    right: { keys: ['ArrowRight', 'KeyD'], tallKeys: ['ArrowDown', 'KeyS'], button: 'right' },
  },
};
