import { boardName, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { Bubbles } from './types.ts';

export const scoring: Scoring<Bubbles> = {
  of: ({ milliseconds }) => milliseconds,
  lowerIsBetter: true,
  board: ({ mode, count, rounds, ...others }) => boardName(OPTIONS, others, `${mode}-${count}-${rounds}`),
};
