import { distance, distanceToRectangle, type Point, type Rectangle } from '../math/geometry.ts';
import { TOLERANCE, type Ball, type Box } from './bodies.ts';
import { sweep } from './sweep.ts';

/** How many boxes in a row a ball may be pushed out of while looking for free room. */
const SEARCH_DEPTH = 3;

function atTickEnd(box: Box): Rectangle {
  const { x, y, width, height, vx = 0, vy = 0 } = box;
  return { x: x + vx, y: y + vy, width, height };
}

function freePlaces(from: Point, radius: number, boxes: Rectangle[], depth: number): Point[] {
  const box = boxes.find((each) => distanceToRectangle(from, each) < radius - TOLERANCE);
  if (!box) return [from];
  if (depth === 0) return [];
  return [
    { x: from.x, y: box.y - radius },
    { x: from.x, y: box.y + box.height + radius },
    { x: box.x - radius, y: from.y },
    { x: box.x + box.width + radius, y: from.y },
  ].flatMap((place) => freePlaces(place, radius, boxes, depth - 1));
}

function isBehindWall(ball: Ball, place: Point, boxes: readonly Box[]): boolean {
  const path = { ...ball, vx: place.x - ball.x, vy: place.y - ball.y, time: 0 };
  const contact = { time: 1 - TOLERANCE, normalX: 0, normalY: 0 };
  return boxes.some((box) => !box.vx && !box.vy && sweep(path, box, contact));
}

/**
 * Moves a ball that a paddle has squeezed into a box to the nearest free place. It never passes
 * through a standing box to get there; with no way out it stays where it is.
 */
export function escape(ball: Ball, boxes: readonly Box[]): void {
  const [nearest] = freePlaces(ball, ball.radius, boxes.map(atTickEnd), SEARCH_DEPTH)
    .filter((place) => !isBehindWall(ball, place, boxes))
    .toSorted((a, b) => distance(ball, a) - distance(ball, b));
  if (!nearest) return;
  ball.x = nearest.x;
  ball.y = nearest.y;
}
