import { readSprite, type Sprite } from '@pocket-arcade/stage';

export const CARRIED_SEED: Sprite = readSprite(`
  ...oo..
  ..osio.
  .osisro
  osssrqo
  osrrqqo
  .oqqqo.
  ..ooo..`);

/** A finger held out for a butterfly, whose tip is at the top left. */
export const PERCH_HAND: Sprite = readSprite(`
  .pppppppppppp.........
  piiiiiiiiiiiipp..<<<<.
  psssssiiiiiiiiipp<>>=<
  .ppppppsiiiiiiiii<>==<
  .....piiiiiiiiiii<===<
  .....prrrriiiiiis<===<
  .....piiiiiiiisss<===<
  ......prrrrisssspp<=<<
  ......psssssssppp.<<<.
  .......ppppppp........`);

export const HEART: Sprite = readSprite(`
  .AA.AA.
  ADCACBA
  ACCCBBA
  .ACBBA.
  ..ABA..
  ...A...`);
export const DROP: Sprite = readSprite(`
  .}.
  }}{
  }}{
  .{.`);
