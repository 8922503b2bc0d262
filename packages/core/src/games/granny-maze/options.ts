import { FEWEST_GENERATED_CELLS_A_SIDE } from '../../maze/plain.ts';

export const OPTIONS = {
  /** Whom the computer plays, or `'none'` for two people. */
  computer: { type: 'choice', choices: ['bear', 'kitty', 'none'], initial: 'bear', visitor: true },
  /** Maze files of your own, which the rounds take in turn in place of the castle's three. */
  levels: { type: 'data', shape: 'mazes', most: 100, initial: [] },
  /** Plays each round in a newly generated maze. */
  fresh: { type: 'flag', initial: false, visitor: true },
  /** The width and height of a fresh maze, in cells. */
  freshSize: {
    type: 'list',
    of: { type: 'whole', lowest: FEWEST_GENERATED_CELLS_A_SIDE as number, highest: 201 },
    fewest: 2,
    most: 2,
    initial: [31, 23],
  },
} as const;
