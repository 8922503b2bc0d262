import { length } from '../math/geometry.ts';
import { TOLERANCE, type Box, type Contact, type Path } from './bodies.ts';

/** A share of a tick that is more than rounding can take from a flight. */
const OVERRUN = 1e-6;

/**
 * Finds the box that a path first runs into before `contact.time`, and overwrites `contact`. Of
 * boxes that are met at the same instant, it is the first in the list.
 */
export function sweepAll<Obstacle extends Box>(
  path: Path,
  boxes: readonly Obstacle[],
  contact: Contact,
): Obstacle | undefined {
  // The path's bounds are a hair narrow, to leave out a box that it has just bounced off, and a
  // hair long, to keep one that it reaches at the last instant.
  const reach = path.radius - TOLERANCE / 2;
  const toX = path.x + path.vx * (contact.time - path.time + OVERRUN);
  const toY = path.y + path.vy * (contact.time - path.time + OVERRUN);
  const left = Math.min(path.x, toX) - reach;
  const right = Math.max(path.x, toX) + reach;
  const top = Math.min(path.y, toY) - reach;
  const bottom = Math.max(path.y, toY) + reach;
  let first: Obstacle | undefined;
  // Counting is measurably faster here than for…of.
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index] as Obstacle;
    // So is one test in place of four, whose outcomes the processor cannot foresee.
    const gapX = Math.max(box.x - right, left - box.x - box.width);
    const gapY = Math.max(box.y - bottom, top - box.y - box.height);
    if ((Math.max(gapX, gapY) <= 0 || box.vx || box.vy) && sweep(path, box, contact)) first = box;
  }
  return first;
}

/**
 * Finds where a path first runs into a box. If that is earlier than `contact.time`, it overwrites
 * `contact` and returns true. A circle that grazes the box or is leaving it makes no contact.
 */
function sweep(path: Path, box: Box, contact: Contact): boolean {
  // From here on the box stands still, with its centre at the origin.
  const boxVx = box.vx ?? 0;
  const boxVy = box.vy ?? 0;
  const halfWidth = box.width / 2;
  const halfHeight = box.height / 2;
  const x = path.x - (box.x + boxVx * path.time + halfWidth);
  const y = path.y - (box.y + boxVy * path.time + halfHeight);
  const vx = path.vx - boxVx;
  const vy = path.vy - boxVy;
  const { radius } = path;

  // The centre touches when it enters the box grown by the radius, whose corners are round.
  const entryX = entryTime(x, vx, halfWidth + radius);
  const entryY = entryTime(y, vy, halfHeight + radius);
  let wait = Math.max(entryX, entryY, 0);
  if (path.time + wait >= contact.time) return false;
  const entersAtX = x + vx * wait;
  const entersAtY = y + vy * wait;
  const pastX = Math.abs(entersAtX) - halfWidth;
  const pastY = Math.abs(entersAtY) - halfHeight;
  const past = Math.max(pastX, pastY);
  if (past > radius + TOLERANCE) return false;
  if (past < radius - TOLERANCE && length(Math.max(pastX, 0), Math.max(pastY, 0)) < radius - TOLERANCE)
    path.buried = true;

  let normalX = 0;
  let normalY = 0;
  if (Math.min(pastX, pastY) > 0) {
    const fromCornerX = x - (entersAtX < 0 ? -halfWidth : halfWidth);
    const fromCornerY = y - (entersAtY < 0 ? -halfHeight : halfHeight);
    wait = cornerTime(fromCornerX, fromCornerY, vx, vy, radius);
    if (path.time + wait >= contact.time) return false;
    const reach = length(fromCornerX + vx * wait, fromCornerY + vy * wait);
    normalX = (fromCornerX + vx * wait) / reach;
    normalY = (fromCornerY + vy * wait) / reach;
  } else if (pastX > pastY) {
    normalX = entersAtX < 0 ? -1 : 1;
  } else {
    normalY = entersAtY < 0 ? -1 : 1;
  }
  if (vx * normalX + vy * normalY > -TOLERANCE) return false;

  contact.time = path.time + wait;
  contact.normalX = normalX;
  contact.normalY = normalY;
  return true;
}

/** When a coordinate comes within `reach` of zero: 0 if it already is, Infinity if never. */
function entryTime(position: number, velocity: number, reach: number): number {
  const gap = Math.abs(position) - reach;
  if (gap <= 0) return 0;
  return position * velocity < 0 ? gap / Math.abs(velocity) : Infinity;
}

/** When a point comes within `radius` of the origin: 0 if it already is, Infinity if never. */
function cornerTime(x: number, y: number, vx: number, vy: number, radius: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return Infinity;
  const speedSquared = vx * vx + vy * vy;
  const miss = x * vy - y * vx;
  const discriminant = radius * radius * speedSquared - miss * miss;
  // A path that only brushes the corner is a miss, or flush tiles would act as a bump.
  if (discriminant <= speedSquared * radius * TOLERANCE) return Infinity;
  return Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared);
}
