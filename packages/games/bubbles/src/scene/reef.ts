import { createRandom, type Point, type Rectangle } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import { bakeLater, easeOut, type Baked, type Pen } from '@pocket-arcade/stage';
import { anemone, brain, kelp, seaFan, sponges, staghorn, type Species } from '../art/corals.ts';
import { octopus } from '../art/creatures.ts';
import { ASLEEP, BLOCKS } from '../palette.ts';
import type { Sleeper } from './waking.ts';

const SLEEPING_SIZE = 0.94;

export interface Resident extends Point, Kind {
  blocks: keyof typeof BLOCKS;
  scale: number;
}

/** A kind of resident, and the room that it takes. Sprites are most of the game's memory, so none is spare. */
interface Kind {
  species: Species;
  area: Rectangle;
}

const KELP: Kind = { species: kelp, area: { x: -14, y: -58, width: 25, height: 62 } };
const STAGHORN: Kind = { species: staghorn, area: { x: -24, y: -49, width: 56, height: 55 } };
const SEA_FAN: Kind = { species: seaFan, area: { x: -28, y: -44, width: 56, height: 46 } };
const OCTOPUS: Kind = { species: octopus, area: { x: -28, y: -50, width: 56, height: 52 } };
const SPONGES: Kind = { species: sponges, area: { x: -18, y: -44, width: 36, height: 51 } };
const BRAIN: Kind = { species: brain, area: { x: -21, y: -22, width: 42, height: 28 } };
const ANEMONE: Kind = { species: anemone, area: { x: -29, y: -31, width: 58, height: 33 } };

/** From the back to the front. */
const PLAN: readonly (readonly [Kind, Resident['blocks'], x: number, y: number, scale: number])[] = [
  [KELP, 'blue', 12, 250, 3.3],
  [KELP, 'blue', 472, 230, 3],
  [KELP, 'blue', 150, 322, 1.7],
  [KELP, 'blue', 338, 324, 1.5],
  [STAGHORN, 'red', 52, 296, 1.9],
  [SEA_FAN, 'sandy', 472, 278, 2.2],
  [OCTOPUS, 'red', 430, 302, 1.95],
  [SPONGES, 'sandy', 92, 318, 1.7],
  [SEA_FAN, 'pale', 24, 304, 1.9],
  [STAGHORN, 'pale', 358, 326, 1.5],
  [STAGHORN, 'red', 186, 328, 1.1],
  [SPONGES, 'red', 296, 324, 1],
  [BRAIN, 'blue', 62, 320, 2],
  [BRAIN, 'blue', 412, 326, 1.9],
  [ANEMONE, 'red', 126, 324, 1.5],
  [ANEMONE, 'pale', 474, 322, 1.8],
  [BRAIN, 'sandy', 330, 323, 1.3],
  [BRAIN, 'blue', 218, 323, 1.1],
  [ANEMONE, 'pale', 258, 324, 0.95],
  [ANEMONE, 'sandy', 8, 326, 1.5],
];

export const RESIDENTS: readonly Resident[] = PLAN.map(([kind, blocks, x, y, scale]) => ({
  ...kind,
  blocks,
  x,
  y,
  scale,
}));

/** Draws one resident, as far awake as it is. */
export type Portrait = (pen: Pen, sleeper: Pick<Sleeper, 'light' | 'bounce'>, seconds: number) => void;

export function createPortrait(
  { species, area, blocks, x, y, scale }: Resident,
  pixelsAUnit: number,
  visible: Rectangle,
): Portrait {
  function sprite(awake: boolean): Baked {
    return bakeLater(area, scale * pixelsAUnit, (pen) => {
      species(pen, (awake ? BLOCKS : ASLEEP)[blocks], createRandom(x), awake);
    });
  }
  const [asleep, awake] = [sprite(false), sprite(true)];
  // The reef repeats to either side of the field.
  const places = [x - FIELD.width, x, x + FIELD.width].filter(
    (each) => Math.abs(each - FIELD.width / 2) < (visible.width + area.width * scale) / 2,
  );

  return (pen, { light, bounce }, seconds) => {
    const size = SLEEPING_SIZE + (1 - SLEEPING_SIZE) * easeOut(light) + 0.12 * bounce;
    for (const place of places)
      pen.at({ x: place, y, scale: scale * size }, () => {
        pen.context.transform(1, 0, (0.02 + 0.05 * light) * Math.sin(1.2 * seconds + x), 1, 0, 0);
        if (light > 0.99) return awake(pen.context);
        asleep(pen.context);
        // Colour climbs from the root, since a fade from blue to coral would pass through grey.
        if (light > 0)
          pen.within(`M-40 10v${-30 * light}q40 ${-50 * light} 80 0V10`, () => awake(pen.context));
      });
  };
}
