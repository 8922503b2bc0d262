import { lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/core/butterfly-run';
import type { Context, Palette, Sprite } from '@pocket-arcade/stage';
import { LOOP, type Layer } from '../art/loop.ts';
import { ZENITH } from '../art/frame.ts';
import { spread } from './camera.ts';
import { KIT } from './kit.ts';
import { drawIn } from './sets.ts';
import { DAWN, LAMPLIT, MIDNIGHT, MORNING, SMALL_HOURS } from '../palette.ts';

/** The light at each end of a level, and the height of its moon or sun. */
const HOURS: Record<Level, { from: Palette; to: Palette; orbX: number; orbY: [number, number] }> = {
  city: { from: MIDNIGHT, to: SMALL_HOURS, orbX: 34, orbY: [12, 24] },
  forest: { from: DAWN, to: MORNING, orbX: 208, orbY: [62, 4] },
};

/** The share of a level after which the woods open into fields. */
const WOODED_SHARE = 0.55;

export interface Outlook {
  level: Level;
  /** All that is in view. */
  area: Rectangle;
  /** From 0 to 1, as the hours of the level pass. */
  progress: number;
  /** How far the ground has moved, and how far it will, in pixels. */
  travel: number;
  length?: number;
  /** Only the ground moves. */
  flat?: boolean;
  /** How many layers to draw, from the farthest. */
  depth?: number;
  /** Puts the moon or the sun somewhere other than the hour would. */
  orbAt?: Point;
}

function tile(
  layers: readonly Layer[],
  { area, travel, length = Infinity, flat }: Outlook,
  draw: (sprite: Sprite, x: number, y: number) => void,
): void {
  for (const { sprite, later = sprite, top, pace } of layers) {
    const shift = flat && pace < 1 ? 0 : Math.round(travel * pace);
    for (
      let start = Math.floor((shift + area.x) / LOOP) * LOOP;
      start < shift + area.x + area.width;
      start += LOOP
    )
      draw(start > length * pace * WOODED_SHARE ? later : sprite, start - shift, top);
  }
}

export function paintScenery(context: Context, outlook: Outlook): void {
  const { level, area, progress, depth, orbAt } = outlook;
  const { from, to, orbX, orbY } = HOURS[level];
  const { sky, orb, layers } = KIT[level]();

  // The later light is laid thinly over the earlier, so no picture is coloured again during play.
  function draw(sprite: Sprite, x: number, y: number, mirrored?: boolean): void {
    if (progress < 1) drawIn(level)(context, sprite, from, x, y, mirrored);
    context.globalAlpha = progress;
    if (progress > 0) drawIn(level)(context, sprite, to, x, y, mirrored);
    context.globalAlpha = 1;
  }

  spread(area, sky.width, (x, mirrored) => draw(sky, x, ZENITH, mirrored));
  draw(orb, orbAt?.x ?? Math.min(orbX, area.x + area.width - orb.width), orbAt?.y ?? lerp(...orbY, progress));
  tile(layers.slice(0, depth), outlook, draw);
}

/** The layers that are near enough for the butterfly to light, in its colours. The woods are too far. */
export function paintLitScenery(context: Context, outlook: Outlook): void {
  const near = KIT[outlook.level]().layers.slice(outlook.level === 'city' ? -2 : -1);
  tile(near, outlook, (sprite, x, y) => drawIn(outlook.level)(context, sprite, LAMPLIT, x, y));
}
