import type { Adventure, Outcome, State as AnyState } from '../../adventure/index.ts';
import type { Played, QuestFile, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type * from '../../adventure/types.ts';

export type Options = ValuesOf<typeof OPTIONS, { level: QuestFile }>;
/** All that the rules go by. */
export type PlayedOptions = Played<typeof OPTIONS, Options>;

export type State = AnyState<Omit<PlayedOptions, 'level'>>;

export interface Result extends Outcome {
  /** Null for a run that was opened part of the way through by an option. */
  score: number | null;
}

export interface Mercy extends Adventure {
  options: Options;
  state: State;
  result: Result;
}
