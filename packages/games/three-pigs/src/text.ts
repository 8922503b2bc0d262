import { ABOUT } from '@pocket-arcade/core/three-pigs';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. You are the wolf. Move with the pointer, the left and right arrows, or A and D, and bat the apple at the house. Space or a click huffs and puffs when you have the breath. P pauses.',
  invitation: 'Be the wolf. Blow the house in!',
  move: 'Move',
  drag: 'Drag to move',
  lane: 'Slide a finger here',
  puff: 'Puff',
  reset: 'Reset',
  straw: 'There stood a house of straw.',
  sticks: 'There stood a house of sticks.',
  brick: 'There stood a house of brick.',
  huffing: '“I’ll huff, and I’ll puff…”',
  loose: 'The wall began to wobble…',
  dropped: '“Not by our chinny-chin-chins!”',
  fallen: '…and he blew the house in!',
  house: 'House {house} of {houses}',
  wolfWins: 'You blew the house in!',
  wolfMoral: 'And all he wanted was pie.',
  pigsWin: 'Out of apples!',
  pigsMoral: 'So the wolf landed in the pot.',
  theEnd: 'The End',
  homeOf: 'At the house of {name}',
  board: '{houses} · {rows} × {columns}',
  strawHouse: 'Straw',
  sticksHouse: 'Sticks',
  brickHouse: 'Brick',
  housesDown: 'Houses down: {down} of {houses}',
  score: 'Score {score}',
  standing: 'House {house} of {houses}. Apples left: {lives}.',
} as const;

export type Text = typeof TEXT;
