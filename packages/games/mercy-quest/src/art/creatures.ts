// Each creature is a body and a face, so that all six can feel everything, alive or dead.
// The grids are in the figures' inks, which palette.ts names.
import { layered, reinked, remembered, shaded, symmetric } from '@pocket-arcade/adventure';
import type { Species } from '@pocket-arcade/core';
import { inkAt, outlined, type Sprite } from '@pocket-arcade/stage';
import { BUILDS, type Body } from './bodies.ts';

export type Feeling = 'calm' | 'asleep' | 'cross' | 'glad' | 'hurt' | 'shy' | 'sad';
/** A feeling shows on the face, which `away` turns from us. */
export type Look = Feeling | 'away';

/** Left halves. */
const FACES: Record<Feeling, string> = {
  calm: `
    ....
    .e..
    .e..
    f..m`,
  asleep: `
    ....
    ....
    .ee.
    f...`,
  cross: `
    ee..
    .ee.
    .ee.
    ...m`,
  glad: `
    .e..
    e.e.
    ....
    f..R`,
  hurt: `
    .e..
    ..e.
    .e..
    ...m`,
  shy: `
    ....
    ....
    .ee.
    ff..`,
  sad: `
    ....
    .ee.
    .ee.
    .c..`,
};

const SPOUT = `
  .FF.
  FkkF
  .FF.`;
/** The left half of the paws that a nighthopper hides behind. */
const PAWS = `
  .xx.
  xxxx
  xxxV
  VVV.`;

const HEADROOM = 4;

function portrait(body: Body, look: Look, isStirring: boolean, glance: number): Sprite {
  const { halves, faceRow, faceSwaps, back, extra } = BUILDS[body];
  const bare = symmetric(halves[isStirring ? 1 : 0]);
  const { width, height } = bare;
  const sag = (body === 'slime' || body === 'baby') && isStirring ? 1 : 0;
  const topping = extra !== undefined && ([extra.grid, extra.x, HEADROOM + extra.y + sag] as const);
  if (look === 'away') {
    const { row, swaps, half } = back;
    const behind = reinked(bare, swaps);
    return layered(width, height + HEADROOM, [behind, 0, HEADROOM], topping, [
      symmetric(half),
      0,
      HEADROOM + row + sag,
    ]);
  }
  const [middle, top] = [width / 2 + glance, HEADROOM + faceRow + sag];
  return layered(
    width,
    height + HEADROOM,
    [bare, 0, HEADROOM],
    topping,
    [reinked(symmetric(FACES[look]), look === 'sad' ? {} : faceSwaps), middle - 4, top],
    body === 'spitter' && [SPOUT, middle - 2, top + 3],
    look === 'shy' && body === 'nighthopper' && [symmetric(PAWS), middle - 4, top + 1],
  );
}

/** `glance` turns the face left or right by a pixel, and `squash` takes rows off its height. */
export const creature: (
  body: Body,
  look: Look,
  isStirring: boolean,
  glance: number,
  squash: number,
) => Sprite = remembered((body, look, isStirring, glance, squash) => {
  const whole = portrait(body, look, isStirring, glance);
  const { width, height } = whole;
  // The rows go from above the face, or come there, so that it keeps its look.
  const waist = HEADROOM + BUILDS[body].faceRow - Math.max(squash, 1);
  return outlined(
    shaded(width, height - squash, (x, y) => inkAt(whole, x, y < waist ? y : Math.max(y + squash, waist))),
  );
});

const TAILS = [
  `
    uuuuuuuuuu
    .uuuuuuuu.
    ..cuuuuu..
    ....cuuu..
    ...ccu....
    .cc.......`,
  `
    uuuuuuuuuu
    .uuuuuuuu.
    ..uuuuuc..
    ..uuuc....
    ....ucc...
    .......cc.`,
] as const;
const HALO = `
  .OOOO.
  O....O
  .OOOO.`;

/** The same creature, with a wisp for its feet, under a halo. */
export const ghost: (species: Species, isStirring: boolean, glance: number) => Sprite = remembered(
  (species, isStirring, glance) => {
    const whole = portrait(species, 'sad', false, glance);
    const [width, hem] = [whole.width, whole.height - 2];
    const above = layered(width, hem, [whole, 0, 0]);
    const sheet = layered(width, hem + 6, [above, 0, 0], [TAILS[isStirring ? 1 : 0], width / 2 - 5, hem]);
    return layered(
      width + 2,
      hem + 10,
      [outlined(sheet), 0, 2],
      [HALO, width / 2 - 2, species === 'slime' || species === 'knight' ? 0 : 2],
    );
  },
);
