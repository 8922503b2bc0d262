export const OPTIONS = {
  /** Who has the right paddle: the computer at one of three levels, or a second person. */
  opponent: {
    type: 'choice',
    choices: ['easy', 'normal', 'hard', 'human'],
    initial: 'normal',
    visitor: true,
  },
  /** The points that win the match. */
  target: { type: 'whole', lowest: 1, highest: 99, initial: 5 },
  /** Where the band that hides the ball stands: mid-court, somewhere new at each hit, or sweeping. */
  blindspot: { type: 'choice', choices: ['centre', 'random', 'moving'], initial: 'centre' },
  /** Plain Pong with the band in mid-court: no freeze and no combo points. */
  classic: { type: 'flag', initial: false },
  /** The names of the left and the right player. */
  names: {
    type: 'list',
    of: { type: 'text', longest: 12 },
    fewest: 0,
    most: 2,
    initial: [],
    presentation: true,
  },
} as const;
