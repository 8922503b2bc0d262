// A town has no thumbs to make room for, so its picture fills the frame.
import { even, type Lens } from '@pocket-arcade/adventure';
import type { Size } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/adventure';
import type { Layout } from '@pocket-arcade/stage';

/** It shows no less than this, in dots. */
const CLOSEST: Size = { width: 128, height: 96 };
/** Where the whole room would be smaller, it shows a part at so many CSS pixels to a dot. */
const LEAST_PIXELS_A_DOT = 2.5;

export function townLens(layout: Layout): Lens {
  const filling = Math.max(
    layout.width / SCENE.width,
    layout.height / SCENE.height,
    LEAST_PIXELS_A_DOT * layout.density,
  );
  const scale = Math.min(filling, layout.width / CLOSEST.width, layout.height / CLOSEST.height);
  const [width, height] = [layout.width / scale, layout.height / scale];
  const frame = {
    width: Math.min(even(width + 0.99), SCENE.width),
    height: Math.min(even(height + 0.99), SCENE.height),
  };
  const visible = { x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height };
  return { ...layout, scale, frame, visible };
}
