export const OPTIONS = {
  difficulty: {
    type: 'choice',
    choices: ['easy', 'normal', 'hard'],
    initial: 'normal',
    visitor: true,
    about: 'How many blocks each new row has, and how strong they are.',
  },
  startingBalls: {
    type: 'whole',
    lowest: 1,
    highest: 1000,
    initial: 1,
    about: 'The balls that a run begins with.',
  },
} as const;
