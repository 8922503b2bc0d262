import { readSprite } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { layOn } from './mosaic.ts';

const PALETTE = { r: '#ff0000', b: '#0000ff', s: '#0000ff80' };

function laid(...layers: [grid: string, x: number][]): number[][] {
  const data = new Uint8ClampedArray(16);
  const lay = layOn({ width: 2, height: 2, data, colorSpace: 'srgb' });
  for (const [grid, x] of layers) lay(readSprite(grid), PALETTE, x, 0);
  return [0, 4, 8].map((start) => [...data.subarray(start, start + 4)]);
}

test('a sprite is cut off at the edges, and what is under a clear pixel stays', () => {
  expect(laid(['rr', 0], ['b.bb', -1])).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ]);
});

test('a translucent ink mixes with what is under it, and stays translucent over nothing', () => {
  expect(laid(['r', 0], ['ss', 0]).slice(0, 2)).toEqual([
    [127, 0, 128, 255],
    [0, 0, 255, 128],
  ]);
});
