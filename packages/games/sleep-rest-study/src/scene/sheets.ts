import type { Rectangle } from '@pocket-arcade/core';
import { bakeLater, type Baked, type Layers, type Layout, type Pen } from '@pocket-arcade/stage';
import { grain } from '../art/paper.ts';

/** Above this area a sheet is scenery, which a very dense screen gets more coarsely, to save memory. */
const LARGE_AREA = 100_000;
const DENSEST = 2;

/** Drawings on grained paper, each painted once for its name, and afresh when its `look` changes. */
export interface Sheets {
  show(pen: Pen, name: string, area: Rectangle, paint: Layers, look?: string): void;
  /** Gives back the memory of those whose names begin so. They are painted again if they are shown again. */
  release(prefix?: string): void;
}

export function createSheets({ scale, density }: Layout, font: string): Sheets {
  const sheets = new Map<string, { look: string; copy: Baked }>();
  const coarse = density > DENSEST ? (1.8 * scale) / density : scale;
  return {
    show(pen, name, area, paint, look = '') {
      let sheet = sheets.get(name);
      if (sheet?.look !== look) {
        sheet?.copy.release();
        const fineness = area.width * area.height > LARGE_AREA ? coarse : scale;
        sheet = { look, copy: bakeLater(area, fineness, [paint, grain(area)].flat(), font) };
        sheets.set(name, sheet);
      }
      sheet.copy(pen.context);
    },
    release(prefix = '') {
      for (const [name, { copy }] of sheets) if (name.startsWith(prefix)) copy.release();
    },
  };
}
