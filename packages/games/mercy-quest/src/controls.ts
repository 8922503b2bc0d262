import { WALKING_BINDINGS } from '@pocket-arcade/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import { PAD, type Controls } from '@pocket-arcade/stage';
import { storied } from './parts.ts';

export type Action = Mercy['button'] | 'map' | 'boxes';

export const controls: Controls<Mercy, Action> = {
  bindings: {
    ...WALKING_BINDINGS,
    sword: { keys: ['Space', 'KeyX'], pad: [PAD.x, PAD.b], button: 'sword' },
    dash: { keys: ['KeyE', 'KeyZ'], pad: [PAD.a, PAD.rightBumper], button: 'dash' },
    map: { keys: ['KeyQ'], pad: [PAD.y], act: (state) => storied.get()?.guideOf(state).onMapKey?.() },
    boxes: { keys: ['KeyC'], command: { type: 'toggleBoxes' } },
  },
};
