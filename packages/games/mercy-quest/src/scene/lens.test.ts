import { startRun } from '@pocket-arcade/core';
import { SCENE, rules } from '@pocket-arcade/core/mercy-quest';
import { expect, test } from 'vitest';
import { frameForPlay, panOf } from './lens.ts';

test('a phone gets a closer view, which keeps the hero in it and stays in the room', () => {
  const frameAt = (cssPixels) => frameForPlay({ scale: (2 * cssPixels) / SCENE.width, density: 2 });
  const { state } = startRun(rules, { seed: 1 });
  const pans = (frame) => [0, 0.5, 1].map((share) => panOf(state, frame, { x: 256 * share, y: 192 * share }));
  expect(frameAt(360)).toEqual({ width: 192, height: 144 });
  expect(pans(frameAt(360))).toEqual([
    { x: 0, y: 0 },
    { x: 32, y: 24 },
    { x: 64, y: 48 },
  ]);
  expect(pans(frameAt(640))).toEqual(Array(3).fill({ x: 0, y: 0 }));
});
