import { ABOUT } from '@pocket-arcade/core/granny-maze';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Kitty must reach Granny before the Bear reaches him. Kitty moves with W, A, S and D, and the Bear with the arrows; alone, either set works. The first to win two rounds wins. P pauses.',
  kitty: 'Kitty',
  bear: 'Bear',
  you: 'You',
  playAs: 'Play as',
  both: '2 players',
  mazes: 'Mazes',
  castle: 'Castle',
  own: 'Custom',
  fresh: 'Fresh',
  round: 'Round {round}',
  kittyGoal: 'Kitty: find Granny',
  bearGoal: 'Bear: catch Kitty',
  kittyTip: 'Follow the heart to Granny',
  bearTip: 'Follow the crown to Kitty',
  moveToBegin: 'Move to begin',
  dragToBegin: 'Drag anywhere to begin',
  drag: 'Drag to run',
  dragSides: 'Kitty left · Bear right',
  kittyRound: 'Safe with Granny!',
  bearRound: 'Bear hug!',
  kittyWins: 'Kitty wins!',
  bearWins: 'Bear wins!',
  tally: 'Kitty {kitty} · Bear {bear}',
  standing: 'Round {round}, {maze}',
} as const;

export type Text = typeof TEXT;
