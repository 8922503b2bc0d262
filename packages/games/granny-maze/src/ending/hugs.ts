// The two endings: Kitty in Granny's arms, or in the Bear's.
import type { Point } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import { once, type Context } from '@pocket-arcade/stage';
import type { Shape } from '../art/landscape.ts';
import { grannyBeckoning, grannyStanding, greatLantern } from '../art/portraits/granny.ts';
import { paintSign } from '../art/signs.ts';
import { placed, type Layers, type Plan } from '../art/tableaux.ts';
import { hopAt } from '../scene/motion.ts';
import { paintPoster, type Picture } from '../scene/poster.ts';
import { bearArms, bearGladFace, bearGlumFace, bearSitting } from './bear.ts';
import { cutConfetti, paintConfetti } from './confetti.ts';
import { grannyArms, grannyGladFace } from './granny.ts';
import { kittyGladFace, kittyHeld, kittySqueezedFace } from './kitty.ts';

const GRANNY_HUGGING: Layers = [
  [grannyGladFace, { x: -5, y: -1, scale: 1.35, tilt: 0.15 }],
  [kittyHeld, { x: 34, y: 34, scale: 1.1, mirrored: true }],
  [kittyGladFace, { x: 45, y: 19, scale: 1.05, tilt: -0.05, mirrored: true }],
  [grannyArms, { x: 0, y: 0, scale: 1.3 }],
];

const BEAR_HUGGING: Layers = [
  [bearGladFace, { x: -4, y: -2, tilt: 0.16 }],
  [kittyHeld, { x: 22, y: 54, scale: 0.95, mirrored: true }],
  [bearArms, { x: 0, y: 4, scale: 1.05 }],
  [kittySqueezedFace, { x: 31, y: 40, scale: 0.95, tilt: 0.3 }],
];

const GRANNY_LAUGHING: Layers = [
  [grannyBeckoning, { x: 0, y: 0 }],
  [grannyStanding, { x: 0, y: 0 }],
  [greatLantern, { x: 37, y: 31 }],
  [grannyGladFace, { x: 2, y: -1, scale: 1.1, tilt: -0.1 }],
];

/** They leave the right of a wide picture, and the top of an upright one, to the sampler. */
export const HUGS: Record<Side, Record<Shape, Plan & { hearts: Point[] }>> = {
  kitty: {
    wide: {
      peering: [bearGlumFace, { x: 46, y: 69, scale: 0.9 }],
      shadows: [[131, 191, 44, 6]],
      standing: [[grannyStanding, { x: 130, y: 92, scale: 1.3 }]],
      moving: placed({ x: 130, y: 92 }, GRANNY_HUGGING),
      hearts: [
        { x: 186, y: 62 },
        { x: 166, y: 46 },
      ],
    },
    tall: {
      peering: [bearGlumFace, { x: 100, y: 100, scale: 0.6 }],
      shadows: [[165, 205, 40, 5]],
      standing: [[grannyStanding, { x: 164, y: 114, scale: 1.17 }]],
      moving: placed({ x: 164, y: 114, scale: 0.9 }, GRANNY_HUGGING),
      hearts: [
        { x: 236, y: 100 },
        { x: 216, y: 88 },
      ],
    },
  },
  bear: {
    wide: {
      shadows: [
        [34, 185, 30, 5],
        [142, 188, 62, 7],
      ],
      standing: [
        ...placed({ x: 34, y: 108 }, GRANNY_LAUGHING),
        [bearSitting, { x: 142, y: 90, scale: 1.05 }],
      ],
      moving: placed({ x: 142, y: 90 }, BEAR_HUGGING),
      hearts: [{ x: 188, y: 62 }],
    },
    tall: {
      shadows: [
        [98, 182, 22, 4],
        [186, 202, 56, 6],
      ],
      standing: [
        ...placed({ x: 96, y: 122, scale: 0.75 }, GRANNY_LAUGHING),
        [bearSitting, { x: 186, y: 110, scale: 1 }],
      ],
      moving: placed({ x: 186, y: 110, scale: 0.95 }, BEAR_HUGGING),
      hearts: [{ x: 234, y: 96 }],
    },
  },
};

const confetti = once(cutConfetti);

export function paintEnding(context: Context, picture: Picture, winner: Side, ticks: number): void {
  const plan = HUGS[winner][picture.shape];
  paintPoster(context, picture, plan, hopAt(ticks / 3) / 4, () =>
    paintConfetti(context, picture, confetti(), ticks),
  );
  for (const { x, y } of plan.hearts) paintSign(context, 'greatHeart', { x, y: y - hopAt(x + ticks / 3) });
}
