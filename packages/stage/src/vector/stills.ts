import type { Rectangle } from '@pocket-arcade/core';
import { bake, type Baked } from '../view/bake.ts';
import type { Context } from '../view/canvas.ts';
import { createPen, type Pen } from './pen.ts';

export type Drawing = (pen: Pen) => void;
/** One drawing or, for a dear picture, several from the back to the front. */
export type Layers = Drawing | readonly Drawing[];

/** Like `bake`, for a drawing that takes a pen. */
export function bakeLater(area: Rectangle, scale: number, paint: Layers, font?: string): Baked {
  return bake(
    area,
    scale,
    ...[paint].flat().map((layer) => (sheet: Context) => layer(createPen(sheet, font))),
  );
}

/** Draws something that keeps its shape. It is painted once for its name, and afresh when its `look` changes. */
export type Stills = (pen: Pen, name: string, area: Rectangle, paint: Layers, look?: string) => void;

export function createStills(scale: number, font?: string): Stills {
  const stills = new Map<string, { look: string; copy: Baked }>();
  return (pen, name, area, paint, look = '') => {
    const known = stills.get(name);
    const still = known?.look === look ? known : { look, copy: bakeLater(area, scale, paint, font) };
    if (still !== known) known?.copy.release();
    stills.set(name, still);
    still.copy(pen.context);
  };
}
