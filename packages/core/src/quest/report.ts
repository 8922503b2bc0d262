// What the check says of a world.
import type { Cell } from '../grid/grid.ts';
import type { PlayStep, Problem } from '../grid/level.ts';

export type Answer = 'yes' | 'no' | 'unknown';

/** Between two steps the player only walks: past guards, if they must, and through triggers that change nothing. */
export interface QuestStep extends PlayStep {
  /**
   * `enter` is a step onto `place`, and `open` a push at the door there. `talk` is a press beside the entity,
   * and `travel` goes to it by the map. `stay` is what happens next by itself, where the player stands.
   */
  action: 'enter' | 'open' | 'talk' | 'travel' | 'stay';
  /** The id of the entity that it concerns, if any. */
  entity: string | null;
  /** The cell to walk to first. Null where any will do. */
  from: Cell | null;
  /** Which of the branch's choices to take, counted from 0, if one must be taken. */
  choice: number | null;
}

export interface QuestProblem extends Problem {
  steps?: QuestStep[];
}

export interface QuestReport {
  playable: boolean;
  /** Their places are the world's cells, which run on from room to room. */
  problems: QuestProblem[];
  /** Whether an ending can be reached. */
  ending: Answer;
  /** A way from the start to an ending, if one was found. */
  solution: QuestStep[] | null;
  /** Whether an ending can be reached with no kill. */
  noKillRoute: Answer;
  /** Whether one can be reached after killing every creature, and the boss. */
  allKillRoute: Answer;
}
