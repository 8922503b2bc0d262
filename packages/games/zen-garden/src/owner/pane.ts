import type { Rectangle } from '@pocket-arcade/core';
import {
  createContext,
  paintPrint,
  releaseContext,
  type Context,
  type Layout,
  type Print,
} from '@pocket-arcade/stage';

const DENSEST = 2;

/**
 * A clear canvas over the picture, for prints from another origin. Drawn in the picture itself, one would keep it
 * from being saved. There is no canvas until one is shown.
 */
export interface Pane {
  clear(): void;
  /** Draws where `under` would. */
  show(under: Context, print: Print, box: Rectangle): void;
  dispose(): void;
}

export function createPane(element: HTMLElement, { width, height, density }: Layout): Pane {
  const scale = Math.min(1, DENSEST / density);
  let pane: Context | undefined;
  return {
    clear() {
      pane?.resetTransform();
      pane?.clearRect(0, 0, width, height);
    },
    show(under, print, box) {
      if (!pane) {
        pane = createContext(Math.round(scale * width), Math.round(scale * height));
        element.append(pane.canvas);
      }
      pane.setTransform(new DOMMatrix().scale(scale).multiply(under.getTransform()));
      // The cover under it must not show round it, or through it.
      pane.fillStyle = under.fillStyle;
      pane.fillRect(box.x, box.y, box.width, box.height);
      paintPrint(pane, print, box);
    },
    dispose() {
      pane?.canvas.remove();
      if (pane) releaseContext(pane);
    },
  };
}
