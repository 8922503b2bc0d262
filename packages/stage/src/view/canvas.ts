export type Context = CanvasRenderingContext2D;

export function createContext(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** Gives a canvas's memory back now. Safari counts it against the page until long after it was let go. */
export function releaseContext({ canvas }: Context): void {
  canvas.width = canvas.height = 0;
}
