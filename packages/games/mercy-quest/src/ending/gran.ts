// The grid is in the figures' inks, which palette.ts names.
import { outlined, type Sprite } from '@pocket-arcade/stage';
import { remembered, symmetric } from '../art/sprites.ts';

const GRAN = `
  .....uu
  ....uww
  ....tuu
  ...uuwF
  ..uwwww
  .uwwuuw
  .uwuhhh
  .tuhehh
  .theheh
  ..ffhhh
  ..Hhhhm
  ..vvHHH
  .vxvvww
  vxvvVwy
  vvVhhww
  vVVhhww`;

export const gran: () => Sprite = remembered(() => outlined(symmetric(GRAN)));
