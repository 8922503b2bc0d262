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

/** Fits a scene inside an element or, given an area of it to `cover` with, fills the element from that. */
export function layOut(element: HTMLElement, scene: Size, cover?: Rectangle): Layout | null {
  const style = getComputedStyle(element);
  const box = { width: Number.parseFloat(style.width), height: Number.parseFloat(style.height) };
  const density = Math.min(densityOf(element, box), Math.sqrt(MOST_PIXELS / (box.width * box.height)));
  const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
  if (!(width > 0 && height > 0)) return null;
  const area = cover ?? { x: 0, y: 0, ...scene };
  const scale = (cover ? Math.max : Math.min)(width / area.width, height / area.height);
  const view = { width: width / scale, height: height / scale };
  const visible = {
    x: area.x + (area.width - view.width) / 2,
    y: area.y + (area.height - view.height) / 2,
    ...view,
  };
  return { width, height, scale, density, visible };
}
