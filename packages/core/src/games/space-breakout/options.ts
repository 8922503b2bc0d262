import { PADDLE, ZONES } from './tuning.ts';
import type { Zone } from './types.ts';

export const OPTIONS = {
  /** The width of the craft, in a field that is 760 wide. */
  paddleWidth: { type: 'whole', lowest: 40, highest: 240, initial: PADDLE.width as number },
  /** The layer of the sky in which the climb begins. */
  startIn: { type: 'choice', choices: ZONES as readonly Zone[], initial: 'ground', skips: true },
} as const;
