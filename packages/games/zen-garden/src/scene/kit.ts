import { PLANTERS, TOOLS, type ButterflyName, type Tool } from '@pocket-arcade/core/zen-garden';
import { outlined, type Sprite } from '@pocket-arcade/stage';
import { makeWingbeat } from '../art/creatures.ts';
import { makeCloud, makeOrb, makeSky, makeStars } from '../art/distance.ts';
import { makeLand } from '../art/grounds.ts';
import { makeCan, makeMat, makePot, makeTool, makeVeranda, makeWetSoil } from '../art/things.ts';
import { INK } from '../palette.ts';

type Single =
  | 'sky'
  | 'stars'
  | 'sun'
  | 'moon'
  | 'land'
  | 'veranda'
  | 'wetSoil'
  | 'heldCan'
  | 'tippedCan'
  | 'mat'
  | 'chosenMat';

/** The sprites that take work to make. */
export interface Kit extends Record<Single, Sprite> {
  clouds: Sprite[];
  pots: Sprite[];
  tools: Map<Tool, Sprite>;
  wings: Record<ButterflyName, Sprite[]>;
}

let kit: Kit | undefined;

/** It is made when a garden is first drawn, never on a server, and shared by all on the page. */
export function openKit(): Kit {
  kit ??= {
    sky: makeSky(),
    stars: makeStars(),
    sun: makeOrb(false),
    moon: makeOrb(true),
    land: makeLand(),
    veranda: makeVeranda(),
    wetSoil: makeWetSoil(),
    // A white rim lifts the can off the rocks and shrubs that it is carried over.
    heldCan: outlined(makeCan(false), INK.white),
    tippedCan: outlined(makeCan(true), INK.white),
    mat: makeMat(false),
    chosenMat: makeMat(true),
    clouds: [62, 40, 50].map(makeCloud),
    pots: PLANTERS.map((_, planter) => makePot(planter)),
    tools: new Map(TOOLS.map((tool) => [tool, makeTool(tool)])),
    wings: {
      kiku: makeWingbeat('kiku'),
      sora: makeWingbeat('sora'),
      momo: makeWingbeat('momo'),
      yuki: makeWingbeat('yuki'),
    },
  };
  return kit;
}
