import { ABOUT } from '@pocket-arcade/core/bubbles';

export const TEXT = {
  name: ABOUT.name as string,
  instructions:
    'Press Enter to start. Touch every bubble, with the pointer or the arrow keys, as quickly as you can. P pauses.',
  count: 'Number of bubbles',
  mode: 'Mode',
  touch: 'Touch',
  steer: 'Steer',
  touchHint: 'Touch every bubble to wake the reef',
  steerHint: 'Swim into every bubble to wake the reef',
  steerByTouchHint: 'Hold a finger down to lead the fish',
  round: 'Round {round} of {rounds}',
  touched: '{touched} / {count}',
  time: '{seconds} s',
  best: 'Best {seconds} s',
  won: 'You Win!',
  outcome: '{score} bubbles woke the reef',
  record: 'Best time!',
  board: '{mode} · {count} bubbles',
  standing: 'Round {round}: {touched} of {count} touched',
} as const;

export type Text = typeof TEXT;
