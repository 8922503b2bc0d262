import { clamp, lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/core/butterfly-run';
import type { Context, Palette, Sprite } from '@pocket-arcade/stage';
import { LOOP, type Layer } from '../art/loop.ts';
import { GROUND_Y, ZENITH } from '../art/frame.ts';
import { spread } from './camera.ts';
import { KIT } from './kit.ts';
import { drawIn } from './sets.ts';
import { DAWN, INK, LAMPLIT, MIDNIGHT, MORNING, SMALL_HOURS } from '../palette.ts';

/** The light at each end of a level, and the height of its moon or sun. */
const HOURS: Record<Level, { from: Palette; to: Palette; orbY: [number, number] }> = {
  city: { from: MIDNIGHT, to: SMALL_HOURS, orbY: [16, 30] },
  forest: { from: DAWN, to: MORNING, orbY: [62, 4] },
};

const ORB_X = 208;
const ORB_ROOM = 92;
const MOST_MOONRISE = 56;
const RIPPLES = 10;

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

/** It hangs ahead of her, and higher in a frame that shows more sky. */
function orbPlaceOf({ level, area, progress }: Outlook): Point {
  return {
    x: Math.min(ORB_X, area.x + area.width - ORB_ROOM),
    y: lerp(...HOURS[level].orbY, progress) + (level === 'city' ? clamp(area.y, -MOST_MOONRISE, 0) : 0),
  };
}

/** The moon in the wet road keeps pace with her, and so marks a place for the thumb. */
export function paintReflection(context: Context, outlook: Outlook, ticks: number): void {
  const middle = orbPlaceOf(outlook).x + (KIT.moon().width >> 1);
  context.fillStyle = MIDNIGHT[INK.sea] ?? '';
  for (let row = 0; row < RIPPLES; row++) {
    const half = Math.round(25 * Math.sin((Math.PI * (row + 0.7)) / (RIPPLES + 0.4)) ** 0.6);
    const sway = Math.round(3 * Math.sin(ticks / 14 + 2.2 * row));
    context.globalAlpha = 0.85 - row / 22;
    context.fillRect(middle - half + sway, GROUND_Y + 24 + 3 * row, 2 * half, 2);
  }
  context.globalAlpha = 1;
}

export function paintScenery(context: Context, outlook: Outlook): void {
  const { level, area, progress, depth, orbAt } = outlook;
  const { from, to } = HOURS[level];
  const { sky, orb, layers } = KIT[level]();

  // The later light is laid thinly over the earlier, so no picture is coloured again during play.
  function draw(sprite: Sprite, x: number, y: number, mirrored?: boolean): void {
    if (progress < 1) drawIn(level)(context, sprite, from, x, y, mirrored);
    context.globalAlpha = progress;
    if (progress > 0) drawIn(level)(context, sprite, to, x, y, mirrored);
    context.globalAlpha = 1;
  }

  spread(area, sky.width, (x, mirrored) => draw(sky, x, Math.min(ZENITH, area.y), mirrored));
  const { x, y } = orbAt ?? orbPlaceOf(outlook);
  draw(orbAt || level === 'forest' ? orb : KIT.moon(), x, y);
  tile(layers.slice(0, depth), outlook, draw);
}

/** The layers that are near enough for the butterfly to light, in its colours. The woods are too far. */
export function paintLitScenery(context: Context, outlook: Outlook): void {
  const near = KIT[outlook.level]().layers.slice(outlook.level === 'city' ? -2 : -1);
  tile(near, outlook, (sprite, x, y) => drawIn(outlook.level)(context, sprite, LAMPLIT, x, y));
}
