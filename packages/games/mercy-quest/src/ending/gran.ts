// The grid is in the figures' inks, which palette.ts names.
import { remembered, symmetric } from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';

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
