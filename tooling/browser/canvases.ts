import type { CDPSession, Page } from 'playwright';

declare global {
  var canvasBytes: () => number;
}

/** Runs in the page before anything else does. A canvas takes memory from when it has a context. */
export function countCanvases(): void {
  const seen = new WeakSet<object>();
  const canvases: WeakRef<{ width: number; height: number }>[] = [];
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const apply = (method: Function, canvas: HTMLCanvasElement, args: unknown[]): unknown => {
      if (!seen.has(canvas)) canvases.push(new WeakRef(canvas));
      seen.add(canvas);
      return Reflect.apply(method, canvas, args);
    };
    Reflect.set(
      prototype,
      'getContext',
      new Proxy(Reflect.get(prototype, 'getContext') as Function, { apply }),
    );
  }
  globalThis.canvasBytes = () =>
    canvases
      .map((canvas) => canvas.deref())
      .reduce((sum, each) => sum + 4 * (each ? each.width * each.height : 0), 0);
}

/** The megabytes of all the canvases that a page still holds after a garbage collection. */
export async function canvasMegabytes(page: Page, session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  return (await page.evaluate(() => canvasBytes())) / 1e6;
}
