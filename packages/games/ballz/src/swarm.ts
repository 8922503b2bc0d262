import { distance, lerp, type Ball, type Point } from '@pocket-arcade/core';
import { BALL, REST_Y, type State } from '@pocket-arcade/core/ballz';
import type { Context, Theme } from '@pocket-arcade/stage';
import { circle, dip, line } from './art/shapes.ts';

/** With more balls than this, trails would only smear the board. */
const MOST_TRAILS = 90;
/** The share of its way home that a ball which is down goes each tick. */
const GATHERING = 0.22;

interface Track {
  /** Where the ball was at the last four ticks, the latest first. */
  now: Point;
  before: Point;
  earlier: Point;
  earliest: Point;
  seenAt: number;
}

/** Where the balls gather: where the first came down or, until one has, where they left from. */
export function homeOf({ volley, launchX }: State): Point {
  return { x: volley?.landingX ?? launchX, y: REST_Y };
}

/** A comet's tail, as wide as the ball at its head. */
function paintTrail(context: Context, head: Point, tail: Point): void {
  const width = BALL.radius / Math.max(distance(head, tail), BALL.radius);
  const x = (head.y - tail.y) * width;
  const y = (tail.x - head.x) * width;
  line(context, [{ x: head.x + x, y: head.y + y }, { x: head.x - x, y: head.y - y }, tail]);
  context.fill();
}

export interface Swarm {
  tick(state: State): void;
  paint(context: Context, theme: Theme, blend: number): void;
}

/** Draws the balls between ticks, and rolls them home once the rules are done with them. */
export function createSwarm(): Swarm {
  const tracks = new Map<Ball, Track>();
  let ticks = 0;

  function advance(track: Track, x: number, y: number): void {
    track.earliest = track.earlier;
    track.earlier = track.before;
    track.before = track.now;
    track.now = { x, y };
  }

  return {
    tick(state) {
      ticks += 1;
      for (const ball of state.volley?.flying ?? []) {
        let track = tracks.get(ball);
        if (!track) {
          const start = { x: ball.x - ball.vx, y: ball.y - ball.vy };
          tracks.set(
            ball,
            (track = { now: start, before: start, earlier: start, earliest: start, seenAt: 0 }),
          );
        }
        track.seenAt = ticks;
        advance(track, ball.x, ball.y);
      }
      const home = homeOf(state);
      for (const [ball, track] of tracks) {
        const { now, seenAt } = track;
        if (seenAt === ticks) continue;
        if (distance(now, home) < 1) tracks.delete(ball);
        else
          advance(
            track,
            lerp(now.x, home.x, GATHERING),
            ball.y >= REST_Y ? REST_Y : lerp(now.y, home.y, GATHERING),
          );
      }
    },

    paint(context, theme, blend) {
      const between = (from: Point, to: Point): Point => ({
        x: lerp(from.x, to.x, blend),
        y: lerp(from.y, to.y, blend),
      });
      if (tracks.size <= MOST_TRAILS) {
        dip(context, theme.accent, 0.4);
        for (const { now, before, earlier, earliest } of tracks.values())
          paintTrail(context, between(before, now), between(earliest, earlier));
      }
      dip(context, theme.ink);
      for (const { now, before } of tracks.values()) {
        circle(context, between(before, now), BALL.radius);
        context.fill();
      }
    },
  };
}
