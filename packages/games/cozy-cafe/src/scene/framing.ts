// How each scene is composed in an upright frame. The view and the targets both go by this.
import type { Point, Rectangle } from '@pocket-arcade/core';
import { DISHES, STEPS, type Scene } from '@pocket-arcade/core/cozy-cafe';

export const TALL: Rectangle = { x: 180, y: -125, width: 600, height: 850 };

/** The corner and the width of the part of each scene that fills `TALL`. */
const CROPS: Record<Scene, Point & { width: number }> = {
  street: { x: 166, y: -140, width: 628 },
  room: { x: 390, y: 6, width: 570 },
  boombox: { x: 145, y: -90, width: 670 },
  books: { x: 440, y: 30, width: 480 },
  gallery: { x: 140, y: -140, width: 680 },
  coffee: { x: 52, y: 64, width: 600 },
  tree: { x: 90, y: -230, width: 760 },
  menu: { x: 220, y: 0, width: 520 },
  keepsake: { x: 180, y: 0, width: 600 },
};

/** A point of a scene is drawn at itself times `scale`, plus `x` and `y`. */
export interface Camera extends Point {
  scale: number;
}

export function cameraOf(scene: Scene, tall: boolean): Camera {
  if (!tall) return { x: 0, y: 0, scale: 1 };
  const crop = CROPS[scene];
  const scale = TALL.width / crop.width;
  return { x: TALL.x - crop.x * scale, y: TALL.y - crop.y * scale, scale };
}

/** Where a part of a scene falls in the picture. */
export function inPicture({ x, y, scale }: Camera, area: Rectangle): Rectangle {
  return {
    x: x + area.x * scale,
    y: y + area.y * scale,
    width: area.width * scale,
    height: area.height * scale,
  };
}

/** The part of a scene that a part of the picture shows. */
export function inScene({ x, y, scale }: Camera, area: Rectangle): Rectangle {
  return inPicture({ x: -x / scale, y: -y / scale, scale: 1 / scale }, area);
}

export function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** One of five places in the row under the thumbs. */
function underThumb(scene: Scene, place: number): Rectangle {
  const size = TALL.width / 5;
  const area = { x: TALL.x + place * size, y: TALL.y + TALL.height - size, width: size, height: size };
  return inScene(cameraOf(scene, true), area);
}

/** The targets that stand somewhere else in an upright frame, and where, in their scene's units. */
export function movedIn(scene: Scene): Partial<Record<string, Rectangle>> {
  const back = underThumb(scene, 0);
  switch (scene) {
    case 'street':
      return {};
    case 'room':
      return {
        cat: { x: 400, y: 610, width: 170, height: 180 },
        card: { x: 590, y: 600, width: 190, height: 190 },
        exit: { x: 800, y: 690, width: 152, height: 110 },
      };
    case 'books':
      return { back, again: underThumb(scene, 4) };
    case 'tree':
      return { back, again: underThumb(scene, 2) };
    case 'gallery':
      return { back, earlier: underThumb(scene, 2), later: underThumb(scene, 3.1) };
    case 'coffee':
      return {
        back,
        pour: { x: 304, y: 530, width: 152, height: 140 },
        serve: { x: 504, y: 550, width: 128, height: 120 },
        ...Object.fromEntries(
          STEPS.map((step, place) => [
            `${step}Step`,
            { x: 56 + 148 * place, y: 700, width: 148, height: 96 },
          ]),
        ),
      };
    case 'menu':
      return {
        back,
        ...Object.fromEntries(
          DISHES.map((dish, row) => [
            `${dish.scene}Dish`,
            { x: 270, y: 112 + 82 * row, width: 420, height: 82 },
          ]),
        ),
      };
    default:
      return { back };
  }
}
