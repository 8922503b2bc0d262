import type { Side } from '@pocket-arcade/core/granny-maze';
import { outlined, readSprite, type Sprite } from '@pocket-arcade/stage';

/** What each winner gets, in the inks of `FIGURE`: a cake for Kitty, and honey for the Bear. */
const PRIZES: Record<Side, string> = {
  kitty: `
    ......rr......
    .....wrRw.....
    ...wwwwwwww...
    ...pwppwppw...
    ...pppppppr...
    .wrwwwrrwwwrw.
    .wwwwwwwwwwwW.
    .twttwwttwttc.
    .rrrrrrrrrrrR.
    .tttttttttttc.
    nnnnnnnnnnnnNN
    .....nnnN.....
    ...nnnnnnNN...`,
  bear: `
    .........tt...
    ....llyyytY...
    ..llyyyyyyyY..
    ..nyynyyynyN..
    ...yNNNyNNN...
    ..nynnnynnnN..
    .nwnnnnnnnnNN.
    nwnnnnnnynnnNN
    yyyyyyyyyyyyYY
    nnnnnnnnnnnNNN
    .nnnnnnnnnnNN.
    ..nnnnnnnNNN..
    ...NNNNNNNN...`,
};

export function prizeSprite(winner: Side): Sprite {
  return outlined(readSprite(PRIZES[winner]));
}
