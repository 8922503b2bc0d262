// A child in a red hood, which is all the colour that a killer is left with.
import type { Direction } from '@pocket-arcade/core';
import { inkAt, outlined, type Sprite } from '@pocket-arcade/stage';
import { layered, remembered, shaded, symmetric } from './sprites.ts';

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
  down: '..rrryyrrR.. .rrRwwwWRrR. .rRwwwwWWRR. ..RnnyynnR..',
  up: '..rPrrrrrR.. .rPrrrrrrRR. .rrrRrrRrRR. .RrrRrrRRRR.',
  side: '...rrrrry... ..rrrRwww... .rrrRRwwW... .RRRRnnny...',
} as const;

/** For each step of the walk: the feet, and the hands. */
const STRIDES = {
  front: [
    ['...nm..nm... ...mm..mm...', '............ .h........h.'],
    ['...nm..mm... ...mm.......', '.h.......... ..........h.'],
    ['...nm..nm... ...mm..mm...', '............ .h........h.'],
    ['...mm..nm... .......mm...', '..........h. .h..........'],
  ],
  side: [
    ['.....nm..... .....mmm....', '............ ......h.....'],
    ['..mnm..nm.m. ..m.....mm..', '.........h.. ............'],
    ['.....nm..... .....mmm....', '............ ......h.....'],
    ['...nm..nm... ...mm..mmm..', '............ ....h.......'],
  ],
} as const;

export type Stance = 'walk' | 'blink' | 'lean';

/** Left is right, mirrored. `lean` is for a swing and a dash. */
export const hero: (facing: Direction, step: number, stance: Stance) => Sprite = remembered(
  (facing, step, stance) => {
    const view = facing === 'up' || facing === 'down' ? facing : 'side';
    const [feet, hands] = STRIDES[view === 'side' ? view : 'front'][step] ?? STRIDES.front[0];
    const isLeaning = stance === 'lean';
    const bob = isLeaning ? 2 : 1 - (step % 2);
    const head = layered(12, 10, [HEADS[view], 0, 0]);
    const lidded = shaded(12, 10, (x, y) => (y === 6 && inkAt(head, x, y) === 'e' ? 'h' : inkAt(head, x, y)));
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

const GRAN = `
  .....uu ....uww ....tuu ...uuwF ..uwwww .uwwuuw .uwuhhh .tuhehh .theheh ..ffhhh ..Hhhhm ..vvHHH .vxvvww vxvvVwy vvVhhww vVVhhww`;

export const gran: () => Sprite = remembered(() => outlined(symmetric(GRAN)));

const SWING_PIXELS = 52;

/**
 * The sword and the streak behind it, about the hero's middle. It points `eighths` of a turn
 * clockwise from the right.
 */
export const swing: (eighths: number, streakRadians: number) => Sprite = remembered(
  (eighths, streakRadians) => {
    const angle = (eighths * Math.PI) / 4;
    const at = (choose: (along: number, side: number) => string | false): Sprite =>
      shaded(SWING_PIXELS, SWING_PIXELS, (column, row) => {
        const [x, y] = [column - SWING_PIXELS / 2 + 0.5, row - SWING_PIXELS / 2 + 0.5];
        return choose(x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle));
      });
    const streak = at((along, side) => {
      const behind = -Math.atan2(side, along) / streakRadians;
      const out = Math.hypot(along, side);
      return behind > 0 && behind < 1 && out < 22 && out > 13 + 9 * behind && (out > 19.5 ? 'w' : 'c');
    });
    const blade = at((along, side) => {
      const wide = Math.abs(side);
      if (along < 8.2) return along > 4 && wide < 1 && 'h';
      if (along < 10) return wide < 3.2 && 'y';
      return wide < Math.min(1.45, (22 - along) / 2) && (side > 0 ? 'w' : 't');
    });
    return layered(SWING_PIXELS, SWING_PIXELS, [streak, 0, 0], [outlined(blade), -1, -1]);
  },
);
