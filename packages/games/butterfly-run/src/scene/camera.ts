import type { Point, Rectangle } from '@pocket-arcade/core';
import type { Story } from '@pocket-arcade/core/butterfly-run';
import type { Context, Layout, Palette, Sprite } from '@pocket-arcade/stage';
import { DEPTH, SCENE, ZENITH } from '../art/frame.ts';
import { drawIn, type SetName } from './sets.ts';

export const WHOLE_SCENE: Rectangle = { x: 0, y: 0, ...SCENE };

/** How far each picture moves, to bring its subject into an upright frame. */
const TALL_SHIFTS: Record<Story | 'cover' | 'lane', Point> = {
  cover: { x: 26, y: 66 },
  bedroom: { x: -48, y: 14 },
  dawn: { x: 4, y: 14 },
  reunion: { x: 17, y: 16 },
  lane: { x: 14, y: 42 },
};

export function shiftOf(picture: Story | 'cover' | 'lane', isTall: boolean): Point {
  return isTall ? TALL_SHIFTS[picture] : { x: 0, y: 0 };
}

/** All that is in view, in whole pixels, as far up and down as there is scenery. */
export function areaOf({ visible: { x, y, width, height } }: Layout): Rectangle {
  const [left, top] = [Math.floor(x), Math.max(ZENITH, Math.floor(y))];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width) - left,
    height: Math.min(DEPTH, Math.ceil(y + height)) - top,
  };
}

/** Paints a picture moved by `shift`, and tells it which part of itself is then in view. */
export function frame(
  context: Context,
  area: Rectangle,
  shift: Point,
  paint: (seen: Rectangle) => void,
): void {
  context.translate(shift.x, shift.y);
  paint({ ...area, x: area.x - shift.x, y: area.y - shift.y });
  context.translate(-shift.x, -shift.y);
}

/** Repeats a picture across an area. Every other copy is mirrored, so that no seam shows. */
export function spread(area: Rectangle, width: number, draw: (x: number, mirrored: boolean) => void): void {
  for (let copy = Math.floor(area.x / width); copy * width < area.x + area.width; copy++)
    draw(copy * width, copy % 2 !== 0);
}

export function paintAcross(
  context: Context,
  set: SetName,
  area: Rectangle,
  sprite: Sprite,
  palette: Palette,
  top: number = 0,
): void {
  spread(area, sprite.width, (x, mirrored) => drawIn(set)(context, sprite, palette, x, top, mirrored));
}
