import { PLANTERS, TOOLS, type ButterflyName, type Tool } from '@pocket-arcade/core/zen-garden';
import { mapInSteps, onceInSteps, outlined, type Sprite, type Steps } from '@pocket-arcade/stage';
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

function* makeKit(): Steps<Kit> {
  const land = yield* makeLand();
  yield;
  const heavens = {
    sky: makeSky(),
    stars: makeStars(),
    sun: makeOrb(false),
    moon: makeOrb(true),
    clouds: [62, 40, 50].map(makeCloud),
  };
  yield;
  const veranda = makeVeranda();
  yield;
  const things = {
    wetSoil: makeWetSoil(),
    // A white rim lifts the can off the rocks and shrubs that it is carried over.
    heldCan: outlined(makeCan(false), INK.white),
    tippedCan: outlined(makeCan(true), INK.white),
    mat: makeMat(false),
    chosenMat: makeMat(true),
    pots: PLANTERS.map((_, planter) => makePot(planter)),
  };
  const tools = new Map(yield* mapInSteps(TOOLS, (tool) => [tool, makeTool(tool)] as const));
  yield;
  const wings = {
    kiku: makeWingbeat('kiku'),
    sora: makeWingbeat('sora'),
    momo: makeWingbeat('momo'),
    yuki: makeWingbeat('yuki'),
  };
  return { ...heavens, ...things, land, veranda, tools, wings };
}

/** It is made when a garden is first drawn, never on a server, and shared by all on the page. */
export const openKit: () => Kit = onceInSteps(makeKit);
