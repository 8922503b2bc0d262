import { expect, test } from 'vitest';
import { DOCK_PIXELS, WATERLINE, frameBoard, reframe } from './camera.ts';

function layoutOf(width, height) {
  const scale = Math.min(width / 420, height / 910);
  const view = { width: width / scale, height: height / scale };
  const visible = { x: (420 - view.width) / 2, y: (910 - view.height) / 2, ...view };
  return { width, height, scale, density: 1, visible, tall: false };
}

test.each([
  [960, 693],
  [844, 346],
])('in %i by %i the board takes over seven tenths of the height', (width, height) => {
  expect((540 * frameBoard(layoutOf(width, height)).scale) / height).toBeGreaterThan(0.72);
});

test.each([
  [280, 300],
  [320, 436],
  [360, 596],
  [390, 800],
])('in %i by %i the whole board shows, with room for buttons under the seal', (width, height) => {
  const { visible, scale } = frameBoard(layoutOf(width, height));
  expect(visible.x).toBeLessThan(0);
  expect(height - (WATERLINE - visible.y) * scale).toBeGreaterThan(DOCK_PIXELS - 0.01);
});

test("the picture's corner is the camera's corner", () => {
  const layout = layoutOf(844, 346);
  const camera = frameBoard(layout);
  const corner = ({ visible }) => ({ x: visible.x + visible.width, y: visible.y + visible.height });
  const { x, y } = reframe(corner(layout), layout, camera);
  expect(x).toBeCloseTo(corner(camera).x);
  expect(y).toBeCloseTo(corner(camera).y);
});
