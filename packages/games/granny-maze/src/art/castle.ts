import type { Rectangle } from '@pocket-arcade/core';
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
  type Sprite,
} from '@pocket-arcade/stage';
import { AIR, CASTLE, MOON, STAR } from '../palette.ts';
import { within, type Landscape } from './landscape.ts';

const HORIZON = 96;
const MOON_RADIUS = 43;
/** From the eaves of the tallest. */
const TOWERS = [
  { x: 0, y: 0, scale: 1 },
  { x: -16, y: 17, scale: 0.8 },
  { x: 14, y: 21, scale: 0.8 },
];

function seas({ mark }: Brush): void {
  mark(
    MOON.sea,
    ellipse(-22, -28, 7, 5),
    ellipse(14, -33, 4, 3),
    ellipse(-37, 0, 3, 5),
    ellipse(10, 2, 11, 9),
    ellipse(-12, 18, 6, 5),
  );
}

function hill({ mark }: Brush): void {
  mark(AIR.high, blob([80, 110], [110, 92], [150, 94], [200, 88], [250, 82], [320, 76], [420, 110]));
}

function keep({ mark }: Brush): void {
  mark(CASTLE.wall, polygon([-19, 25], [19, 25], [19, 70], [-19, 70]));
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
export function castleSprite(area: Rectangle, { moon, castle }: Landscape): Sprite {
  const air = rampOf(AIR);
  const sky = blankSprite(area.width, HORIZON - area.y);
  fillSprite(sky, [0, 0, sky.width, sky.height], (column, row) => {
    const [x, y] = [column + area.x, row + area.y];
    const fromMoon = Math.hypot(x - moon.x, y - moon.y) - MOON_RADIUS * moon.scale;
    if (fromMoon < 0) return MOON.face;
    const glow = Math.max((Math.max(0, y) / HORIZON) ** 2 + ditherAt(x, y) / 16, 0.7 - fromMoon / 34);
    if (glow < 0.5 && grain(x, y) < 0.002) return STAR;
    return shade(air, glow);
  });
  const origin = { x: -area.x, y: -area.y };
  seas(brushOn(sky, CLEAR, within(origin, moon)));
  hill(brushOn(sky, CLEAR, origin));
  keep(brushOn(sky, CLEAR, within(origin, castle)));
  for (const placing of TOWERS) tower(brushOn(sky, CLEAR, within(origin, within(castle, placing))));
  return sky;
}
