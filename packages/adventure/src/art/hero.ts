// A child in a red hood, which is all the colour that a killer is left with.
// The grids are in the figures' inks, which palette.ts names.
import type { Direction } from '@pocket-arcade/core';
import { inkAt, outlined, type Sprite } from '@pocket-arcade/stage';
import { FIGURE, SKIN } from '../palette.ts';
import { layered, remembered, shaded } from './sprites.ts';

const HEADS = {
  down: `
    .......PPr..
    ....PPPrR...
    ..PPPrrrrr..
    .PPrrrrrrrR.
    .PrRmmmmRrR.
    PrRmnnhnmRrR
    PrmhehhehmrR
    rrmhehhehmRR
    .rRfhhhhfRR.
    ..RRHhhHRR..`,
  up: `
    ..PPr.......
    ...PPrrr....
    ..PPPrrrrr..
    .PPPrrrrrrR.
    .PPrrRrrrrR.
    PPrrrRrrrrRR
    PrrrrrRrrrRR
    rrrrrrRrrRRR
    .rrrrrrrRRR.
    ..RRRRRRRR..`,
  side: `
    PPr.........
    .rPPPPr.....
    ..rPPrrrrr..
    ..Prrrrrrrr.
    .PrrrrRmmmRr
    .PrrrRmnnhn.
    .rrrrRmhheh.
    .rrrrRmhhehh
    ..RrrrRfhhh.
    ...RRRRHHH..`,
} as const;

const BODIES = {
  down: `
    ..rrryyrrR..
    .rrRwwwWRrR.
    .rRwwwwWWRR.
    ..RnnyynnR..`,
  up: `
    ..rPrrrrrR..
    .rPrrrrrrRR.
    .rrrRrrRrRR.
    .RrrRrrRRRR.`,
  side: `
    ...rrrrry...
    ..rrrRwww...
    .rrrRRwwW...
    .RRRRnnny...`,
} as const;

/** The four steps of the walk. */
export const STRIDES = {
  front: [
    {
      feet: `
        ...nm..nm...
        ...mm..mm...`,
      hands: `
        ............
        .h........h.`,
    },
    {
      feet: `
        ...nm..mm...
        ...mm.......`,
      hands: `
        .h..........
        ..........h.`,
    },
    {
      feet: `
        ...nm..nm...
        ...mm..mm...`,
      hands: `
        ............
        .h........h.`,
    },
    {
      feet: `
        ...mm..nm...
        .......mm...`,
      hands: `
        ..........h.
        .h..........`,
    },
  ],
  side: [
    {
      feet: `
        .....nm.....
        .....mmm....`,
      hands: `
        ............
        ......h.....`,
    },
    {
      feet: `
        ..mnm..nm.m.
        ..m.....mm..`,
      hands: `
        .........h..
        ............`,
    },
    {
      feet: `
        .....nm.....
        .....mmm....`,
      hands: `
        ............
        ......h.....`,
    },
    {
      feet: `
        ...nm..nm...
        ...mm..mmm..`,
      hands: `
        ............
        ....h.......`,
    },
  ],
} as const;

export type Stance = 'walk' | 'blink' | 'lean';

/** Left is right, mirrored. `lean` is for a swing and a dash. */
export const hero: (facing: Direction, step: number, stance: Stance) => Sprite = remembered(
  (facing, step, stance) => {
    const view = facing === 'up' || facing === 'down' ? facing : 'side';
    const { feet, hands } = STRIDES[view === 'side' ? view : 'front'][step] ?? STRIDES.front[0];
    const isLeaning = stance === 'lean';
    const bob = isLeaning ? 2 : 1 - (step % 2);
    const head = layered(12, 10, [HEADS[view], 0, 0]);
    const lidded = shaded(12, 10, (x, y) =>
      y === 6 && inkAt(head, x, y) === FIGURE.eye ? SKIN.mid : inkAt(head, x, y),
    );
    return outlined(
      layered(
        14,
        17,
        [feet, 1, 15],
        [BODIES[view], 1, 11],
        [hands, 1, 12],
        [stance === 'blink' ? lidded : head, isLeaning && view === 'side' ? 2 : 1, bob + 1],
      ),
    );
  },
);

function turned(sprite: Sprite): Sprite {
  return shaded(sprite.height, sprite.width, (x, y) => inkAt(sprite, y, sprite.height - 1 - x));
}

export const fallenHero: () => Sprite = remembered(() => turned(hero('down', 0, 'blink')));
