import type { Kind } from '@pocket-arcade/core/butterfly-run';
import { mapInSteps, once, onceInSteps, type Sprite } from '@pocket-arcade/stage';
import { makeBedroom, makeWalls } from '../art/bedroom.ts';
import { makeButterfly, makeGlow } from '../art/butterfly.ts';
import { makeCover, type Cover } from '../art/cover.ts';
import { makeCity } from '../art/city.ts';
import { makeCountry } from '../art/country.ts';
import { makeGirlSprites, type GirlSprites } from '../art/girl.ts';
import type { Layer } from '../art/loop.ts';
import { BREEZES, makePortrait } from '../art/portrait.ts';
import { makeDaySky, makeFullMoon, makeNightSky, makeOrb } from '../art/sky.ts';
import { makeFlower, makeHearts, makeNumerals, makeThings } from '../art/things.ts';

interface Landscape {
  sky: Sprite;
  orb: Sprite;
  layers: Layer[];
}

interface Pictures extends Record<'moon' | 'flower' | 'halo' | 'pool' | 'bedroom' | 'walls', Sprite> {
  city: Landscape;
  forest: Landscape;
  girl: GirlSprites;
  portrait: Record<'open' | 'smiling', Sprite[]>;
  things: Record<Kind, Sprite[]>;
  numerals: Sprite[];
  companion: Sprite[];
  butterfly: Sprite[];
  smallButterfly: Sprite[];
  cover: Cover;
  hearts: Record<'full' | 'empty', Sprite>;
}

/** Each picture is made when it is first needed, and then shared by every game on the page. */
export const KIT: { [Name in keyof Pictures]: () => Pictures[Name] } = {
  city: onceInSteps(function* () {
    return { sky: yield* makeNightSky(112), orb: makeOrb(true), layers: yield* makeCity() };
  }),
  forest: onceInSteps(function* () {
    return { sky: yield* makeDaySky(), orb: makeOrb(false), layers: yield* makeCountry() };
  }),
  girl: onceInSteps(makeGirlSprites),
  portrait: onceInSteps(function* () {
    return {
      open: yield* mapInSteps(BREEZES, (breeze) => makePortrait('open', breeze)),
      smiling: yield* mapInSteps(BREEZES, (breeze) => makePortrait('smiling', breeze)),
    };
  }),
  moon: once(makeFullMoon),
  things: once(makeThings),
  companion: once(() => makeButterfly(15, 0.4)),
  butterfly: once(() => makeButterfly(14)),
  smallButterfly: once(() => makeButterfly(7)),
  halo: once(() => makeGlow(28)),
  pool: once(() => makeGlow(80, 60)),
  cover: onceInSteps(makeCover),
  hearts: once(makeHearts),
  flower: once(makeFlower),
  bedroom: once(makeBedroom),
  walls: onceInSteps(makeWalls),
  numerals: once(makeNumerals),
};

/** The frame of a looping animation, where `count` is how many frames have passed. */
export function frameOf(frames: readonly Sprite[], count: number): Sprite {
  const frame = frames[Math.floor(count) % frames.length];
  if (!frame) throw new RangeError('The animation has no frames.');
  return frame;
}

/** A butterfly at rest holds its wings open, and fans them now and then. */
export function fanOf(frames: readonly Sprite[], ticks: number): Sprite {
  return frameOf(frames, Math.max(0, (ticks % 96) - 66) / 5);
}
