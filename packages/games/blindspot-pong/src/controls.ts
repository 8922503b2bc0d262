import type { Pong } from '@pocket-arcade/core/blindspot-pong';
import type { Controls } from '@pocket-arcade/stage';

export type Action = 'leftUp' | 'leftDown' | 'rightUp' | 'rightDown';

export const controls: Controls<Pong, Action> = {
  bindings: {
    leftUp: { keys: ['KeyW'], tallKeys: ['KeyA', 'KeyW'], button: 'up' },
    leftDown: { keys: ['KeyS'], tallKeys: ['KeyD', 'KeyS'], button: 'down' },
    rightUp: { keys: ['ArrowUp'], tallKeys: ['ArrowLeft', 'ArrowUp'], button: 'up', second: true },
    rightDown: { keys: ['ArrowDown'], tallKeys: ['ArrowRight', 'ArrowDown'], button: 'down', second: true },
  },
  turned: { left: 'up', right: 'down' },
  players: ({ opponent }) => (opponent === 'human' ? 2 : 1),
};
