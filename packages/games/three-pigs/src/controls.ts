import type { Pigs } from '@pocket-arcade/core/three-pigs';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = 'left' | 'right' | 'puff';

export const controls: Controls<Pigs, Action> = {
  bindings: {
    left: { keys: ['ArrowLeft', 'KeyA'], button: 'left' },
    right: { keys: ['ArrowRight', 'KeyD'], button: 'right' },
    puff: { keys: ['Space', 'ArrowUp', 'KeyW'], pad: [PAD.a, PAD.rightTrigger], button: 'puff' },
  },
};
