// A day is a date in UTC, such as `2027-01-31`.
import { such, wholeNumber } from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Shelf } from '../storage/shelf.ts';
import { openMemo } from './records.ts';

export const DAY_MILLISECONDS: number = 24 * 60 * 60 * 1000;

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;
}

/** The days in a row on which a daily run was played to its end. */
export interface Streak {
  /** A streak stands until a whole day has been missed. */
  on(day: string): number;
  add(day: string): void;
}

export function openStreak(shelf: Shelf): Streak {
  const date = such<string>(
    'a date',
    (day) => typeof day === 'string' && Date.parse(day) % DAY_MILLISECONDS === 0,
  );
  const memo = openMemo(shelf, 'streak', v.object({ day: date, days: wholeNumber(1, Infinity) }));
  return {
    on(day) {
      const last = memo.read();
      return last && daysBetween(last.day, day) <= 1 ? last.days : 0;
    },
    add(day) {
      const last = memo.read();
      const gap = last ? daysBetween(last.day, day) : Infinity;
      // Yesterday's run may end after today's, in another tab. A day further ahead came from a clock that was wrong.
      if (last && gap === -1 && last.days === 1) memo.write({ ...last, days: 2 });
      else if (gap !== 0 && gap !== -1) memo.write({ day, days: last && gap === 1 ? last.days + 1 : 1 });
    },
  };
}
