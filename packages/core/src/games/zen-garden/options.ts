export const OPTIONS = {
  /** What a first visit finds: empty planters, two plants, or all six in bloom; each has a save of its own. */
  garden: { type: 'choice', choices: ['bare', 'begun', 'blooming'], initial: 'begun' },
  /** The time of day, so that 18.5 is half past six, or `'clock'` to follow the visitor's. */
  hour: { type: 'number', lowest: 0, highest: 24, or: ['clock'], initial: 'clock', presentation: true },
} as const;
