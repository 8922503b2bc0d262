import { lerp } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { LOOP } from './art/loop.ts';
import { SCENE } from './frame.ts';
import { KIT } from './kit.ts';
import { DAWN, MIDNIGHT, MORNING, SMALL_HOURS } from './palette.ts';

/** The light at each end of a level, and the height of its moon or sun. */
const HOURS: Record<Level, { from: Palette; to: Palette; orbX: number; orbY: [number, number] }> = {
  city: { from: MIDNIGHT, to: SMALL_HOURS, orbX: 262, orbY: [8, 40] },
  forest: { from: DAWN, to: MORNING, orbX: 208, orbY: [62, 4] },
};

/** The share of a level after which the woods open into fields. */
const WOODED_SHARE = 0.55;

export interface Outlook {
  level: Level;
  /** From 0 to 1, as the hours of the level pass. */
  progress: number;
  /** How far the ground has moved, and how far it will, in pixels. */
  travel: number;
  length?: number;
  /** Only the ground moves. */
  flat?: boolean;
  /** How many layers to draw, from the farthest. */
  depth?: number;
}

export function paintScenery(context: Context, outlook: Outlook): void {
  const { level, progress, travel, length = Infinity, flat, depth } = outlook;
  const { from, to, orbX, orbY } = HOURS[level];
  const { sky, orb, layers } = KIT[level]();

  // The later light is laid thinly over the earlier, so no picture is coloured again during play.
  function draw(sprite: Sprite, x: number, y: number): void {
    if (progress < 1) drawSprite(context, sprite, from, x, y);
    context.globalAlpha = progress;
    if (progress > 0) drawSprite(context, sprite, to, x, y);
    context.globalAlpha = 1;
  }

  draw(sky, 0, 0);
  draw(orb, orbX, lerp(...orbY, progress));
  for (const { sprite, later = sprite, top, pace } of layers.slice(0, depth)) {
    const shift = flat && pace < 1 ? 0 : Math.round(travel * pace);
    for (let start = Math.floor(shift / LOOP) * LOOP; start < shift + SCENE.width; start += LOOP)
      draw(start > length * pace * WOODED_SHARE ? later : sprite, start - shift, top);
  }
}
