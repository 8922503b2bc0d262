import type { Rectangle } from '@pocket-arcade/core';
import { bakeLater, type Baked, type Layers, type Layout, type Pen } from '@pocket-arcade/stage';
import { grain } from '../art/paper.ts';

/** Above this area a sheet is scenery. */
const LARGE_AREA = 100_000;
/** To save memory, a screen that is denser than a laptop's gets sheets of these densities. */
const DENSITY = { laptop: 2, large: 1.7, small: 2.1 } as const;

/** Drawings on grained paper, each painted once for its name, and afresh when its `look` changes. */
export interface Sheets {
  show(pen: Pen, name: string, area: Rectangle, paint: Layers, look?: string): void;
  /** Gives back the memory of those whose names begin so. They are painted again if they are shown again. */
  release(prefix?: string): void;
}

function isLarge({ width, height }: Rectangle): boolean {
  return width * height > LARGE_AREA;
}

/** Smoothing a large copy costs five times as much, for steps that are smaller than a CSS pixel. */
export function copyUnsmoothed({ context }: Pen, copy: Baked): void {
  context.imageSmoothingEnabled = false;
  copy(context);
  context.imageSmoothingEnabled = true;
}

export function createSheets({ scale, density }: Layout, font: string): Sheets {
  const sheets = new Map<string, { look: string; copy: Baked }>();

  function scaleFor(area: Rectangle): number {
    if (density <= DENSITY.laptop) return scale;
    return (scale * DENSITY[isLarge(area) ? 'large' : 'small']) / density;
  }

  return {
    show(pen, name, area, paint, look = '') {
      let sheet = sheets.get(name);
      if (sheet?.look !== look) {
        sheet?.copy.release();
        sheet = { look, copy: bakeLater(area, scaleFor(area), [paint, grain(area)].flat(), font) };
        sheets.set(name, sheet);
      }
      if (isLarge(area)) copyUnsmoothed(pen, sheet.copy);
      else sheet.copy(pen.context);
    },
    release(prefix = '') {
      for (const [name, { copy }] of sheets) if (name.startsWith(prefix)) copy.release();
    },
  };
}
