import type { Rectangle, Size } from '@pocket-arcade/core';
import type { Layout } from './view.ts';

/** About a laptop's full screen. A larger picture is drawn at this size, and stretched. */
const MOST_PIXELS = 2_500_000;

/** Device pixels to one of an element's own CSS pixels, under whatever zooms or enlarges it. */
function densityOf(element: HTMLElement, { width, height }: Size): number {
  const box = element.getBoundingClientRect();
  const enlargement = Math.min(box.width / width, box.height / height);
  // What is shrunk is usually on its way in, and will not be measured again when it has grown.
  return devicePixelRatio * (enlargement > 1.01 ? enlargement : 1);
}

/** A title's shapes, and whether its backdrop is wanted. */
export interface Framing {
  size: Size;
  tall?: Rectangle;
  backdrop?: Rectangle;
  isBackdrop: boolean;
}

/** Whether a box shows a title's tall area better than its scene: it is nearer to that shape. */
function suitsTall(box: Size, scene: Size, tall: Size): boolean {
  return (box.width / box.height) ** 2 < (scene.width / scene.height) * (tall.width / tall.height);
}

/** Fits a title's scene or its tall area inside an element, or fills the element from its backdrop. */
export function layOut(element: HTMLElement, { size, isBackdrop, ...areas }: Framing): Layout | null {
  const style = getComputedStyle(element);
  const box = { width: Number.parseFloat(style.width), height: Number.parseFloat(style.height) };
  const density = Math.min(densityOf(element, box), Math.sqrt(MOST_PIXELS / (box.width * box.height)));
  const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
  if (!(width > 0 && height > 0)) return null;
  const tall = !isBackdrop && areas.tall !== undefined && suitsTall(box, size, areas.tall);
  const area = (isBackdrop ? areas.backdrop : tall ? areas.tall : undefined) ?? { x: 0, y: 0, ...size };
  const scale = (isBackdrop ? Math.max : Math.min)(width / area.width, height / area.height);
  const view = { width: width / scale, height: height / scale };
  const visible = {
    x: area.x + (area.width - view.width) / 2,
    y: area.y + (area.height - view.height) / 2,
    ...view,
  };
  return { width, height, scale, density, visible, tall };
}

/** Lays an element exactly over the scene, wherever in the picture that is. */
export function placeScene({ style }: HTMLElement, scene: Size, { visible }: Layout): void {
  style.left = `${(-100 * visible.x) / visible.width}%`;
  style.top = `${(-100 * visible.y) / visible.height}%`;
  style.width = `${(100 * scene.width) / visible.width}%`;
  style.height = `${(100 * scene.height) / visible.height}%`;
}
