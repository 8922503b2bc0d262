import type { Kind } from '@pocket-arcade/core/butterfly-run';
import type { Sprite } from '@pocket-arcade/stage';
import { makeBedroom } from './art/bedroom.ts';
import { makeCity } from './art/city.ts';
import { makeCountry } from './art/country.ts';
import { makeGirlSprites, type GirlSprites } from './art/girl.ts';
import type { Layer } from './art/loop.ts';
import { makeCityWall, makeFlowerField, makeLastHouses } from './art/outdoors.ts';
import { makePortrait } from './art/portrait.ts';
import { makeOrb, makeSky } from './art/sky.ts';
import { makeButterfly, makeFlower, makeHearts, makeRider, makeThings } from './art/things.ts';

function once<Value>(make: () => Value): () => Value {
  let kept: Value | undefined;
  return () => (kept ??= make());
}

const BREEZES = [-1, 0, 1, 0];

interface Landscape {
  sky: Sprite;
  orb: Sprite;
  layers: Layer[];
}

interface Pictures extends Record<'flower' | 'bedroom' | 'lastHouses' | 'cityWall' | 'flowerField', Sprite> {
  city: Landscape;
  forest: Landscape;
  girl: GirlSprites;
  portrait: Record<'open' | 'smiling', Sprite[]>;
  things: Record<Kind, Sprite[]>;
  rider: Sprite[];
  butterfly: Sprite[];
  hearts: Record<'full' | 'empty', Sprite>;
}

/** Each picture is made when it is first needed, and then shared by every game on the page. */
export const KIT: { [Name in keyof Pictures]: () => Pictures[Name] } = {
  city: once(() => ({ sky: makeSky(true), orb: makeOrb(true), layers: makeCity() })),
  forest: once(() => ({ sky: makeSky(false), orb: makeOrb(false), layers: makeCountry() })),
  girl: once(makeGirlSprites),
  portrait: once(() => ({
    open: BREEZES.map((breeze) => makePortrait('open', breeze)),
    smiling: BREEZES.map((breeze) => makePortrait('smiling', breeze)),
  })),
  things: once(makeThings),
  rider: once(makeRider),
  butterfly: once(makeButterfly),
  hearts: once(makeHearts),
  flower: once(makeFlower),
  bedroom: once(makeBedroom),
  lastHouses: once(makeLastHouses),
  cityWall: once(makeCityWall),
  flowerField: once(makeFlowerField),
};

/** The frame of a looping animation, where `count` is how many frames have passed. */
export function frameOf(frames: readonly Sprite[], count: number): Sprite {
  const frame = frames[Math.floor(count) % frames.length];
  if (!frame) throw new RangeError('The animation has no frames.');
  return frame;
}

/** Like `frameOf`, but there and back again. */
export function flapOf(frames: readonly Sprite[], count: number): Sprite {
  return frameOf([...frames, ...frames.slice(1, -1).toReversed()], count);
}
