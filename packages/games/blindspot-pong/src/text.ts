export const TEXT = {
  name: 'Blindspot Pong',
  instructions:
    'Press Enter to start. Move the left paddle with W and S, and the right with the up and down arrows; alone, either pair works. The ball is hidden while it crosses the band. P pauses.',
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
