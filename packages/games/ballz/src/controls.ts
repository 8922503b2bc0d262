import type { BallzGame } from '@pocket-arcade/core/ballz';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = 'left' | 'right' | 'fire' | 'fastForward' | 'recall';

export const controls: Controls<BallzGame, Action> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], button: 'left' },
    right: { keys: ['ArrowRight', 'KeyD'], button: 'right' },
    fire: { keys: ['Space', 'ArrowUp', 'KeyW'], pad: [PAD.a], button: 'fire' },
    fastForward: { keys: ['KeyF'], pad: [PAD.x], command: { type: 'fastForward' } },
    recall: { keys: ['KeyR'], pad: [PAD.b], command: { type: 'recall' } },
  },
};
