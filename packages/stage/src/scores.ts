// `pocket-arcade/scores`. Each name is in docs/reference.md.
import type { HostedScores } from './storage/scores.ts';

export type { HostedScores };

/**
 * Names a score server, for a game's `scores` prop. It gives plain data, so a server component may call it, and
 * the game loads the code that talks to the server.
 */
export function hostedScores(address: string): HostedScores {
  if (typeof address !== 'string' || address.trim() === '')
    throw new Error('hostedScores needs the address of a score server, such as "/api/arcade".');
  return { server: address.trim() };
}
