const EVERY_TICKS = 205;
const SHUT_TICKS = 8;
const TICKS_APART = 67;

/** Whether a character's eyes are shut. Characters with different numbers blink at different times. */
export function isBlinking(ticks: number, who: number = 0): boolean {
  // The first few begin with their eyes open, since that is the frame that a still picture shows.
  return (ticks + 40 + TICKS_APART * Math.abs(who)) % EVERY_TICKS < SHUT_TICKS;
}
