import type { Semester } from '@pocket-arcade/core/sleep-rest-study';
import type { Controls } from '@pocket-arcade/stage';

export type Action = 'left' | 'right';

export const controls: Controls<Semester, Action> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], button: 'left' },
    right: { keys: ['ArrowRight', 'KeyD'], button: 'right' },
  },
};
