import type { Point, Rectangle } from '@pocket-arcade/core';
import type { Brick, Material } from '@pocket-arcade/core/three-pigs';
import { createStills, type Pen } from '@pocket-arcade/stage';
import { paintBrick } from '../art/bricks.ts';
import { ROOF_AREA, paintRoof, paintRoom } from '../art/house.ts';
import { paintMeadow } from '../art/meadow.ts';

const BRICK_MARGIN = 3;

export function middleOf({ x, y, width, height }: Brick): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whatever keeps its shape, painted when it is first wanted and copied from then on. */
export interface Scenery {
  backdrop(pen: Pen): void;
  roof(pen: Pen, material: Material): void;
  /** Draws it about the origin. */
  brick(pen: Pen, brick: Brick, material: Material): void;
}

export function createScenery(scale: number, visible: Rectangle): Scenery {
  const show = createStills(scale);
  return {
    backdrop: (pen) =>
      show(pen, 'backdrop', visible, (own) => {
        paintMeadow(own, visible);
        paintRoom(own);
      }),
    roof: (pen, material) => show(pen, 'roof', ROOF_AREA, (own) => paintRoof(own, material), material),
    brick(pen, brick, material) {
      const [width, height] = [brick.width + 2 * BRICK_MARGIN, brick.height + 2 * BRICK_MARGIN];
      const area = { x: -width / 2, y: -height / 2, width, height };
      const look = [material, brick.strength, width, height].join();
      show(pen, `brick ${brick.id}`, area, (own) => paintBrick(own, brick, material), look);
    },
  };
}
