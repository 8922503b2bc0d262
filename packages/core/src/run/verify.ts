import { isSame } from './json.ts';
import { openReplay, playThrough } from './playback.ts';
import { readReplay } from './read-replay.ts';
import { MOST_REPLAY_TICKS, type Replay } from './replay.ts';
import { TICKS_A_SECOND, type Rules, type Scoring, type Types } from './rules.ts';
import { check, wholeNumber } from './schema.ts';
import { boardOf, skippingOption } from './scoring.ts';

/** Beginning again from a save costs about as much as this many ticks. */
const TICKS_A_RELOAD = TICKS_A_SECOND;

export interface Verified {
  board: string;
  /** The figure that the top ten ranks. */
  score: number;
  lowerIsBetter: boolean;
  /** How long the run took to reach its ending. */
  ticks: number;
}

function refuseUnranked<T extends Types>(rules: Rules<T>, { save, speed, cut, options }: Replay): void {
  const skipping = skippingOption(rules.options.fields, options);
  if (skipping) throw new Error(`The run is not ranked, because ${skipping} skips ahead.`);
  if (speed !== undefined)
    throw new Error(`The run is not ranked, because it was played at a speed of ${speed}.`);
  if (save) throw new Error('The run begins from a save that the replay does not earn.');
  if (cut) throw new Error('The run was longer than two hours, and its replay stops there.');
}

/** No options make a check dearer than two hours of an ordinary game. */
function refuseCostly<T extends Types>(scoring: Scoring<T>, { ticks, changes, options }: Replay): void {
  const most = Math.floor(MOST_REPLAY_TICKS / Math.max(scoring.effort?.(options) ?? 1, 1));
  const work = ticks + TICKS_A_RELOAD * changes.filter(({ reload }) => reload).length;
  if (work > most)
    throw new Error(`The run is too long to check: it costs ${work} ticks, and these options allow ${most}.`);
}

/**
 * Plays a stranger's replay, and gives the score that it really earns and the board that it belongs on.
 * It throws a sentence for a run that cannot be ranked, and bounds its work before it plays a tick.
 */
export function verify<T extends Types>(
  rules: Rules<T>,
  replay: unknown,
  { mostTicks = MOST_REPLAY_TICKS }: { mostTicks?: number } = {},
): Verified {
  const { scoring } = rules;
  if (!scoring) throw new Error(`${rules.id} has no score to verify.`);
  const limit = Math.min(check(wholeNumber(0, Infinity), mostTicks, 'mostTicks'), MOST_REPLAY_TICKS);
  const read = readReplay(rules, replay, limit);
  refuseUnranked(rules, read);
  refuseCostly(scoring, read);

  const run = playThrough(rules, openReplay(rules, read));
  const result = rules.result(run.state);
  if (result === null) throw new Error('The run is unfinished: the replay stops before an ending.');
  if (read.result !== undefined && !isSame(read.result, result))
    throw new Error('The replay does not play to the result that it holds.');
  const score = scoring.of(result);
  if (score === null) throw new Error('The run is not ranked, because it earned no score.');
  const { lowerIsBetter = false } = scoring;
  return { board: boardOf(rules, scoring, run.options), score, lowerIsBetter, ticks: run.ticks };
}
