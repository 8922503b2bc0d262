// Plays a stranger's run as `verify` does, but a few milliseconds at a time, and notes how it went.
import {
  REPLAY_FORMAT,
  REPLAY_VERSION,
  anything,
  openReplay,
  playedPart,
  readReplay,
  stepRun,
  type Replay,
  type ReplayChange,
  type Rules,
  type Types,
} from '@pocket-arcade/core';
import { finishInTasks } from '../page/tasks.ts';
import type { Ghost, Title } from '../title.ts';
import type { Steps } from '../view/slices.ts';
import { measureOf } from './measure.ts';

/** No honest run takes this long to play, on any device that can show it. */
const MOST_MILLISECONDS = 20_000;
const CHANGES_A_BATCH = 16;
const MOST_COMMANDS = 100_000;
export const TICKS_A_SAMPLE = 6;

/** What a stranger gives of a run. The options are never theirs. */
export interface Claim<T extends Types> {
  seed: number;
  options: T['options'];
  ticks: unknown;
  changes: Iterable<unknown>;
}

/** How one number of the snapshot went over a run. */
export interface Pace {
  /** Null where no number tells how well a run is going, so that there is only the time to go by. */
  figure: string | null;
  samples: number[];
  ticks: number;
}

export interface Studied<T extends Types> {
  score: number;
  replay: Replay;
  pace: Pace;
  ghost: Ghost<T> | undefined;
}

function* readClaim<T extends Types>(
  rules: Rules<T>,
  { seed, options, ticks, changes }: Claim<T>,
): Steps<Replay> {
  const head = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: rules.id,
    rulesVersion: rules.version,
  };
  // The options have been checked, and a world is too dear to read again for each batch.
  const lenient = { ...rules, options: anything() } as Rules<T>;
  const read = (batch: unknown[]): Replay =>
    readReplay(lenient, { ...head, seed, ticks, options: {}, save: null, changes: batch });
  const checked: ReplayChange[] = [];
  let batch: unknown[] = [];
  let commands = 0;
  function checkBatch(): void {
    // The last of the batch before shows that the ticks go on rising.
    for (const change of read([...checked.splice(-1), ...batch]).changes) {
      commands += change.commands?.length ?? 0;
      checked.push(change);
    }
    if (commands > MOST_COMMANDS) throw new Error('The run has too many commands.');
    batch = [];
  }
  for (const change of changes) {
    if (batch.push(change) === CHANGES_A_BATCH) checkBatch();
    yield;
  }
  checkBatch();
  return { ...read([]), options: playedPart(rules.options, options), changes: checked };
}

/** A snapshot's `score`, or else its first number. */
function headlineOf(snapshot: unknown): string | undefined {
  const numbers = Object.entries(Object(snapshot)).filter(([, value]) => typeof value === 'number');
  return (numbers.find(([name]) => name === 'score') ?? numbers[0])?.[0];
}

export function figureIn(snapshot: unknown, figure: string | null | undefined): number {
  return Number(Reflect.get(Object(snapshot), figure ?? '')) || 0;
}

/** A number that is no score counts only if it keeps rising, as points do and health does not. */
function paceOf(figure: string | undefined, samples: number[], ticks: number): Pace {
  const rises = samples.every((sample, index) => sample >= (samples[index - 1] ?? 0));
  const counts = figure && (figure === 'score' || rises) && Number(samples.at(-1)) > Number(samples[0]);
  return { figure: counts ? figure : null, samples, ticks };
}

/** Throws for a run that is damaged, or that does not end in a score. */
export function* study<T extends Types>(title: Title<T>, claim: Claim<T>): Steps<Studied<T>> {
  const { rules } = title;
  const replay = yield* readClaim(rules, claim);
  const playback = openReplay(rules, replay);
  const { run } = playback;
  const ghost = title.raced?.get()?.createGhost?.();
  const figure = headlineOf(rules.snapshot(run.state));
  const samples: number[] = [];
  const sample = (): number => samples.push(figureIn(rules.snapshot(run.state), figure));
  let result: T['result'] | null;
  while ((result = rules.result(run.state)) === null) {
    yield;
    if (run.ticks % TICKS_A_SAMPLE === 0) sample();
    const input = playback.next();
    if (!input) throw new Error('The run stops before an ending.');
    stepRun(rules, run, input);
    ghost?.note(run.state);
  }
  sample();
  const score = measureOf(title)?.of(result, run) ?? null;
  if (score === null) throw new Error('The run earns no score.');
  return { score, replay: { ...replay, result }, pace: paceOf(figure, samples, run.ticks), ghost };
}

/** Does some work a slice a task. It gives up once the work is not wanted, or has cost too much. */
export function inSlices<Result>(steps: Steps<Result>, isWanted: () => boolean): Promise<Result> {
  return finishInTasks(steps, (spent) => {
    if (spent >= MOST_MILLISECONDS || !isWanted()) throw new Error('The run was not played to its end.');
  });
}
