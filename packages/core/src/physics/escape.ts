import { distance, distanceToRectangle, type Point, type Rectangle } from '../math/geometry.ts';
import { TOLERANCE, areaCovered, type Ball, type Box } from './bodies.ts';
import { sweepAll } from './sweep.ts';

const MOST_PLACES_TRIED = 256;

function overlaps(place: Point, radius: number, box: Rectangle): boolean {
  return distanceToRectangle(place, box) < radius - TOLERANCE;
}

/** How far a ball gets on a straight way. A wall that it is already in does not stop it. */
function slide(from: Point, vx: number, vy: number, radius: number, walls: readonly Rectangle[]): Point {
  const contact = { time: 1, normalX: 0, normalY: 0 };
  const ahead = walls.filter((wall) => !overlaps(from, radius, wall));
  sweepAll({ time: 0, buried: false, x: from.x, y: from.y, vx, vy, radius }, ahead, contact);
  return { x: from.x + vx * contact.time, y: from.y + vy * contact.time };
}

/** The nearest place clear of `taken` that a ball can reach by stepping out of one box after another. */
function findRoom(ball: Ball, taken: readonly Rectangle[], walls: readonly Rectangle[]): Point | undefined {
  const { radius } = ball;
  const places: Point[] = [ball];
  let nearest: Point | undefined;
  for (const from of places) {
    if (nearest && distance(ball, from) >= distance(ball, nearest)) continue;
    const box = taken.find((each) => overlaps(from, radius, each));
    if (!box) nearest = from;
    if (!box || places.length > MOST_PLACES_TRIED) continue;
    const exits = [
      slide(from, 0, box.y - radius - from.y, radius, walls),
      slide(from, 0, box.y + box.height + radius - from.y, radius, walls),
      slide(from, box.x - radius - from.x, 0, radius, walls),
      slide(from, box.x + box.width + radius - from.x, 0, radius, walls),
    ];
    places.push(...exits.filter((exit) => places.every((place) => distance(place, exit) > TOLERANCE)));
  }
  return nearest;
}

/**
 * Moves a ball that is crushed or buried out of the way of every box for the rest of the tick. It
 * passes through a paddle only when there is no way round, and through a standing box only when it
 * is buried among them. With no room anywhere it stays, and tries again at the next tick.
 */
export function escape(ball: Ball, boxes: readonly Box[], time: number): void {
  const areas = (from: number, until: number): Rectangle[] =>
    boxes.map((box) => areaCovered(box, from, until));
  const standing = boxes.filter((box) => !box.vx && !box.vy);
  const isBuried = standing.some((box) => overlaps(ball, ball.radius, box));
  const { x, y } =
    findRoom(ball, areas(time, 1), areas(time, time)) ??
    findRoom(ball, areas(1, 1), isBuried ? [] : standing) ??
    ball;
  ball.x = x;
  ball.y = y;
}
