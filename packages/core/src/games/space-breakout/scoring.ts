import { boardName, departures, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { Breakout } from './types.ts';

export const scoring: Scoring<Breakout> = {
  of: ({ score }) => score || null,
  board({ paddleWidth, startIn, ...others }) {
    const isUsual = departures(OPTIONS, { paddleWidth, startIn }).length === 0;
    return boardName(OPTIONS, others, isUsual ? '' : `${startIn}-${paddleWidth}`);
  },
};
