export const OPTIONS = {
  opponent: {
    type: 'choice',
    choices: ['easy', 'normal', 'hard', 'human'],
    initial: 'normal',
    visitor: true,
    about: 'Who has the right paddle: the computer at one of three levels, or a second person.',
  },
  target: {
    type: 'whole',
    lowest: 1,
    highest: 99,
    initial: 5,
    about: 'The points that win the match.',
  },
  blindspot: {
    type: 'choice',
    choices: ['centre', 'random', 'moving'],
    initial: 'centre',
    about: 'Where the band that hides the ball stands: mid-court, somewhere new at each hit, or sweeping.',
  },
  classic: {
    type: 'flag',
    initial: false,
    about: 'Plain Pong with the band in mid-court: no freeze and no combo points.',
  },
  names: {
    type: 'list',
    of: { type: 'text', longest: 12 },
    fewest: 0,
    most: 2,
    initial: [],
    presentation: true,
    about: 'The names of the left and the right player.',
  },
} as const;
