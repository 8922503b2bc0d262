// Large pictures are written as outlines, which weigh far less than grids, and inked here pixel by pixel.
//
// Each line of a drawing is a coat, its inks, and the shapes that it covers, with commas between them.
// A `form` is outlined, and its three inks are shade, body and lit rim. A `patch` colours part of the
// last form in the same way. A `mark` is flat.
// An `oval` is a middle and two radii. A `polygon` joins its points, and a `loop` curves through them,
// with a corner wherever one is given twice. A `line` is a radius, and then the points that it curves through.
import { TURN, distance, lerp, type Point } from '@pocket-arcade/core';
import { fillSprite, type Sprite } from '@pocket-arcade/stage';

/** Where a drawing's origin goes, how large it is, its clockwise tilt in radians, and 1 or -1 to face right or left. */
export type Placing = readonly [x: number, y: number, scale?: number, tilt?: number, facing?: number];

/** A pixel's key is its column and this much for each row. */
const ROW = 1024;
/** Keeps the keys of pixels to the left of a picture in their own row. */
const MARGIN = 256;
const OVAL_POINTS = 32;
const SHADE_PIXELS = 3;

function pointsOf(numbers: number[]): Point[] {
  return numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] ?? 0 }));
}

/** A Catmull-Rom spline, in steps of about half a pixel. */
function curveThrough(points: Point[], closed: boolean): Point[] {
  return points.flatMap((from, index) => {
    const near = (step: number): Point | undefined =>
      points[closed ? (index + step + points.length) % points.length : index + step];
    const [before = from, to = from, after = to] = [near(-1), near(1), near(2)];
    const steps = Math.ceil(2 * distance(from, to));
    return Array.from({ length: steps }, (_, step) => {
      const share = step / steps;
      const along = (axis: keyof Point): number =>
        lerp(from[axis], to[axis], share * share * (3 - 2 * share)) +
        (share * (1 - share) * lerp(to[axis] - before[axis], from[axis] - after[axis], share)) / 2;
      return { x: along('x'), y: along('y') };
    });
  });
}

function coverRow(pixels: Set<number>, y: number, from: number, to: number): void {
  for (let x = Math.ceil(from); x < to; x++) pixels.add(y * ROW + MARGIN + x);
}

function coverPolygon(pixels: Set<number>, points: Point[]): void {
  const crossings = new Map<number, number[]>();
  for (const [index, from] of points.entries()) {
    const to = points.at(index - 1) ?? from;
    for (let y = Math.ceil(Math.min(from.y, to.y)); y < Math.max(from.y, to.y); y++)
      crossings.set(y, [...(crossings.get(y) ?? []), lerp(from.x, to.x, (y - from.y) / (to.y - from.y))]);
  }
  for (const [y, row] of crossings)
    for (const span of pointsOf(row.toSorted((a, b) => a - b))) coverRow(pixels, y, span.x, span.y);
}

function coverShape(pixels: Set<number>, shape: string, placing: Placing): void {
  const [left, top, scale = 1, tilt = 0, facing = 1] = placing;
  const [cos, sin] = [scale * Math.cos(tilt), scale * Math.sin(tilt)];
  const place = ({ x, y }: Point): Point => ({
    x: left + facing * x * cos - y * sin,
    y: top + facing * x * sin + y * cos,
  });
  const [kind, ...words] = shape.trim().split(' ');
  const numbers = words.map(Number);
  if (kind === 'line') {
    const radius = scale * (numbers.shift() ?? 0);
    for (const { x, y } of curveThrough(pointsOf(numbers).map(place), false)) {
      for (let row = Math.ceil(y - radius); row < y + radius; row++) {
        const half = Math.sqrt(radius ** 2 - (row - y) ** 2);
        coverRow(pixels, row, x - half, x + half);
      }
    }
  } else if (kind === 'oval') {
    const [x = 0, y = 0, across = 0, down = across] = numbers;
    const rim = Array.from({ length: OVAL_POINTS }, (_, index) => {
      const angle = (TURN * index) / OVAL_POINTS;
      return place({ x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) });
    });
    coverPolygon(pixels, rim);
  } else {
    const points = pointsOf(numbers).map(place);
    coverPolygon(pixels, kind === 'loop' ? curveThrough(points, true) : points);
  }
}

/** Inks a drawing onto a sprite. It is lit from above, on the side that it faces. */
export function inkDrawing(sprite: Sprite, drawing: string, placing: Placing = [0, 0]): void {
  const toLight = (placing[4] ?? 1) - ROW;
  const put = (key: number, ink?: string): void =>
    fillSprite(sprite, [(key % ROW) - MARGIN, Math.floor(key / ROW), 1, 1], () => ink);
  let form = new Set<number>();
  for (const [, coat, inks = '', shapes = ''] of drawing.matchAll(/(\w+) (\w+) (.+)/g)) {
    const pixels = new Set<number>();
    for (const shape of shapes.split(',')) coverShape(pixels, shape, placing);
    if (coat === 'form') {
      form = pixels;
      for (const key of pixels)
        for (const step of [-1, 1, -ROW, ROW]) if (!pixels.has(key + step)) put(key + step, 'k');
    }
    for (const key of pixels) {
      if (coat === 'mark') put(key, inks);
      else if (form.has(key))
        put(key, inks[form.has(key + toLight) ? Number(form.has(key - SHADE_PIXELS * toLight)) : 2]);
    }
  }
}
