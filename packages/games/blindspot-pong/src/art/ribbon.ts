import type { Context } from '@pocket-arcade/stage';

const STEP = 9;

/** Fills a stripe from `left` to `right`, between the two heights that `edgesAt` gives for each place. */
export function paintRibbon(
  context: Context,
  left: number,
  right: number,
  edgesAt: (x: number) => [number, number],
): void {
  const steps = Math.ceil((right - left) / STEP);
  const returnEdge: [number, number][] = [];
  context.beginPath();
  for (let step = 0; step <= steps; step++) {
    const x = left + ((right - left) * step) / steps;
    const [one, other] = edgesAt(x);
    context.lineTo(x, one);
    returnEdge.unshift([x, other]);
  }
  for (const place of returnEdge) context.lineTo(...place);
  context.fill();
}
