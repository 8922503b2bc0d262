// The cast of the cover, and how any such cast is inked.
import type { Size } from '@pocket-arcade/core';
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
import { within, type Shape } from './landscape.ts';
import { bearPaw, bearShoulders, bearSlyFace } from './portraits/bear.ts';
import { grannyBeckoning, grannyStanding, grannyWatchingFace, greatLantern } from './portraits/granny.ts';
import { kittyEagerFace, kittyLeaping } from './portraits/kitty.ts';

type Part = (brush: Brush) => void;
/** From the back to the front. */
export type Layers = readonly (readonly [Part, Placing])[];

export interface Plan {
  /** The Bear's face and place, when he is looking over the hedge. */
  peering?: readonly [Part, Placing];
  shadows: readonly Oval[];
  standing: Layers;
  /** These bob up and down together. */
  moving: Layers;
}

export function placed(group: Placing, layers: Layers): Layers {
  return layers.map(([part, placing]) => [part, within(group, placing)]);
}

const GRANNY_WAITING: Layers = [
  [grannyBeckoning, { x: 0, y: 0, mirrored: true }],
  [grannyStanding, { x: 0, y: 0, mirrored: true }],
  [greatLantern, { x: -37, y: 31 }],
  [grannyWatchingFace, { x: -2, y: -1, scale: 1.1, tilt: -0.1, mirrored: true }],
];

const KITTY_LEAPING: Layers = [
  [kittyLeaping, { x: 0, y: 0, tilt: -0.12 }],
  [kittyEagerFace, { x: 24, y: -22, tilt: -0.08 }],
];

export const CHASE: Record<Shape, Plan> = {
  wide: {
    peering: [bearSlyFace, { x: 52, y: 64 }],
    shadows: [
      [286, 187, 30, 5],
      [150, 174, 34, 3.5],
    ],
    standing: placed({ x: 282, y: 110 }, GRANNY_WAITING),
    moving: placed({ x: 156, y: 139 }, KITTY_LEAPING),
  },
  tall: {
    peering: [bearSlyFace, { x: 110, y: 91, scale: 0.8 }],
    shadows: [
      [223, 180, 24, 4],
      [136, 189, 30, 3],
    ],
    standing: placed({ x: 221, y: 110, scale: 0.9 }, GRANNY_WAITING),
    moving: placed({ x: 136, y: 166, scale: 0.85 }, KITTY_LEAPING),
  },
};

/** Sprites in the inks of `COVER`, from the back to the front. The tall hedge stands after the first. */
export type Tableau = Record<'hiding' | 'standing' | 'moving', Sprite>;

/** A step for each figure. */
function* inked(sprite: Sprite, layers: Layers): Steps<Sprite> {
  for (const [paint, placing] of layers) {
    yield;
    paint(brushOn(sprite, INK.outline, placing));
  }
  return sprite;
}

export function* makeTableau({ peering, shadows, standing, moving }: Plan, size: Size): Steps<Tableau> {
  const blank = (): Sprite => blankSprite(size.width, size.height);
  const bear = peering
    ? placed(peering[1], [
        [peering[0], { x: 4, y: 2, tilt: 0.14 }],
        [bearPaw, { x: -36, y: 43, tilt: 0.1 }],
        [bearPaw, { x: 40, y: 44, tilt: -0.3 }],
      ])
    : [];
  const floor = blank();
  for (const shadow of shadows) fillShape(floor, ellipse(...shadow), () => INK.shadow);
  return {
    hiding: yield* inked(blank(), peering ? [[bearShoulders, peering[1]]] : []),
    standing: yield* inked(floor, [...bear, ...standing]),
    moving: yield* inked(blank(), moving),
  };
}
