import type { Direction } from '@pocket-arcade/core';
import type { Bubbles } from '@pocket-arcade/core/bubbles';
import type { Controls } from '@pocket-arcade/stage';

export const controls: Controls<Bubbles, Direction> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], button: 'left' },
    up: { keys: ['ArrowUp', 'KeyW'], button: 'up' },
    down: { keys: ['ArrowDown', 'KeyS'], button: 'down' },
    right: { keys: ['ArrowRight', 'KeyD'], button: 'right' },
  },
};
