// The cover and the two endings. They share a garden, and each has its own cast in front of it.
import type { Size } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import { blankSprite, type Sprite } from '@pocket-arcade/stage';
import { inkDrawing, type Placing } from './drawing.ts';
import { inkGrounds, inkNearHedges } from './grounds.ts';
import {
  BEAR_ARMS,
  BEAR_FACES,
  BEAR_PAW,
  BEAR_SHOULDERS,
  BEAR_SITTING,
  GRANNY_ARMS,
  GRANNY_BECKONING,
  GRANNY_FACES,
  GRANNY_STANDING,
  GREAT_LANTERN,
  KITTY_FACES,
  KITTY_HELD,
  KITTY_LEAPING,
} from './portraits.ts';

/** The cover, or the side whose win an ending shows. */
export type Story = Side | 'chase';

type Layers = readonly (readonly [drawing: string, ...Placing])[];

interface Plan {
  /** The Bear's face, when he is looking over the hedge. */
  peering?: string;
  shadows: string;
  standing: Layers;
  /** These bob up and down together. */
  moving: Layers;
}

const GRANNY_WAITING: Layers = [
  [GRANNY_BECKONING, 282, 104, 1, 0, -1],
  [GRANNY_STANDING, 282, 104, 1, 0, -1],
  [GREAT_LANTERN, 245, 135],
];

const PLANS: Record<Story, Plan> = {
  chase: {
    peering: BEAR_FACES.sly,
    shadows: 'mark K oval 286 181 30 5, oval 150 174 34 3.5',
    standing: [...GRANNY_WAITING, [GRANNY_FACES.watching, 280, 103, 1.1, -0.1, -1]],
    moving: [
      [KITTY_LEAPING, 156, 139, 1, -0.12],
      [KITTY_FACES.eager, 180, 117, 1, -0.08],
    ],
  },
  kitty: {
    peering: BEAR_FACES.glum,
    shadows: 'mark K oval 165 191 44 6, oval 256 182 12 3',
    standing: [
      [GREAT_LANTERN, 256, 168, 1.2],
      [GRANNY_STANDING, 164, 92, 1.3],
    ],
    moving: [
      [GRANNY_FACES.glad, 159, 91, 1.35, 0.15],
      [KITTY_HELD, 198, 126, 1.1, 0, -1],
      [KITTY_FACES.glad, 209, 111, 1.05, -0.05, -1],
      [GRANNY_ARMS, 164, 92, 1.3],
    ],
  },
  bear: {
    shadows: 'mark K oval 286 181 30 5, oval 152 186 62 7',
    standing: [...GRANNY_WAITING, [GRANNY_FACES.glad, 280, 103, 1.1, 0.1, -1], [BEAR_SITTING, 152, 88, 1.05]],
    moving: [
      [BEAR_FACES.glad, 148, 86, 1, 0.16],
      [KITTY_HELD, 174, 142, 0.95, 0, -1],
      [BEAR_ARMS, 152, 92, 1.05],
      [KITTY_FACES.squeezed, 183, 128, 0.95, 0.3],
    ],
  },
};

/** Sprites in the inks of `COVER`, from the back to the front. */
export interface Tableau {
  garden: Sprite;
  standing: Sprite;
  moving: Sprite;
}

export function tableauOf(story: Story, { width, height }: Size): Tableau {
  const { peering, shadows, standing, moving } = PLANS[story];
  const inked = (layers: Layers, sprite = blankSprite(width, height)): Sprite => {
    for (const [drawing, ...placing] of layers) inkDrawing(sprite, drawing, placing);
    return sprite;
  };
  const garden = blankSprite(width, height);
  inkGrounds(garden);
  if (peering) inkDrawing(garden, BEAR_SHOULDERS, [52, 64]);
  inkNearHedges(garden);
  const bear: Layers = peering
    ? [
        [peering, 56, 66, 1, 0.14],
        [BEAR_PAW, 16, 107, 1, 0.1],
        [BEAR_PAW, 92, 108, 1, -0.3],
      ]
    : [];
  return { garden, standing: inked([[shadows, 0, 0], ...bear, ...standing]), moving: inked(moving) };
}
