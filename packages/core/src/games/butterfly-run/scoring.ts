import { boardName, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { Runner } from './types.ts';

export const scoring: Scoring<Runner> = {
  of: ({ score }) => score || null,
  board: ({ hearts, retries, obstacles, ...others }) =>
    boardName(OPTIONS, others, `${hearts}-${retries}-${obstacles}`),
};
