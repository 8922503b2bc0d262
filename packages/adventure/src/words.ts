import type { WorldKey } from './text.ts';

/** Every word of a world that is shown or read out passes through here, so that a host's text can replace it. */
export function inWords(t: (key: never) => string, words: string): string {
  const key: WorldKey = `world:${words}`;
  // A world's keys are in no title's table, and a key that is not found comes back as it is.
  const found = t(key as never);
  return found === key ? words : found;
}

/** As minutes and seconds. */
export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
