import type { Point } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import type { Layout } from '@pocket-arcade/stage';
import { MIDDLE, TALL } from './camera.ts';
import { RESIDENTS, createPortrait, type Portrait } from './reef.ts';
import { createScenery, type Scenery } from './scenery.ts';

/** An upright frame's reef is crowded together, and a little smaller. */
const CROWDED = { spread: TALL.width / FIELD.width, size: 0.95 };

/** The sea and the reef, baked for one layout. They fill all that is in view. */
export interface StageSet {
  layout: Layout;
  scenery: Scenery;
  portraits: Portrait[];
  /** Where a place on the reef's plan is in the picture. */
  onReef: (place: Point) => Point;
}

export function createSet(layout: Layout): StageSet {
  const { visible, tall, scale, density } = layout;
  const { spread, size } = tall ? CROWDED : { spread: 1, size: 1 };
  const floor = visible.y + visible.height;
  // A low backdrop keeps the reef and loses the sky.
  const height = Math.max(visible.height, FIELD.height);
  // A phone's finest pixels would triple the memory, for scenery that is no sharper to the eye.
  const fineness = density > 2 ? (1.3 * scale) / density : scale;

  function onReef({ x, y }: Point): Point {
    return { x: MIDDLE.x + (x - MIDDLE.x) * spread, y: floor + (y - FIELD.height) * size };
  }

  return {
    layout,
    onReef,
    scenery: createScenery({ ...visible, y: floor - height, height }, fineness),
    portraits: RESIDENTS.map((resident) =>
      createPortrait({ ...resident, ...onReef(resident), scale: resident.scale * size }, fineness, visible),
    ),
  };
}
