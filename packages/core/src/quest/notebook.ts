// Where the parts of the check write down what they find.
import type { Cell } from '../grid/grid.ts';
import { createAtlas, type Atlas } from './atlas.ts';
import type { Quest } from './quest.ts';
import type { QuestProblem } from './report.ts';
import { problemAt, startErrors } from './start.ts';

/** `what` is a sentence without its full stop. */
export type Note = (what: string, place: Cell | null) => void;

export interface Notebook {
  quest: Quest;
  atlas: Atlas;
  problems: QuestProblem[];
  warn: Note;
  fail: Note;
}

export function openNotebook(quest: Quest): Notebook {
  const atlas = createAtlas(quest);
  const problems: QuestProblem[] = startErrors(quest, atlas);
  return {
    quest,
    atlas,
    problems,
    warn: (what, place) => void problems.push(problemAt(quest, 'warning', what, place)),
    fail: (what, place) => void problems.push(problemAt(quest, 'error', what, place)),
  };
}
