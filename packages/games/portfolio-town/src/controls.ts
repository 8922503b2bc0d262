import { WALKING_BINDINGS, guideOf } from '@pocket-arcade/adventure';
import type { Direction } from '@pocket-arcade/core';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = Direction | 'talk' | 'dash' | 'map';

export const controls: Controls<Town, Action> = {
  bindings: {
    ...WALKING_BINDINGS,
    talk: { keys: ['Space', 'Enter', 'KeyX'], pad: [PAD.a, PAD.x], button: 'sword' },
    dash: { keys: ['KeyE', 'KeyZ'], pad: [PAD.b, PAD.rightBumper], button: 'dash' },
    map: { keys: ['KeyQ'], pad: [PAD.y], act: (state) => guideOf(state).onMapKey?.() },
  },
};
