import { ABOUT } from '@pocket-arcade/core/blindspot-pong';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Enter starts. Move with W and S, or the up and down arrows. The band hides the ball. P pauses.',
  you: 'You',
  computer: 'Computer',
  leftPlayer: 'Left',
  rightPlayer: 'Right',
  opponent: 'Opponent',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  human: '2 players',
  drag: 'Drag',
  dragHint: 'Drag to move',
  goal: 'First to {target}',
  rally: 'Rally {rally}',
  stake: '{stake} points',
  youWin: 'You win',
  wins: '{name} wins',
  score: 'Score {score}',
  standing: '{leftName} {left}, {rightName} {right}',
} as const;

export type Text = typeof TEXT;
