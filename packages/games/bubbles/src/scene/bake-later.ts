import type { Rectangle } from '@pocket-arcade/core';
import { bake, createPen, type Baked, type Pen } from '@pocket-arcade/stage';

/** Bakes a drawing when it is first shown, as any one screen needs only some of them. */
export function bakeLater(area: Rectangle, scale: number, paint: (pen: Pen) => void): Baked {
  let baked: Baked | undefined;
  return (context) => {
    baked ??= bake(area, scale, (sheet) => paint(createPen(sheet)));
    baked(context);
  };
}
