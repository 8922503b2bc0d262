import { MOST_LIVES } from './tuning.ts';

export const OPTIONS = {
  /** The rows in each wall. */
  rows: { type: 'whole', lowest: 2, highest: 10, initial: 6 },
  /** How many bricks wide each wall is. */
  columns: { type: 'whole', lowest: 3, highest: 14, initial: 7 },
  /** The apples that the wolf begins with. */
  lives: { type: 'whole', lowest: 1, highest: MOST_LIVES as number, initial: 4 },
  /** The houses to blow down, in order. */
  houses: {
    type: 'list',
    of: { type: 'choice', choices: ['straw', 'sticks', 'brick'] },
    fewest: 1,
    most: 5,
    initial: ['straw', 'sticks', 'brick'],
  },
  /** Whether each wall has three gaps to peep through. */
  peepholes: { type: 'flag', initial: true },
  /** The address of an image to hide behind the wall; the pigs then watch from the roof. */
  picture: { type: 'text', initial: '', presentation: true },
} as const;
