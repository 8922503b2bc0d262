export const OPTIONS = {
  /** The bubbles in each round. */
  count: { type: 'choice', choices: [3, 10, 100], initial: 10, visitor: true },
  /** Whether you touch bubbles with the pointer, or steer a square fish into them. */
  mode: { type: 'choice', choices: ['touch', 'steer'], initial: 'touch', visitor: true },
  /** The rounds in a game, each with a quicker current than the last. */
  rounds: { type: 'whole', lowest: 1, highest: 9, initial: 3 },
} as const;
