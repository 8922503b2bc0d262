import type { Options } from '@pocket-arcade/core/zen-garden';

export const SUNRISE_HOUR = 5.25;
export const SUNSET_HOUR = 19.5;

/** The minute of the day in the garden. Only the picture and the music ask, never the rules. */
export function minuteOf({ hour }: Options): number {
  if (hour !== 'clock') return Math.round(hour * 60) % (24 * 60);
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes();
}

export function isNight(minute: number): boolean {
  return minute < SUNRISE_HOUR * 60 || minute >= SUNSET_HOUR * 60;
}
