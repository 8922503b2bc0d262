import type { Command, Outer } from '@pocket-arcade/core/outer-experience';
import { PAD, type Controls } from '@pocket-arcade/stage';

export type Action =
  | 'forward'
  | 'back'
  | Exclude<Outer['button'], 'up' | 'down'>
  | Exclude<Command['type'], 'flyTo'>;

export const controls: Controls<Outer, Action> = {
  bindings: {
    forward: { keys: ['KeyW'], button: 'up' },
    back: { keys: ['KeyS'], button: 'down' },
    left: { keys: ['KeyA'], button: 'left' },
    right: { keys: ['KeyD'], button: 'right' },
    rise: { keys: ['KeyR'], pad: [PAD.rightTrigger], button: 'rise' },
    sink: { keys: ['KeyF'], pad: [PAD.leftTrigger], button: 'sink' },
    lookUp: { keys: ['ArrowUp'], button: 'lookUp' },
    lookDown: { keys: ['ArrowDown'], button: 'lookDown' },
    lookLeft: { keys: ['ArrowLeft'], button: 'lookLeft' },
    lookRight: { keys: ['ArrowRight'], button: 'lookRight' },
    next: { keys: ['KeyN'], pad: [PAD.rightBumper], command: { type: 'next', fromHere: true } },
    previous: { keys: ['KeyB'], pad: [PAD.leftBumper], command: { type: 'previous', fromHere: true } },
    tour: { keys: ['KeyT'], pad: [PAD.y], command: { type: 'tour', fromHere: true } },
    slower: { keys: ['KeyZ'], pad: [PAD.x], command: { type: 'slower' } },
    faster: { keys: ['KeyX'], pad: [PAD.b], command: { type: 'faster' } },
    labels: { keys: ['KeyL'], pad: [PAD.a], command: { type: 'labels' } },
  },
};
