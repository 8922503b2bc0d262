import type { Direction } from '@pocket-arcade/core';
import type { Bubbles } from '@pocket-arcade/core/bubbles';
import type { Controls } from '@pocket-arcade/stage';

/** In an upright frame the field is turned, so that its left is at the top. */
export const controls: Controls<Bubbles, Direction> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], button: 'left' },
    up: { keys: ['ArrowUp', 'KeyW'], button: 'up' },
    down: { keys: ['ArrowDown', 'KeyS'], button: 'down' },
    right: { keys: ['ArrowRight', 'KeyD'], button: 'right' },
  },
  turned: { up: 'left', right: 'up', down: 'right', left: 'down' },
};
