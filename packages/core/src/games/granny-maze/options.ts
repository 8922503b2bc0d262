import { FEWEST_GENERATED_CELLS_A_SIDE } from '../../maze/generate.ts';

export const OPTIONS = {
  computer: {
    type: 'choice',
    choices: ['bear', 'kitty', 'none'],
    initial: 'bear',
    visitor: true,
    about: "Whom the computer plays, or `'none'` for two people.",
  },
  levels: {
    type: 'data',
    shape: 'mazes',
    most: 100,
    initial: [],
    about: "Maze files of your own, which the rounds take in turn in place of the castle's three.",
  },
  fresh: {
    type: 'flag',
    initial: false,
    visitor: true,
    about: 'Plays each round in a newly generated maze.',
  },
  freshSize: {
    type: 'list',
    of: { type: 'whole', lowest: FEWEST_GENERATED_CELLS_A_SIDE as number, highest: 201 },
    fewest: 2,
    most: 2,
    initial: [31, 23],
    about: 'The width and height of a fresh maze, in cells.',
  },
} as const;
