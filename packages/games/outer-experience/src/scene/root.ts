// It uses only what the oldest three and fiber in the README export, as a host's build fails on any import that is missing.
import { createRoot, extend, type ReconcilerRoot, type RootState } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { Group, Mesh, SphereGeometry, WebGLRenderer } from 'three';
import { later } from './gpu.ts';

/** The buffer is kept, as a frame in which nothing has changed is not drawn again. */
const ATTRIBUTES: WebGLContextAttributes = {
  alpha: false,
  depth: false,
  antialias: false,
  preserveDrawingBuffer: true,
};

export interface Root {
  canvas: HTMLCanvasElement;
  gl: WebGL2RenderingContext;
  renderer: WebGLRenderer;
  /** Goes on when React has built the scene. */
  build(scene: ReactElement): Promise<RootState>;
}

/** Fiber makes a `THREE.Clock`, whose notice of deprecation the host could do nothing about. */
function createQuietRoot(canvas: HTMLCanvasElement): ReconcilerRoot<HTMLCanvasElement> {
  const { warn } = console;
  console.warn = () => {};
  try {
    return createRoot(canvas);
  } finally {
    console.warn = warn;
  }
}

/** A fiber root that draws only when told to and lasts until `signal` aborts, or null where there is no WebGL 2. */
export async function openRoot(signal: AbortSignal): Promise<Root | null> {
  await later(signal);
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', ATTRIBUTES);
  if (!gl) return null;
  let close = (): void => gl.getExtension('WEBGL_lose_context')?.loseContext();
  signal.addEventListener('abort', () => close());

  await later(signal);
  if (gl.isContextLost()) return null;
  extend({ Group, Mesh, SphereGeometry });
  const renderer = new WebGLRenderer({ canvas, context: gl, depth: false });

  async function build(scene: ReactElement): Promise<RootState> {
    await later(signal);
    const fiber = createQuietRoot(canvas);
    // Given a function, fiber owns the renderer, and frees its context when the root unmounts.
    close = () => fiber.unmount();
    return new Promise<RootState>((onCreated, onFailed) => {
      fiber
        .configure({
          gl: () => renderer,
          frameloop: 'never',
          flat: true,
          dpr: 1,
          size: { width: 1, height: 1, left: 0, top: 0 },
          camera: { near: 0.05, far: 4000 },
          onCreated,
        })
        .then(() => later(signal))
        .then(() => fiber.render(scene))
        .catch(onFailed);
    });
  }

  return { canvas, gl, renderer, build };
}
