import { SUBJECTS, type Result, type Subject } from '@pocket-arcade/core/sleep-rest-study';

/** One line of the report card. */
export interface Line {
  name: Subject | 'tiredCatches' | 'extras';
  points: number;
  mark?: Result['report'][Subject];
}

/** Accounts for every point of a score: the subjects' marks, the catches that earned none, and the rest. */
export function linesOf({ score, report }: Result, tiredCatches: number): Line[] {
  const subjects = SUBJECTS.map((name): Line => ({ name, points: report[name].earned, mark: report[name] }));
  const marked = subjects.reduce((sum, { points }) => sum + points, 0);
  const others: Line[] = [
    { name: 'tiredCatches', points: tiredCatches },
    { name: 'extras', points: score - marked - tiredCatches },
  ];
  return [...subjects, ...others.filter(({ points }) => points > 0)];
}
