// How much of the scene fills the frame.
import { clamp, type Point, type Size } from '@pocket-arcade/core';
import { SCENE, roomBounds, type State } from '@pocket-arcade/core/mercy-quest';
import type { Layout } from '@pocket-arcade/stage';

/** For the start and the endings. */
export const PORTRAIT: Size = { width: 128, height: 96 };
/** How far their scenery runs on to either side, to fill a frame that is wider than the scene. */
export const BLEED_PIXELS = 16;
/** For play in a narrow frame, where a whole room would leave the hero very small. */
export const CLOSE: Size = { width: 192, height: 144 };
const NARROW_PIXELS = 480;

export function frameForPlay({ scale, density }: Layout): Size {
  return (scale * SCENE.width) / density < NARROW_PIXELS ? CLOSE : SCENE;
}

export function bleedOf(frame: Size): number {
  return frame === PORTRAIT ? BLEED_PIXELS : 0;
}

/** The layout that makes a frame, painted with its bleed at the scene's top left, as large as the scene. */
export function magnified(layout: Layout, frame: Size): Layout {
  const share = frame.width / SCENE.width;
  const { x, y, width, height } = layout.visible;
  const visible = {
    x: x * share + bleedOf(frame),
    y: y * share,
    width: width * share,
    height: height * share,
  };
  return { ...layout, scale: layout.scale / share, visible };
}

/** Where the frame lies in the scene: round the hero, who is at `focus`, as far as the room allows. */
export function panOf({ options, room }: State, frame: Size, focus: Point): Point {
  const bounds = roomBounds(options.level, room);
  const along = (side: keyof Size, place: number): number => {
    const play = SCENE[side] - frame[side];
    const margin = clamp(SCENE[side] - bounds[side], 0, play) / 2;
    return clamp(place - frame[side] / 2, margin, play - margin);
  };
  return { x: along('width', focus.x), y: along('height', focus.y) };
}
