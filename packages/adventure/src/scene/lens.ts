// How much of the world fills the frame, and where. The picture is drawn in dots, which a lens enlarges.
import { clamp, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import { SCENE, roomBounds, type State } from '@pocket-arcade/core/adventure';
import type { Layout } from '@pocket-arcade/stage';

/** It shares its middle with the scene, so that the styles can find the stage from there. */
export const TALL: Rectangle = { x: 0, y: -96, width: 256, height: 384 };
/** The least that an upright frame shows, in dots, and how much of it the thumbs take, and speech while it lasts. */
export const UPRIGHT = { width: 128, height: 192, deck: 34, words: 28 } as const;
/** How far an upright frame may look over the top of a room, to keep the hero in the middle of the stage. */
export const HEADROOM = 22;
/** A layout in dots. */
export interface Lens extends Layout {
  /** In play, the window onto the room, whose top left is the origin. */
  frame: Size;
  /** Whether the thumbs have a deck under the frame. */
  hasDeck?: boolean;
}

/** A lens that has all of an area in its middle. */
export function fitted(layout: Layout, area: Rectangle): Lens {
  const scale = Math.min(layout.width / area.width, layout.height / area.height);
  const [width, height] = [layout.width / scale, layout.height / scale];
  const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
  return { ...layout, scale, visible: { x, y, width, height }, frame: area };
}

export function even(dots: number): number {
  return 2 * Math.round(dots / 2);
}

/** In an upright frame the deck rises under speech, by a share of the way, so that words never lie on the room. */
export function makingWay(lens: Lens, share: number): Lens {
  const { frame, visible, hasDeck } = lens;
  const lack = hasDeck ? Math.max(frame.height + UPRIGHT.deck + UPRIGHT.words - visible.height, 0) : 0;
  return { ...lens, frame: { ...frame, height: frame.height - even(lack * share) } };
}

/** Where the frame lies in the scene: round the hero, who is at `focus`, as far as the room allows. */
export function panOf({ options, room }: State, frame: Size, focus: Point, headroom = 0): Point {
  const bounds = roomBounds(options.level, room);
  const along = (side: keyof Size, place: number, spare = 0): number => {
    const play = SCENE[side] - frame[side];
    const margin = clamp(SCENE[side] - bounds[side], 0, play) / 2;
    return clamp(place - (frame[side] + spare) / 2, margin || 0 - spare, play - margin);
  };
  return { x: along('width', focus.x), y: along('height', focus.y, headroom) };
}
