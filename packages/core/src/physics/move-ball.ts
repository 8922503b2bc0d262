import { TOLERANCE, type Ball, type Box, type Contact, type Obstacles, type Path } from './bodies.ts';
import { escape } from './escape.ts';
import { sweepAll } from './sweep.ts';

/**
 * Called at each bounce, with the ball at the point of contact. It may steer or move the ball, take
 * boxes out of the obstacles, and move other balls.
 */
export type HitHandler<Obstacle extends Box> = (box: Obstacle, contact: Contact) => void;

/** Contacts that follow each other within this share of a tick mean that the ball has no room. */
const INSTANT = 1e-3;
/** After so many of them in a row it slides along what it touches, as in a slot of its own width. */
const SLIDES_AFTER = 3;
/** After so many it is being crushed, and gets out of the way. */
const ESCAPES_AFTER = 8;

/** Making these anew would take longer than the rest of a move. There is one for each nested call. */
const spares: { path: Path; contact: Contact }[] = [];

/** Mirrors a velocity that heads into a surface, and says whether it did. */
function bounce(ball: Ball, { normalX, normalY }: Contact): boolean {
  const outward = ball.vx * normalX + ball.vy * normalY;
  if (outward >= 0) return false;
  ball.vx -= 2 * outward * normalX;
  ball.vy -= 2 * outward * normalY;
  return true;
}

/** A box that outruns the ball carries it for the rest of the tick, but adds nothing to its speed. */
function leave(path: Path, ball: Ball, box: Box, { normalX, normalY }: Contact, slides: boolean): void {
  const lag = ((box.vx ?? 0) - ball.vx) * normalX + ((box.vy ?? 0) - ball.vy) * normalY;
  const push = slides || lag > 0 ? lag : 0;
  path.x = ball.x;
  path.y = ball.y;
  path.vx = ball.vx + push * normalX;
  path.vy = ball.vy + push * normalY;
}

/**
 * Moves a ball through one tick, bouncing off boxes at the exact moment of each contact, so that no
 * speed can tunnel. Bounces keep the ball's speed. Boxes touched at the same instant with the same
 * face are one bounce, reported for the one that comes first. Moving the boxes is up to the caller.
 */
export function moveBall<Obstacle extends Box>(
  ball: Ball,
  obstacles: readonly Obstacle[] | Obstacles<Obstacle>,
  onHit?: HitHandler<Obstacle>,
): void {
  const scratch = spares.pop() ?? {
    path: { time: 0, buried: false, x: 0, y: 0, vx: 0, vy: 0, radius: 0 },
    contact: { time: 0, normalX: 0, normalY: 0 },
  };
  const { path, contact } = scratch;
  path.x = ball.x;
  path.y = ball.y;
  path.vx = ball.vx;
  path.vy = ball.vy;
  path.radius = ball.radius;
  path.time = 0;
  path.buried = false;

  let cramped = 0;
  while (cramped < ESCAPES_AFTER) {
    contact.time = 1 + TOLERANCE;
    const box = 'search' in obstacles ? obstacles.search(path, contact) : sweepAll(path, obstacles, contact);
    const until = box && contact.time < 1 ? contact.time : 1;
    const flown = until - path.time;
    ball.x = path.x + path.vx * flown;
    ball.y = path.y + path.vy * flown;
    path.time = until;
    if (!box) break;

    cramped = flown < INSTANT ? cramped + 1 : 0;
    if (bounce(ball, contact) && onHit) {
      onHit(box, { time: until, normalX: contact.normalX, normalY: contact.normalY });
      // The handler may have steered the ball back into the box.
      bounce(ball, contact);
    }
    leave(path, ball, box, contact, cramped >= SLIDES_AFTER);
  }
  if (path.buried || path.time < 1)
    escape(ball, 'search' in obstacles ? obstacles.boxes : obstacles, path.time);
  spares.push(scratch);
}
