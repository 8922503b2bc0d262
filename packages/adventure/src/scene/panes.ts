// A host's pictures and words are finer than the dots round them. Each is seen through a hole in the dots, so
// whatever is drawn later, such as a passer-by, passes in front.
import type { Rectangle, Size, Types } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/adventure';
import {
  bake,
  drawSprite,
  exhibitsOf,
  type Baked,
  type Context,
  type Exhibits,
  type Sprite,
  type Surface,
} from '@pocket-arcade/stage';
import { FIGURES, PAPER } from '../palette.ts';
import type { Lens } from './lens.ts';

const PRINT_PIXELS = 320;
/** Beside those in view, which are all kept. */
const SPARES_KEPT = 4;

export interface Panes {
  exhibits: Exhibits;
  /** Paints what a pane shows, unless it has been painted lately under that name. */
  bakedOnce: (name: string, size: Size, paint: (context: Context) => void) => Baked;
  /** Where a box is in the lens, wherever the camera has moved the dots, or null if it is out of view. */
  placed: (dots: Context, box: Rectangle) => Rectangle | null;
  /** Cuts a hole in the dots. It is the whole box, unless a `stencil` of that size gives its shape. */
  open: (dots: Context, box: Rectangle, place: Rectangle, baked: Baked, stencil?: Sprite) => void;
  /** Fills the holes of this frame. */
  glaze: (context: Context, isGrey: boolean) => void;
  release: () => void;
}

interface Pane extends Rectangle {
  dots: HTMLCanvasElement;
  baked: Baked;
}

export function createPanes<T extends Types>(surface: Surface<T>, { visible, scale }: Lens): Panes {
  const [left, top] = surface.isBackdrop() ? [0, 0] : [Math.floor(visible.x), Math.floor(visible.y)];
  /** With the one that was used last at the end. */
  const kept = new Map<string, Baked>();
  let panes: Pane[] = [];

  function bakedOnce(name: string, { width, height }: Size, paint: (context: Context) => void): Baked {
    const key = `${width} ${height} ${name}`;
    const baked = kept.get(key) ?? bake({ x: 0, y: 0, width, height }, scale, paint);
    kept.delete(key);
    kept.set(key, baked);
    return baked;
  }

  return {
    exhibits: exhibitsOf(surface, SCENE, PRINT_PIXELS),
    bakedOnce,

    placed(dots, box) {
      const { e, f } = dots.getTransform();
      const [x, y] = [box.x + e, box.y + f];
      const isSeen =
        x + box.width > 0 && y + box.height > 0 && x < dots.canvas.width && y < dots.canvas.height;
      return isSeen ? { ...box, x: x + left, y: y + top } : null;
    },

    open(dots, box, place, baked, stencil) {
      dots.globalCompositeOperation = 'destination-out';
      if (stencil) drawSprite(dots, stencil, FIGURES, box.x, box.y);
      else dots.clearRect(box.x, box.y, box.width, box.height);
      dots.globalCompositeOperation = 'source-over';
      panes.push({ ...place, dots: dots.canvas, baked });
    },

    glaze(context, isGrey) {
      for (const { x, y, width, height, dots, baked } of panes) {
        context.save();
        context.translate(x, y);
        context.fillStyle = PAPER.ink;
        context.fillRect(-0.5, -0.5, width + 1, height + 1);
        baked(context);
        if (isGrey) {
          context.globalCompositeOperation = 'saturation';
          context.fillStyle = PAPER.mat;
          context.fillRect(-0.5, -0.5, width + 1, height + 1);
          context.globalCompositeOperation = 'source-over';
        }
        context.imageSmoothingEnabled = false;
        const size = [width + 2, height + 2] as const;
        context.drawImage(dots, x - left - 1, y - top - 1, ...size, -1, -1, ...size);
        context.restore();
      }
      for (const [name, baked] of kept) {
        if (kept.size <= panes.length + SPARES_KEPT) break;
        kept.delete(name);
        baked.release();
      }
      panes = [];
    },

    release() {
      for (const baked of kept.values()) baked.release();
    },
  };
}
