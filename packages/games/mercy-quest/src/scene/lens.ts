// The lenses of play, which is close, and of the still pictures.
import { UPRIGHT, even, fitted, type Lens } from '@pocket-arcade/adventure';
import type { Rectangle, Size } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/adventure';
import type { Layout } from '@pocket-arcade/stage';

/** What any other frame shows of the room. */
const CLOSE: Size = { width: 160, height: 120 };

/** The part of a still picture that is always in view. */
export type Framing = Record<'wide' | 'tall', Rectangle>;
const LANDSCAPE: Rectangle = { x: 0, y: 0, width: 128, height: 96 };
export const POSTER: Framing = { wide: LANDSCAPE, tall: { x: 16, y: -30, width: 96, height: 144 } };
export const SUPPER: Framing = { wide: LANDSCAPE, tall: { x: 10, y: -36, width: 108, height: 162 } };

export function stillLens(layout: Layout, { wide, tall }: Framing): Lens {
  return fitted(layout, layout.tall ? tall : wide);
}

export function playLens(layout: Layout): Lens {
  if (!layout.tall) return fitted(layout, { x: 0, y: 0, ...CLOSE });
  const lens = fitted(layout, { x: 0, y: 0, ...UPRIGHT });
  const { width, height } = lens.visible;
  const frame = {
    width: Math.min(even(width + 0.9), SCENE.width),
    height: Math.min(even(height - UPRIGHT.deck), SCENE.height),
  };
  return { ...lens, frame, hasDeck: true, visible: { x: (frame.width - width) / 2, y: 0, width, height } };
}
