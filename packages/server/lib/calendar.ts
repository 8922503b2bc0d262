// Days and weeks are those of UTC, and a week begins on Monday.

export const DAY_MILLISECONDS: number = 24 * 60 * 60 * 1000;

export const PERIODS = ['all', 'week', 'day'] as const;
export type Period = (typeof PERIODS)[number];

/** A day and its week's first day, as dates such as `2027-01-31`. */
export interface Dates {
  day: string;
  week: string;
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function datesOf(time: number): Dates {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return { day: dayOf(time), week: dayOf(time - daysSinceMonday * DAY_MILLISECONDS) };
}
