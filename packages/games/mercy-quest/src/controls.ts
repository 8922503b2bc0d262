import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action = Mercy['button'] | 'boxes';

export const controls: Controls<Mercy, Action> = {
  bindings: {
    up: { keys: ['KeyW', 'ArrowUp'], button: 'up' },
    left: { keys: ['KeyA', 'ArrowLeft'], button: 'left' },
    down: { keys: ['KeyS', 'ArrowDown'], button: 'down' },
    right: { keys: ['KeyD', 'ArrowRight'], button: 'right' },
    sword: { keys: ['Space', 'KeyX'], pad: [PAD.x, PAD.b], button: 'sword' },
    dash: { keys: ['KeyE', 'KeyZ'], pad: [PAD.a, PAD.rightBumper], button: 'dash' },
    boxes: { keys: ['KeyC'], command: { type: 'toggleBoxes' } },
  },
};
