export const OPTIONS = {
  /** A town that you have edited, or any other world, in place of the one that is made from the profile. */
  level: { type: 'data', shape: 'world', initial: null },
  /** Opens before the work that has this id, or at the landmark that has it. */
  startAt: { type: 'text', initial: null, skips: true },
} as const;
