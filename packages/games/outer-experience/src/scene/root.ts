import { createRoot, extend, flushSync, type ReconcilerRoot } from '@react-three/fiber';
import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  Points,
  SphereGeometry,
  WebGLRenderer,
  getConsoleFunction,
  setConsoleFunction,
} from 'three';

export interface Root {
  canvas: HTMLCanvasElement;
  renderer: WebGLRenderer;
  fiber: ReconcilerRoot<HTMLCanvasElement>;
  close(): void;
}

/** Fiber makes a `THREE.Clock`, whose notice of deprecation the host could do nothing about. */
function createQuietRoot(canvas: HTMLCanvasElement): ReconcilerRoot<HTMLCanvasElement> {
  const before = getConsoleFunction();
  setConsoleFunction(() => {});
  try {
    return createRoot(canvas);
  } finally {
    setConsoleFunction(before);
  }
}

/** A fiber root that draws only when told to, or null where there is no WebGL 2. */
export function openRoot(): Root | null {
  const canvas = document.createElement('canvas');
  // The buffer is kept, as a frame in which nothing has changed is not drawn again.
  const attributes: WebGLContextAttributes = {
    alpha: false,
    depth: false,
    antialias: false,
    preserveDrawingBuffer: true,
  };
  const context = canvas.getContext('webgl2', attributes);
  if (!context) return null;

  extend({ BufferAttribute, BufferGeometry, Group, Mesh, Points, SphereGeometry });
  const renderer = new WebGLRenderer({ canvas, context, depth: false });
  const fiber = createQuietRoot(canvas);
  // Given a function, fiber owns the renderer, and frees its context when the root unmounts.
  void fiber.configure({
    gl: () => renderer,
    frameloop: 'never',
    flat: true,
    dpr: 1,
    size: { width: 1, height: 1, left: 0, top: 0 },
    camera: { near: 0.05, far: 4000 },
  });
  return { canvas, renderer, fiber, close: () => flushSync(() => fiber.unmount()) };
}
