import { createRandom, type Point } from '@pocket-arcade/core';
import { bakeLater, easeOut, type Baked, type Pen } from '@pocket-arcade/stage';
import { anemone, brain, kelp, seaFan, sponges, staghorn, type Species } from '../art/corals.ts';
import { octopus } from '../art/creatures.ts';
import { ASLEEP, BLOCKS } from '../palette.ts';
import type { Sleeper } from './waking.ts';

const SPRITE = { x: -34, y: -58, width: 68, height: 66 };
const SLEEPING_SIZE = 0.94;

export interface Resident extends Point {
  species: Species;
  blocks: keyof typeof BLOCKS;
  scale: number;
}

/** From the back to the front. */
const PLAN: readonly (readonly [Species, Resident['blocks'], x: number, y: number, scale: number])[] = [
  [kelp, 'blue', 12, 250, 3.3],
  [kelp, 'blue', 472, 230, 3],
  [kelp, 'blue', 150, 322, 1.7],
  [kelp, 'blue', 338, 324, 1.5],
  [staghorn, 'red', 52, 296, 1.9],
  [seaFan, 'sandy', 472, 278, 2.2],
  [octopus, 'red', 430, 302, 1.95],
  [sponges, 'sandy', 92, 318, 1.7],
  [seaFan, 'pale', 24, 304, 1.9],
  [staghorn, 'pale', 358, 326, 1.5],
  [staghorn, 'red', 186, 328, 1.1],
  [sponges, 'red', 296, 324, 1],
  [brain, 'blue', 62, 320, 2],
  [brain, 'blue', 412, 326, 1.9],
  [anemone, 'red', 126, 324, 1.5],
  [anemone, 'pale', 474, 322, 1.8],
  [brain, 'sandy', 330, 323, 1.3],
  [brain, 'blue', 218, 323, 1.1],
  [anemone, 'pale', 258, 324, 0.95],
  [anemone, 'sandy', 8, 326, 1.5],
];

export const RESIDENTS: readonly Resident[] = PLAN.map(([species, blocks, x, y, scale]) => ({
  species,
  blocks,
  x,
  y,
  scale,
}));

/** Draws one resident, as far awake as it is. */
export type Portrait = (pen: Pen, sleeper: Pick<Sleeper, 'light' | 'bounce'>, seconds: number) => void;

export function createPortrait({ species, blocks, x, y, scale }: Resident, pixelsAUnit: number): Portrait {
  function sprite(awake: boolean): Baked {
    return bakeLater(SPRITE, 1.3 * scale * pixelsAUnit, (pen) => {
      species(pen, (awake ? BLOCKS : ASLEEP)[blocks], createRandom(x), awake);
    });
  }
  const [asleep, awake] = [sprite(false), sprite(true)];

  return (pen, { light, bounce }, seconds) => {
    const size = SLEEPING_SIZE + (1 - SLEEPING_SIZE) * easeOut(light) + 0.12 * bounce;
    pen.at({ x, y, scale: scale * size }, () => {
      pen.context.transform(1, 0, (0.02 + 0.05 * light) * Math.sin(1.2 * seconds + x), 1, 0, 0);
      if (light > 0.99) return awake(pen.context);
      asleep(pen.context);
      // Colour climbs from the root, since a fade from blue to coral would pass through grey.
      if (light > 0) pen.within(`M-40 10v${-30 * light}q40 ${-50 * light} 80 0V10`, () => awake(pen.context));
    });
  };
}
