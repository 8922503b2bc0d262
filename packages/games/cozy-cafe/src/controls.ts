import type { Cafe } from '@pocket-arcade/core/cozy-cafe';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = 'back' | 'menu';

/** Everything else is a target, which the arrows choose and Enter uses. */
export const controls: Controls<Cafe, Action> = {
  bindings: {
    back: { keys: ['Backspace'], pad: [PAD.b], command: { type: 'back' } },
    menu: { keys: ['KeyG'], pad: [PAD.y], command: { type: 'go', scene: 'menu' } },
  },
};
