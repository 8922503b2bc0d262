import { TOLERANCE, type Ball, type Box, type Contact } from './bodies.ts';
import { escape } from './escape.ts';
import { sweep, type Path } from './sweep.ts';

/** Called at each bounce, with the ball at the point of contact. It may steer the ball. */
export type HitHandler<Obstacle extends Box> = (box: Obstacle, contact: Contact) => void;

/** A wedged ball would bounce without end. After this many it rests until the next tick. */
const MOST_CONTACTS_A_TICK = 64;

/** Mirrors a velocity that heads into a surface, and says whether it did. */
function bounce(ball: Ball, { normalX, normalY }: Contact): boolean {
  const outward = ball.vx * normalX + ball.vy * normalY;
  if (outward >= 0) return false;
  ball.vx -= 2 * outward * normalX;
  ball.vy -= 2 * outward * normalY;
  return true;
}

/** A box that outruns the ball carries it for the rest of the tick, but adds nothing to its speed. */
function leave(path: Path, ball: Ball, box: Box, { normalX, normalY }: Contact): void {
  const lag = ((box.vx ?? 0) - ball.vx) * normalX + ((box.vy ?? 0) - ball.vy) * normalY;
  path.vx = ball.vx + Math.max(lag, 0) * normalX;
  path.vy = ball.vy + Math.max(lag, 0) * normalY;
}

/**
 * Moves a ball through one tick, bouncing off boxes at the exact moment of each contact, so that no
 * speed can tunnel. Bounces keep the ball's speed. Boxes touched at the same instant with the same
 * face are one bounce, reported for the one that comes first. Moving the boxes is up to the caller.
 */
export function moveBall<Obstacle extends Box>(
  ball: Ball,
  obstacles: readonly Obstacle[],
  onHit?: HitHandler<Obstacle>,
): void {
  const path = { x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy, radius: ball.radius, time: 0 };
  let pushed = false;
  for (let contacts = 0; contacts < MOST_CONTACTS_A_TICK; contacts++) {
    const contact = { time: 1 + TOLERANCE, normalX: 0, normalY: 0 };
    let touched: Obstacle | undefined;
    for (const box of obstacles) if (sweep(path, box, contact)) touched = box;

    const until = Math.min(contact.time, 1);
    ball.x = path.x += path.vx * (until - path.time);
    ball.y = path.y += path.vy * (until - path.time);
    path.time = until;
    if (!touched) break;

    if (touched.vx || touched.vy) pushed = true;
    if (bounce(ball, contact) && onHit) {
      onHit(touched, contact);
      // The handler may have steered the ball back into the box.
      bounce(ball, contact);
    }
    leave(path, ball, touched, contact);
  }
  if (pushed) escape(ball, obstacles);
}
