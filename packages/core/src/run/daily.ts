// A daily game. A day is a date in UTC, such as `2027-01-31`. Stored runs and links hold both of these for good.
import { hashOf } from './json.ts';

/** The seed that everyone plays on a day, with or without a server. */
export function dailySeed(slug: string, day: string): number {
  return Number.parseInt(hashOf([day, slug]), 36) >>> 1;
}

/** The board of a day's runs, whose options would otherwise put them on `board`. */
export function dailyBoard(board: string, day: string): string {
  return `daily-${day}-${board}`;
}
