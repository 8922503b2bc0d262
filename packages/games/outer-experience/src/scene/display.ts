import { createContext, releaseContext } from '@pocket-arcade/stage';
import { isEmulated } from './gpu.ts';
import type { Root } from './root.ts';

/** The canvas that is in the page. */
export interface Display {
  canvas: HTMLCanvasElement;
  /** Whether it shows a picture only on `update`, which waits for the GPU to finish it. */
  isCopy: boolean;
  update(): void;
}

/**
 * With an emulated GPU the browser stops the page in each frame until a WebGL canvas in it is drawn. There the
 * scene is drawn out of sight, and each finished picture is copied. A real GPU is spared the copy and its delay.
 */
export function createDisplay({ canvas, gl }: Root, signal: AbortSignal): Display {
  if (!isEmulated(gl)) return { canvas, isCopy: false, update() {} };
  const copy = createContext(1, 1);
  signal.addEventListener('abort', () => releaseContext(copy));
  return {
    canvas: copy.canvas,
    isCopy: true,
    update() {
      const { width, height } = canvas;
      if (copy.canvas.width !== width || copy.canvas.height !== height)
        Object.assign(copy.canvas, { width, height });
      copy.globalCompositeOperation = 'copy';
      copy.drawImage(canvas, 0, 0);
    },
  };
}
