export const OPTIONS = {
  /** How many blocks each new row has, and how strong they are. */
  difficulty: { type: 'choice', choices: ['easy', 'normal', 'hard'], initial: 'normal', visitor: true },
  /** The balls that a run begins with. */
  startingBalls: { type: 'whole', lowest: 1, highest: 1000, initial: 1 },
} as const;
