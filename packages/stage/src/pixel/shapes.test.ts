import { expect, test } from 'vitest';
import { blob, brushOn, ellipse, fillShape, polygon, stroke } from './shapes.ts';
import { blankSprite, readSprite } from './sprite.ts';

function filled(shape, placing?) {
  const sprite = blankSprite(5, 5);
  fillShape(sprite, shape, () => 'a', placing);
  return sprite;
}

test('a form is outlined and lit, a patch keeps inside it, and neither wraps round the edge', () => {
  const sprite = blankSprite(8, 7);
  const { form, patch } = brushOn(sprite, 'k');
  const slab = form(['a', 'b', 'c'], polygon([-3, 1], [6, 1], [6, 6], [-3, 6]));
  patch(slab, ['x', 'y', 'z'], polygon([4, 0], [9, 0], [9, 9], [4, 9]));
  expect(sprite).toEqual(
    readSprite(`
      kkkkkk..
      cccczzk.
      bbbbyzk.
      aaaaxzk.
      aaaaxzk.
      aaaaxzk.
      kkkkkk..`),
  );
});

test('a shape is mirrored, scaled and tilted about its origin', () => {
  const bar = stroke(0.3, [0, 0], [1, 0]);
  expect(filled(bar, { x: 2, y: 2, scale: 2, tilt: Math.PI / 2, mirrored: true })).toEqual(
    readSprite(`
      ..a..
      ..a..
      ..a..
      .....
      .....`),
  );
});

test('an ellipse is round unless it is given two radii', () => {
  expect(filled(ellipse(2, 2, 2.1))).toEqual(
    readSprite(`
      ..a..
      .aaa.
      aaaaa
      .aaa.
      ..a..`),
  );
});

test('a blob whose points are all given twice has straight sides', () => {
  const corners = [
    [0.5, 0.5],
    [3.5, 0.5],
    [3.5, 3.5],
    [0.5, 3.5],
  ];
  expect(filled(blob(...corners.flatMap((corner) => [corner, corner])))).toEqual(filled(polygon(...corners)));
});
