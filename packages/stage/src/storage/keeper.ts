// Talking to a host's own place for the top ten, which may fail in any way, or never answer.
import { anything, check } from '@pocket-arcade/core';
import * as v from 'valibot';
import { readScore, type Board, type RankedScore, type ScoreKeeper } from './scores.ts';

const PATIENCE_SECONDS = 10;

/** Waits for a call, but not for ever, and not once `signal` has aborted. */
async function answerOf(name: string, call: () => Promise<unknown>, signal: AbortSignal): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const silence = new Promise((_, reject) => {
    const error = new Error(`${name} did not answer within ${PATIENCE_SECONDS} seconds.`);
    timer = setTimeout(reject, 1000 * PATIENCE_SECONDS, error);
  });
  signal.addEventListener('abort', stop);
  try {
    const answer = await Promise.race([call(), silence]);
    // `fetch` resolves whatever the server says.
    const { ok, status }: Partial<Response> = Object(answer);
    if (ok === false) throw new Error(`${name} was refused${status ? ` with status ${status}` : ''}.`);
    return answer;
  } finally {
    stop();
    signal.removeEventListener('abort', stop);
  }
}

export async function listScores(
  keeper: ScoreKeeper,
  board: Board,
  signal: AbortSignal,
): Promise<RankedScore[]> {
  const answer = await answerOf('scores.list()', () => keeper.list(board), signal);
  return check(v.array(anything()), answer, 'scores.list()').flatMap((value, index) =>
    readScore(value, String(index)),
  );
}

export async function submitScore(
  keeper: ScoreKeeper,
  entry: Parameters<ScoreKeeper['submit']>[0],
  signal: AbortSignal,
): Promise<void> {
  await answerOf('scores.submit()', () => keeper.submit(entry), signal);
}
