import type { Runner } from '@pocket-arcade/core/butterfly-run';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = 'jump' | 'skip';

export const controls: Controls<Runner, Action> = {
  bindings: {
    jump: { keys: ['Space', 'ArrowUp', 'KeyW'], pad: [PAD.a], button: 'jump' },
    skip: { keys: ['KeyS'], pad: [PAD.b], command: { type: 'skip' } },
  },
};
