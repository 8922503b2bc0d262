import { boardName, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { Pigs } from './types.ts';

export const scoring: Scoring<Pigs> = {
  of: ({ score }) => score || null,
  board: ({ rows, columns, lives, houses, ...others }) =>
    boardName(OPTIONS, others, [rows, columns, lives, ...houses].join('-')),
};
