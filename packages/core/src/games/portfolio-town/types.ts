import type { Adventure, Outcome, State as AnyState } from '../../adventure/index.ts';
import type { QuestFile, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type { Snapshot } from '../../adventure/index.ts';

export type Options = ValuesOf<typeof OPTIONS, { level: QuestFile }>;

export type State = AnyState<Omit<Options, 'level'>>;

export interface Result extends Outcome {
  /** The ids of the works that the visitor stopped at, and how many the town shows. */
  works: { seen: string[]; of: number };
}

export interface Town extends Adventure {
  options: Options;
  state: State;
  result: Result;
}
