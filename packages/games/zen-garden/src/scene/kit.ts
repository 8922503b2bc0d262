import { PLANTERS, TOOLS, type ButterflyName, type Tool } from '@pocket-arcade/core/zen-garden';
import { mapInSteps, onceInSteps, type Sprite, type Steps } from '@pocket-arcade/stage';
import { makeWingbeat } from '../art/creatures.ts';
import { makeCloud, makeOrb, makeSky, makeStars } from '../art/distance.ts';
import { makeLand } from '../art/grounds.ts';
import { makeBoards, makePaper, makeWaves } from '../art/house.ts';
import { makeMat, makePot, makeTool, makeWetSoil } from '../art/things.ts';
import { INK } from '../palette.ts';
import { TALL, WIDE, type Plan } from './plans.ts';

type Single =
  | 'sky'
  | 'stars'
  | 'sun'
  | 'moon'
  | 'boards'
  | 'paper'
  | 'waves'
  | 'wetSoil'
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
  const heavens = {
    sky: makeSky(),
    stars: makeStars(),
    sun: makeOrb(false),
    moon: makeOrb(true),
    clouds: [62, 40, 50].map(makeCloud),
  };
  yield;
  const boards = makeBoards();
  yield;
  const walls = { paper: makePaper(), waves: makeWaves(INK.cloth) };
  yield;
  const things = {
    wetSoil: makeWetSoil(),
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
  return { ...heavens, ...things, ...walls, boards, tools, wings };
}

/** It is made when a garden is first drawn, never on a server, and shared by all on the page. */
export const openKit: () => Kit = onceInSteps(makeKit);

const wideLand = onceInSteps(() => makeLand(WIDE));
const tallLand = onceInSteps(() => makeLand(TALL));

export function landOf(plan: Plan): Sprite {
  return plan === TALL ? tallLand() : wideLand();
}
