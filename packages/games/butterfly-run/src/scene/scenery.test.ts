import { dirname } from 'node:path';
import { inkAt, onceInSteps, type Sprite } from '@pocket-arcade/stage';
import { inviteGuest } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { LOOP, makeLoop } from '../art/loop.ts';
import { SCENE, UNITS_A_PIXEL } from '../art/frame.ts';
import { KIT } from './kit.ts';

const guest = inviteGuest(dirname(import.meta.dirname));

function changes(left: Sprite, leftX: number, right: Sprite, rightX: number) {
  const rows = Array.from({ length: left.height }, (_, y) => y);
  return rows.filter((y) => inkAt(left, leftX, y) !== inkAt(right, rightX, y)).length;
}

/** Whether the join differs more than nineteen in twenty of the picture's own neighbouring columns. */
function hasSeam(left: Sprite, right: Sprite) {
  const inner = Array.from({ length: LOOP - 1 }, (_, x) => changes(left, x, left, x + 1));
  return changes(left, LOOP - 1, right, 0) > inner.toSorted((a, b) => a - b)[Math.floor(LOOP * 0.95)];
}

test.each(['city', 'forest'] as const)('each of the five layers of the %s ends as it begins', (level) => {
  const { layers } = KIT[level]();
  expect(new Set(layers.map(({ pace }) => pace)).size).toBe(5);
  const seams = layers.map(
    ({ sprite, later = sprite }) =>
      hasSeam(sprite, sprite) || hasSeam(sprite, later) || hasSeam(later, later),
  );
  expect(seams).toEqual([false, false, false, false, false]);
});

test('a slope that does not come round is seen as a seam', () => {
  const slope = onceInSteps(() => makeLoop(40, (x, y) => y > x / 40 && 'a'))();
  expect(hasSeam(slope, slope)).toBe(true);
});

test.each([
  [280, 2.625],
  [333, 1],
  [517, 1.25],
  [777, 1.5],
  [1001, 1],
])('no gap shows where a layer wraps, at %i px and a pixel ratio of %f', async (width, deviceScaleFactor) => {
  await using robot = await guest.visit({ width, deviceScaleFactor });
  await robot.mount({
    startAt: 'city',
    autoStart: true,
    style: { height: Math.round((2 * width) / 3) + 44 },
  });
  for (const { pace, top } of KIT.city().layers) {
    const { lefts, spread } = await robot.page.evaluate(
      (layer) => {
        const drawn = new Set();
        const { prototype } = CanvasRenderingContext2D;
        const drawImage = Reflect.get(prototype, 'drawImage');
        Object.assign(host.state.course, { things: [], length: 1e9 });
        host.state.girl.x = layer.run;
        host.frames(2);
        prototype.drawImage = function (image, ...place) {
          if (this.canvas.width >= layer.bufferWidth && image.width === layer.loop && place[1] === layer.top)
            drawn.add(place[0]);
          drawImage.call(this, image, ...place);
        };
        host.frames(1, 7);
        prototype.drawImage = drawImage;
        // The foot of the road is one colour from end to end.
        const canvas = host.canvas();
        const road = canvas
          .getContext('2d')
          .getImageData(canvas.width * 0.1, canvas.height * 0.992, canvas.width * 0.8, 1);
        const blues = road.data.filter((_, index) => index % 4 === 2);
        return { lefts: [...drawn], spread: Math.max(...blues) - Math.min(...blues) };
      },
      {
        top,
        loop: LOOP,
        bufferWidth: SCENE.width,
        run: ((LOOP - SCENE.width / 2) / pace) * UNITS_A_PIXEL + 1,
      },
    );
    expect(lefts).toEqual([Math.round(lefts[0]), lefts[0] + LOOP]);
    expect(spread).toBe(0);
  }
});
