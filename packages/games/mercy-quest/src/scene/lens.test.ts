import { UPRIGHT, makingWay, panOf } from '@pocket-arcade/adventure';
import { startRun } from '@pocket-arcade/core';
import { SCENE, rules } from '@pocket-arcade/core/mercy-quest';
import { expect, test } from 'vitest';
import { playLens } from './lens.ts';

function lensAt(width, height) {
  const scale = Math.min(width / SCENE.width, height / SCENE.height);
  return playLens({ width, height, scale, density: 1, tall: height > width });
}

test('a close view keeps the hero in it and stays in the room', () => {
  const { state } = startRun(rules, { seed: 1 });
  const pans = ({ frame }) =>
    [0, 0.5, 1].map((share) => panOf(state, frame, { x: 256 * share, y: 192 * share }));
  expect(pans(lensAt(360, 270))).toEqual([
    { x: 0, y: 0 },
    { x: 48, y: 36 },
    { x: 96, y: 72 },
  ]);
  expect(pans(lensAt(640, 480))).toEqual(pans(lensAt(360, 270)));
});

test.each([
  [280, 420],
  [360, 540],
  [390, 800],
  [470, 520],
])('an upright frame of %i × %i has the room across its top, and a deck below', (width, height) => {
  const { frame, visible } = lensAt(width, height);
  expect(frame.width).toBeGreaterThanOrEqual(visible.width - 0.1);
  expect(visible.y).toBe(0);
  expect(visible.height - frame.height).toBeGreaterThanOrEqual(UPRIGHT.deck - 1);
  const { frame: underSpeech } = makingWay(lensAt(width, height), 1);
  expect(visible.height - underSpeech.height).toBeGreaterThanOrEqual(UPRIGHT.deck + UPRIGHT.words - 1);
});
