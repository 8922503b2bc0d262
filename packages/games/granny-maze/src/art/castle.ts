import type { Size } from '@pocket-arcade/core';
import {
  CLEAR,
  blankSprite,
  blob,
  brushOn,
  ditherAt,
  ellipse,
  fillSprite,
  grain,
  polygon,
  rampOf,
  shade,
  stroke,
  type Brush,
  type Placing,
  type Sprite,
} from '@pocket-arcade/stage';
import { AIR, CASTLE, MOON, STAR } from '../palette.ts';

const HORIZON = 96;
const DISC = { x: 52, y: 50, radius: 43 } as const;
const TOWERS: readonly Placing[] = [
  { x: 299, y: 33 },
  { x: 283, y: 50, scale: 0.8 },
  { x: 313, y: 54, scale: 0.8 },
];

function distance({ mark }: Brush): void {
  mark(
    MOON.sea,
    ellipse(30, 22, 7, 5),
    ellipse(66, 17, 4, 3),
    ellipse(15, 50, 3, 5),
    ellipse(62, 52, 11, 9),
    ellipse(40, 68, 6, 5),
  );
  // The hill.
  mark(AIR.high, blob([80, 110], [110, 92], [150, 94], [200, 88], [250, 82], [320, 76], [340, 110]));
  mark(CASTLE.wall, polygon([280, 58], [320, 58], [320, 96], [280, 96]));
}

/** About the middle of its eaves. */
function tower({ mark }: Brush): void {
  mark(CASTLE.wall, polygon([-7, 0], [7, 0], [7, 70], [-7, 70]));
  mark(CASTLE.litWall, polygon([-7, 2], [-3, 2], [-3, 70], [-7, 70]));
  mark(CASTLE.roof, blob([-10, 1], [-10, 1], [-4, -9], [0, -21], [0, -21], [4, -9], [10, 1], [10, 1]));
  mark(CASTLE.litRoof, blob([-10, 1], [-10, 1], [-4, -9], [0, -21], [0, -21], [-1, -8], [-3, 1], [-3, 1]));
  mark(CASTLE.flag, polygon([0, -20], [0, -28], [8, -25], [1, -23]));
  mark(CASTLE.window, stroke(1.5, [1, 8], [1, 12]), stroke(1.5, [1, 28], [1, 32]));
}

/** The castle on its hill and the moon, in the inks of `SKY`. */
export function castleSprite({ width, height }: Size): Sprite {
  const air = rampOf(AIR);
  const sky = blankSprite(width, height);
  fillSprite(sky, [0, 0, width, HORIZON], (x, y) => {
    const fromMoon = Math.hypot(x - DISC.x, y - DISC.y) - DISC.radius;
    if (fromMoon < 0) return MOON.face;
    const glow = Math.max((y / HORIZON) ** 2 + ditherAt(x, y) / 16, 0.7 - fromMoon / 34);
    if (glow < 0.5 && grain(x, y) < 0.002) return STAR;
    return shade(air, glow);
  });
  distance(brushOn(sky, CLEAR));
  for (const placing of TOWERS) tower(brushOn(sky, CLEAR, placing));
  return sky;
}
