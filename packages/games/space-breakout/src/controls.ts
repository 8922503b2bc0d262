import type { Breakout } from '@pocket-arcade/core/space-breakout';
import type { Controls } from '@pocket-arcade/stage';

export type Action = 'left' | 'right';

export const controls: Controls<Breakout, Action> = {
  bindings: {
    left: { keys: ['KeyA', 'ArrowLeft'], button: 'left' },
    right: { keys: ['KeyD', 'ArrowRight'], button: 'right' },
  },
};
