import { boardName, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { Semester } from './types.ts';

export const scoring: Scoring<Semester> = {
  of: ({ score }) => score || null,
  board: ({ weekSeconds, startWeek, ...others }) => boardName(OPTIONS, others, `${weekSeconds}-${startWeek}`),
  // This went by the ids of a host's things, whatever they did.
  formerBoard: ({ weekSeconds, startWeek, things }) =>
    [weekSeconds, startWeek, ...things.map(({ id }) => id)].join('-'),
};
