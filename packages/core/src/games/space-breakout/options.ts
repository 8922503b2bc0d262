import { PADDLE, ZONES } from './tuning.ts';
import type { Zone } from './types.ts';

export const OPTIONS = {
  paddleWidth: {
    type: 'whole',
    lowest: 40,
    highest: 240,
    initial: PADDLE.width as number,
    about: 'The width of the craft, in a field that is 760 wide.',
  },
  startIn: {
    type: 'choice',
    choices: ZONES as readonly Zone[],
    initial: 'ground',
    skips: true,
    about: 'The layer of the sky in which the climb begins.',
  },
} as const;
