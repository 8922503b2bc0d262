import { MOST_LIVES } from './tuning.ts';

export const OPTIONS = {
  rows: {
    type: 'whole',
    lowest: 2,
    highest: 10,
    initial: 6,
    about: 'The rows in each wall.',
  },
  columns: {
    type: 'whole',
    lowest: 3,
    highest: 14,
    initial: 7,
    about: 'How many bricks wide each wall is.',
  },
  lives: {
    type: 'whole',
    lowest: 1,
    highest: MOST_LIVES as number,
    initial: 4,
    about: 'The apples that the wolf begins with.',
  },
  houses: {
    type: 'list',
    of: { type: 'choice', choices: ['straw', 'sticks', 'brick'] },
    fewest: 1,
    most: 5,
    initial: ['straw', 'sticks', 'brick'],
    about: 'The houses to blow down, in order.',
  },
  peepholes: {
    type: 'flag',
    initial: true,
    about: 'Whether each wall has three gaps to peep through.',
  },
  picture: {
    type: 'text',
    initial: '',
    presentation: true,
    about: 'The address of an image to hide behind the wall; the pigs then watch from the roof.',
  },
} as const;
