import type { Chase, Side } from '@pocket-arcade/core/granny-maze';
import type { Controls } from '@pocket-arcade/stage';

export type Action = `${Side}${'Up' | 'Left' | 'Down' | 'Right'}`;

export function actionsOf(side: Side): Action[] {
  return [`${side}Up`, `${side}Left`, `${side}Down`, `${side}Right`];
}

export const controls: Controls<Chase, Action> = {
  bindings: {
    kittyUp: { keys: ['KeyW'], button: 'up' },
    kittyLeft: { keys: ['KeyA'], button: 'left' },
    kittyDown: { keys: ['KeyS'], button: 'down' },
    kittyRight: { keys: ['KeyD'], button: 'right' },
    bearUp: { keys: ['ArrowUp'], button: 'up', second: true },
    bearLeft: { keys: ['ArrowLeft'], button: 'left', second: true },
    bearDown: { keys: ['ArrowDown'], button: 'down', second: true },
    bearRight: { keys: ['ArrowRight'], button: 'right', second: true },
  },
  players: ({ computer }) => (computer === 'none' ? 2 : 1),
};
