import { ABOUT } from '@pocket-arcade/core/ballz';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Aim with the left and right arrows and shoot with Space, or pull back and release. Break the blocks before they reach the floor; a ring adds a ball, and your balls are your score. F speeds a volley up, R recalls it, and P pauses.',
  difficulty: 'Difficulty',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  continue: 'Continue',
  best: 'Best',
  turn: 'Turn',
  balls: 'Balls',
  pullHint: 'Pull back and release',
  goal: 'Keep the blocks off the rope!',
  ringHint: 'Rings add balls: your score.',
  padHint: 'Stick aims · A shoots',
  aim: 'Aim',
  shoot: 'Shoot',
  fastForward: 'Fast',
  recall: 'Recall',
  ballCount: '×{balls}',
  extraBall: '+1',
  clear: 'All clear!',
  bravo: 'Bravo',
  savedTurn: 'Turn {turn}',
  boardWithBalls: '{difficulty} · {balls} balls',
  presents: '{name} presents',
  turnsPlayed: 'Survived {turns|one:# turn|other:# turns}',
  standing: 'Balls: {balls}. Turn {turn}. Rows to the floor: {dropsLeft}.',
} as const;

export type Text = typeof TEXT;
