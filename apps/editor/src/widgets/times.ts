const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

export function dayOf(time: number): string {
  return DAY.format(time) === DAY.format() ? 'Today' : DAY.format(time);
}

export function clockOf(time: number): string {
  return CLOCK.format(time);
}

/** To the second for today, when two saves may be that near. */
export function whenOf(time: number): string {
  return dayOf(time) === 'Today' ? `Today, ${clockOf(time)}` : dayOf(time);
}
