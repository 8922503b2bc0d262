// The cover and the two endings. They share a garden, and each has its own cast in front of it.
import type { Size } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import {
  blankSprite,
  brushOn,
  ellipse,
  fillShape,
  type Brush,
  type Oval,
  type Placing,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import { inkGrounds, inkNearHedges } from './grounds.ts';
import {
  bearArms,
  bearGladFace,
  bearGlumFace,
  bearPaw,
  bearShoulders,
  bearSitting,
  bearSlyFace,
} from './portraits/bear.ts';
import {
  grannyArms,
  grannyBeckoning,
  grannyGladFace,
  grannyStanding,
  grannyWatchingFace,
  greatLantern,
} from './portraits/granny.ts';
import {
  kittyEagerFace,
  kittyGladFace,
  kittyHeld,
  kittyLeaping,
  kittySqueezedFace,
} from './portraits/kitty.ts';

/** The cover, or the side whose win an ending shows. */
export type Story = Side | 'chase';

type Part = (brush: Brush) => void;
/** From the back to the front. */
type Layers = readonly (readonly [Part, Placing])[];

interface Plan {
  /** The Bear's face, when he is looking over the hedge. */
  peering?: Part;
  shadows: readonly Oval[];
  standing: Layers;
  /** These bob up and down together. */
  moving: Layers;
}

const GRANNY_WAITING: Layers = [
  [grannyBeckoning, { x: 282, y: 104, mirrored: true }],
  [grannyStanding, { x: 282, y: 104, mirrored: true }],
  [greatLantern, { x: 245, y: 135 }],
];

const PLANS: Record<Story, Plan> = {
  chase: {
    peering: bearSlyFace,
    shadows: [
      [286, 181, 30, 5],
      [150, 174, 34, 3.5],
    ],
    standing: [
      ...GRANNY_WAITING,
      [grannyWatchingFace, { x: 280, y: 103, scale: 1.1, tilt: -0.1, mirrored: true }],
    ],
    moving: [
      [kittyLeaping, { x: 156, y: 139, tilt: -0.12 }],
      [kittyEagerFace, { x: 180, y: 117, tilt: -0.08 }],
    ],
  },
  kitty: {
    peering: bearGlumFace,
    shadows: [
      [165, 191, 44, 6],
      [256, 182, 12, 3],
    ],
    standing: [
      [greatLantern, { x: 256, y: 168, scale: 1.2 }],
      [grannyStanding, { x: 164, y: 92, scale: 1.3 }],
    ],
    moving: [
      [grannyGladFace, { x: 159, y: 91, scale: 1.35, tilt: 0.15 }],
      [kittyHeld, { x: 198, y: 126, scale: 1.1, mirrored: true }],
      [kittyGladFace, { x: 209, y: 111, scale: 1.05, tilt: -0.05, mirrored: true }],
      [grannyArms, { x: 164, y: 92, scale: 1.3 }],
    ],
  },
  bear: {
    shadows: [
      [286, 181, 30, 5],
      [152, 186, 62, 7],
    ],
    standing: [
      ...GRANNY_WAITING,
      [grannyGladFace, { x: 280, y: 103, scale: 1.1, tilt: 0.1, mirrored: true }],
      [bearSitting, { x: 152, y: 88, scale: 1.05 }],
    ],
    moving: [
      [bearGladFace, { x: 148, y: 86, tilt: 0.16 }],
      [kittyHeld, { x: 174, y: 142, scale: 0.95, mirrored: true }],
      [bearArms, { x: 152, y: 92, scale: 1.05 }],
      [kittySqueezedFace, { x: 183, y: 128, scale: 0.95, tilt: 0.3 }],
    ],
  },
};

/** Sprites in the inks of `COVER`, from the back to the front. */
export interface Tableau {
  garden: Sprite;
  standing: Sprite;
  moving: Sprite;
}

/** A step for each figure. */
function* inked(sprite: Sprite, layers: Layers): Steps<Sprite> {
  for (const [paint, placing] of layers) {
    yield;
    paint(brushOn(sprite, INK.outline, placing));
  }
  return sprite;
}

export function* makeTableau(story: Story, { width, height }: Size): Steps<Tableau> {
  const { peering, shadows, standing, moving } = PLANS[story];
  const garden = blankSprite(width, height);
  yield* inkGrounds(garden);
  if (peering) yield* inked(garden, [[bearShoulders, { x: 52, y: 64 }]]);
  yield;
  inkNearHedges(garden);
  const bear: Layers = peering
    ? [
        [peering, { x: 56, y: 66, tilt: 0.14 }],
        [bearPaw, { x: 16, y: 107, tilt: 0.1 }],
        [bearPaw, { x: 92, y: 108, tilt: -0.3 }],
      ]
    : [];
  const floor = blankSprite(width, height);
  for (const shadow of shadows) fillShape(floor, ellipse(...shadow), () => INK.shadow);
  return {
    garden,
    standing: yield* inked(floor, [...bear, ...standing]),
    moving: yield* inked(blankSprite(width, height), moving),
  };
}
