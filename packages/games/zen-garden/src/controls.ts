import type { Garden } from '@pocket-arcade/core/zen-garden';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = 'can' | 'trowel' | 'putDown';

/** These are shortcuts. Everything can be done through the targets alone. */
export const controls: Controls<Garden, Action> = {
  bindings: {
    can: { keys: ['KeyW'], pad: [PAD.x], command: { type: 'take', tool: 'can' } },
    trowel: { keys: ['KeyU'], pad: [PAD.y], command: { type: 'take', tool: 'trowel' } },
    putDown: { keys: ['KeyX'], pad: [PAD.b], command: { type: 'putDown' } },
  },
};
