export const OPTIONS = {
  count: {
    type: 'choice',
    choices: [3, 10, 100],
    initial: 10,
    visitor: true,
    about: 'The bubbles in each round.',
  },
  mode: {
    type: 'choice',
    choices: ['touch', 'steer'],
    initial: 'touch',
    visitor: true,
    about: 'Whether you touch bubbles with the pointer, or steer a square fish into them.',
  },
  rounds: {
    type: 'whole',
    lowest: 1,
    highest: 9,
    initial: 3,
    about: 'The rounds in a game, each with a quicker current than the last.',
  },
} as const;
