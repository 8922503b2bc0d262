import type { Point } from '@pocket-arcade/core';
import type { Brick, Material } from '@pocket-arcade/core/three-pigs';
import { bakeLater, createStills, type Baked, type Layout, type Pen } from '@pocket-arcade/stage';
import { paintBrick } from '../art/bricks.ts';
import { ROOF_AREA, ROOM_AREA, paintRoof, paintRoom } from '../art/house.ts';
import { paintMeadow } from '../art/meadow.ts';
import { shownBy, type Zoom } from './camera.ts';

/** Flat scenery gains nothing from more pixels than this to a CSS pixel, and a phone's memory is short. */
const DENSEST = 2;
const BRICK_MARGIN = 8;
/** The meadow is too much for one task, so it is baked in this many strips. */
const STRIPS = 5;

export function middleOf({ x, y, width, height }: Brick): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whatever keeps its shape, painted when it is first wanted and copied from then on. */
export interface Scenery {
  backdrop(pen: Pen): void;
  room(pen: Pen): void;
  roof(pen: Pen, material: Material): void;
  /** Draws it about the origin. */
  brick(pen: Pen, brick: Brick, material: Material): void;
  release(): void;
}

/** `zoom` is the pose in which it will be drawn. Only what is then in view is baked. */
export function createScenery(layout: Layout, zoom: Zoom): Scenery {
  const shown = shownBy(zoom, layout.visible);
  const scale = layout.scale * zoom.scale * Math.min(1, DENSEST / layout.density);
  const show = createStills(scale);
  const rows = Math.ceil((shown.height * scale) / STRIPS);
  const strips = Array.from({ length: STRIPS }, (_, strip) => {
    // They overlap, or a seam could show between two.
    const area = { ...shown, y: shown.y + (strip * rows) / scale, height: (rows + 2) / scale };
    return bakeLater(area, scale, (own) => paintMeadow(own, shown, zoom));
  });
  const room = bakeLater(ROOM_AREA, scale, paintRoom);
  const roofs: Partial<Record<Material, Baked>> = {};

  return {
    backdrop({ context }) {
      for (const strip of strips) strip(context);
    },
    room: (pen) => room(pen.context),
    roof: (pen, material) =>
      (roofs[material] ??= bakeLater(ROOF_AREA, scale, (own) => paintRoof(own, material)))(pen.context),
    release() {
      for (const piece of [...strips, room, ...Object.values(roofs)]) piece.release();
    },
    brick(pen, brick, material) {
      const [width, height] = [brick.width + 2 * BRICK_MARGIN, brick.height + 2 * BRICK_MARGIN];
      const area = { x: -width / 2, y: -height / 2, width, height };
      const look = [material, brick.strength, width, height].join();
      show(pen, `brick ${brick.id}`, area, (own) => paintBrick(own, brick, material), look);
    },
  };
}
