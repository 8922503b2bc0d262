// Brushes for figures that are too large for a grid, or that are seen at several sizes and tilts.
import { TURN, distance, lerp, type Point } from '@pocket-arcade/core';
import { fillSprite, type Sprite } from './sprite.ts';

/** Where the origin of some shapes goes in a sprite. */
export interface Placing extends Point {
  scale?: number;
  /** Clockwise, in radians. */
  tilt?: number;
  mirrored?: boolean;
}

type Corner = readonly [x: number, y: number];
type Cover = (x: number, y: number) => void;

/** Calls `cover` with each of its pixels. */
export type Shape = (placing: Placing, cover: Cover) => void;

const ORIGIN = { x: 0, y: 0 };
const ELLIPSE_CORNERS = 32;

function place(corners: readonly Corner[], placing: Placing): Point[] {
  const { x: left, y: top, scale = 1, tilt = 0, mirrored } = placing;
  const [cos, sin] = [scale * Math.cos(tilt), scale * Math.sin(tilt)];
  return corners.map(([aside, y]) => {
    const x = mirrored ? -aside : aside;
    return { x: left + x * cos - y * sin, y: top + x * sin + y * cos };
  });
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

function coverRow(y: number, from: number, to: number, cover: Cover): void {
  for (let x = Math.ceil(from); x < to; x++) cover(x, y);
}

function coverInside(edge: Point[], cover: Cover): void {
  const crossings = new Map<number, number[]>();
  for (const [index, from] of edge.entries()) {
    const to = edge.at(index - 1) ?? from;
    for (let y = Math.ceil(Math.min(from.y, to.y)); y < Math.max(from.y, to.y); y++)
      crossings.set(y, [...(crossings.get(y) ?? []), lerp(from.x, to.x, (y - from.y) / (to.y - from.y))]);
  }
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let index = 0; index < row.length; index += 2)
      coverRow(y, row[index] ?? 0, row[index + 1] ?? 0, cover);
  }
}

export function polygon(...corners: Corner[]): Shape {
  return (placing, cover) => coverInside(place(corners, placing), cover);
}

/** A middle and two radii. Unlike an `oval`, it can be tilted. */
export function ellipse(x: number, y: number, across: number, up: number = across): Shape {
  const rim = Array.from({ length: ELLIPSE_CORNERS }, (_, index): Corner => {
    const angle = (TURN * index) / ELLIPSE_CORNERS;
    return [x + across * Math.cos(angle), y + up * Math.sin(angle)];
  });
  return polygon(...rim);
}

/** Its edge curves through the points, with a corner wherever one is given twice. */
export function blob(...points: Corner[]): Shape {
  return (placing, cover) => coverInside(curveThrough(place(points, placing), true), cover);
}

/** A line with round ends that curves through the points. */
export function stroke(radius: number, ...points: Corner[]): Shape {
  return (placing, cover) => {
    const reach = (placing.scale ?? 1) * radius;
    for (const { x, y } of curveThrough(place(points, placing), false)) {
      for (let row = Math.ceil(y - reach); row < y + reach; row++) {
        const half = Math.sqrt(reach ** 2 - (row - y) ** 2);
        coverRow(row, x - half, x + half, cover);
      }
    }
  };
}

/** Like `fillSprite`, for the pixels of a shape. */
export function fillShape(
  sprite: Sprite,
  shape: Shape,
  choose: (x: number, y: number) => string | false | undefined,
  placing: Placing = ORIGIN,
): void {
  shape(placing, (x, y) => fillSprite(sprite, [x, y, 1, 1], choose));
}

/** The three inks of a rounded surface. */
export type Coat = readonly [shade: string, body: string, litRim: string];

/** What `form` has painted: its ink of a coat at a pixel, and nothing outside it. */
export type Form = (coat: Coat, x: number, y: number) => string | false;

/** Paints shapes over one another, as a cartoon is painted. */
export interface Brush {
  /** Joins shapes into one outlined mass, lit from above on the side that it faces. */
  form: (coat: Coat, ...shapes: Shape[]) => Form;
  /** Gives part of a form another coat, in the same light. */
  patch: (on: Form, coat: Coat, ...shapes: Shape[]) => void;
  /** One flat ink, with no outline. */
  mark: (ink: string, ...shapes: Shape[]) => void;
}

const SHADE_PIXELS = 3;
/** A pixel's key is its column and this much for each row, which is more than any form is wide. */
const ROW_STRIDE = 4096;

/** A brush for a figure that is drawn about its own origin, facing right. */
export function brushOn(sprite: Sprite, edge: string, placing: Placing = ORIGIN): Brush {
  const toLight = (placing.mirrored ? -1 : 1) - ROW_STRIDE;
  const patch: Brush['patch'] = (on, coat, ...shapes) => {
    for (const shape of shapes) fillShape(sprite, shape, (x, y) => on(coat, x, y), placing);
  };
  return {
    patch,
    form(coat, ...shapes) {
      // Pixels beyond the sprite count too, so that a form that is cut off has no rim there.
      const pixels = new Set<number>();
      for (const shape of shapes) {
        shape(placing, (x, y) => {
          const key = y * ROW_STRIDE + x;
          if (pixels.has(key)) return;
          pixels.add(key);
          fillSprite(sprite, [x - 1, y, 3, 1], () => edge);
          fillSprite(sprite, [x, y - 1, 1, 3], () => edge);
        });
      }
      const form: Form = ([shade, body, litRim], x, y) => {
        const has = (steps: number): boolean => pixels.has(y * ROW_STRIDE + x + steps * toLight);
        return has(0) && (!has(1) ? litRim : has(-SHADE_PIXELS) ? body : shade);
      };
      patch(form, coat, ...shapes);
      return form;
    },
    mark(ink, ...shapes) {
      for (const shape of shapes) fillShape(sprite, shape, () => ink, placing);
    },
  };
}
