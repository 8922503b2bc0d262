import { TURN, distance, lerp, type Ball, type Point } from '@pocket-arcade/core';
import { BALL, REST_Y, type State } from '@pocket-arcade/core/ballz';
import type { Pen } from '@pocket-arcade/stage';

/** A ball and the dots of its trail: how many ticks behind each is, and its radius. */
const COMET = [
  [0, BALL.radius],
  [0.9, 2.8],
  [1.5, 1.6],
] as const;
/** With more balls than this, they have no trails, so that the blocks stand out. */
const MOST_TRAILS = 90;

/** The share of its way home that a ball which is down goes each tick. */
const GATHERING = 0.22;

interface Track {
  /** Where the ball is, and where it was a tick ago. */
  now: Point;
  before: Point;
  seenAt: number;
}

/** Where the balls gather: where the first came down or, until one has, where they left from. */
export function homeOf({ volley, launchX }: State): Point {
  return { x: volley?.landingX ?? launchX, y: REST_Y };
}

export interface Swarm {
  tick(state: State): void;
  paint(pen: Pen, ink: string, blend: number): void;
}

/** Draws the balls between ticks, and rolls them home once the rules are done with them. */
export function createSwarm(): Swarm {
  const tracks = new Map<Ball, Track>();
  let ticks = 0;

  return {
    tick(state) {
      ticks += 1;

      for (const ball of state.volley?.flying ?? []) {
        const now = tracks.get(ball)?.now ?? { x: ball.x - ball.vx, y: ball.y - ball.vy };
        tracks.set(ball, { before: now, now: { x: ball.x, y: ball.y }, seenAt: ticks });
      }
      const home = homeOf(state);
      for (const [ball, track] of tracks) {
        const { now, seenAt } = track;
        if (seenAt === ticks) continue;
        if (distance(now, home) < 1) tracks.delete(ball);
        track.before = now;
        track.now = {
          x: lerp(now.x, home.x, GATHERING),
          y: ball.y >= REST_Y ? REST_Y : lerp(now.y, home.y, GATHERING),
        };
      }
    },

    paint({ context }, ink, blend) {
      const dots = tracks.size > MOST_TRAILS ? COMET.slice(0, 1) : COMET;
      context.fillStyle = ink;
      // Plain arcs are quicker than the pen's ovals, which counts at a thousand balls.
      for (const { now, before } of tracks.values()) {
        for (const [ticksBehind, radius] of dots) {
          const share = blend - ticksBehind;
          context.beginPath();
          context.arc(lerp(before.x, now.x, share), lerp(before.y, now.y, share), radius, 0, TURN);
          context.fill();
        }
      }
    },
  };
}
