import type { Point, Rectangle } from '@pocket-arcade/core';
import { PAGE, type Brick, type Material } from '@pocket-arcade/core/three-pigs';
import { bake, createPen, type Baked, type Pen } from '@pocket-arcade/stage';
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

export function createScenery(scale: number): Scenery {
  const baked = new Map<string, { look: string; copy: Baked }>();

  /** A thing is painted afresh when its `look` changes. */
  function show(pen: Pen, name: string, look: string, area: Rectangle, paint: (pen: Pen) => void): void {
    let thing = baked.get(name);
    if (thing?.look !== look) {
      thing = { look, copy: bake(area, scale, (context) => paint(createPen(context))) };
      baked.set(name, thing);
    }
    thing.copy(pen.context);
  }

  return {
    backdrop: (pen) =>
      show(pen, 'backdrop', '', { x: 0, y: 0, ...PAGE }, (own) => {
        paintMeadow(own);
        paintRoom(own);
      }),
    roof: (pen, material) => show(pen, 'roof', material, ROOF_AREA, (own) => paintRoof(own, material)),
    brick(pen, brick, material) {
      const [width, height] = [brick.width + 2 * BRICK_MARGIN, brick.height + 2 * BRICK_MARGIN];
      const area = { x: -width / 2, y: -height / 2, width, height };
      const look = [material, brick.strength, width, height].join();
      show(pen, `brick ${brick.id}`, look, area, (own) => paintBrick(own, brick, material));
    },
  };
}
