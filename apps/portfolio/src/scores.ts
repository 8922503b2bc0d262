import { hostedScores, type HostedScores } from 'pocket-arcade/scores';

/** Where `npm start` runs the score server. */
const BESIDE = 'http://127.0.0.1:8787';
const PATIENCE_MILLISECONDS = 1000;

/**
 * A built site uses the server that SCORES names, if any. In development it is looked for from here, as a
 * browser would write a failed request in its console.
 */
export async function findScores(): Promise<HostedScores | undefined> {
  const named = process.env['SCORES'];
  if (process.env.NODE_ENV === 'production') return named ? hostedScores(named) : undefined;
  const address = named || BESIDE;
  const isThere = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
    // At its bare address, it says which requests it answers.
    .then(async (response) => (await response.text()).includes('/tickets'))
    .catch(() => false);
  return isThere ? hostedScores(address) : undefined;
}
