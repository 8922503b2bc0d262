import { createRandom, type Point } from '@pocket-arcade/core';
import { bakeLater, easeOut, type Baked, type Pen } from '@pocket-arcade/stage';
import { anemone, brain, kelp, seaFan, sponges, staghorn, type Species } from '../art/corals.ts';
import { crab, octopus, starfish } from '../art/creatures.ts';
import { COLOURS, RAMPS, drowsy, type Ramp } from '../palette.ts';
import type { Sleeper } from './waking.ts';

const { pink, orange, gold, violet, teal, red, green } = RAMPS;
const SPRITE = { x: -34, y: -58, width: 68, height: 66 };
const SLEEPING_SIZE = 0.88;

export interface Resident extends Point {
  species: Species;
  ramp: Ramp;
  scale: number;
}

/** From the back to the front. */
const PLAN: readonly (readonly [Species, Ramp, x: number, y: number, scale: number])[] = [
  [kelp, green, 6, 174, 2.5],
  [kelp, green, 462, 168, 2.1],
  [kelp, green, 156, 270, 1.2],
  [kelp, green, 326, 270, 1],
  [seaFan, violet, 30, 176, 0.95],
  [anemone, gold, 6, 180, 0.8],
  [staghorn, orange, 454, 172, 0.95],
  [brain, pink, 476, 172, 0.9],
  [staghorn, pink, 78, 218, 1.2],
  [sponges, gold, 44, 218, 1],
  [anemone, teal, 96, 232, 0.65],
  [seaFan, red, 392, 222, 1.1],
  [sponges, teal, 456, 224, 0.9],
  [octopus, violet, 424, 216, 1.15],
  [seaFan, orange, 136, 254, 0.85],
  [brain, violet, 112, 258, 0.8],
  [staghorn, gold, 348, 258, 0.85],
  [anemone, pink, 374, 262, 0.75],
  [sponges, violet, 200, 272, 0.5],
  [staghorn, red, 286, 272, 0.55],
  [anemone, red, 22, 256, 1.1],
  [brain, teal, 58, 270, 0.85],
  [seaFan, gold, 464, 258, 0.85],
  [brain, orange, 428, 272, 0.95],
  [sponges, pink, 98, 290, 0.9],
  [starfish, gold, 14, 212, 0.7],
  [staghorn, teal, 396, 292, 0.85],
  [crab, red, 242, 280, 0.9],
  [starfish, pink, 466, 198, 0.6],
  [anemone, violet, 152, 320, 1.15],
  [staghorn, orange, 16, 326, 1.2],
  [sponges, orange, 358, 324, 1],
  [anemone, pink, 448, 322, 1.3],
];

export const RESIDENTS: readonly Resident[] = PLAN.map(([species, ramp, x, y, scale]) => ({
  species,
  ramp,
  x,
  y,
  scale,
}));

/** Draws one resident, as far awake as it is. */
export type Portrait = (pen: Pen, sleeper: Pick<Sleeper, 'light' | 'bounce'>, seconds: number) => void;

export function createPortrait({ species, ramp, x, y, scale }: Resident, pixelsAUnit: number): Portrait {
  function sprite(awake: boolean): Baked {
    return bakeLater(SPRITE, 1.3 * scale * pixelsAUnit, (pen) => {
      if (awake && species !== kelp) pen.glow(ramp[1], 0, -20, 28, 0.4);
      pen.faint(0.3, () => pen.oval(COLOURS.outline, 0, 1.5, 13 / scale, 2.4 / scale));
      species(pen, awake ? ramp : drowsy(ramp), createRandom(x), awake);
    });
  }
  const [asleep, awake] = [sprite(false), sprite(true)];

  return (pen, { light, bounce }, seconds) => {
    const size = SLEEPING_SIZE + (1 - SLEEPING_SIZE) * easeOut(light) + 0.25 * bounce;
    pen.at({ x, y, scale: scale * size }, () => {
      pen.context.transform(1, 0, (0.02 + 0.05 * light) * Math.sin(1.2 * seconds + x), 1, 0, 0);
      pen.faint(3 * (0.99 - light), () => asleep(pen.context));
      pen.faint(light, () => awake(pen.context));
    });
  };
}
