import { TURN, createRandom, wrap } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { STARS } from '../palette.ts';

/** `depth` is the share of the climb that a layer scrolls by. */
const STAR_LAYERS = [
  { count: 130, depth: 0.12, width: 1.1, colour: STARS[0] },
  { count: 44, depth: 0.4, width: 1.5, colour: STARS[1] },
  { count: 14, depth: 1, width: 2, colour: STARS[2] },
] as const;

const LONGEST_STREAK = 130;
const PERIOD = FIELD.height + 1.2 * LONGEST_STREAK;
/** How long a near star's streak is, for each unit of speed beyond the first. */
const STREAK_A_SPEED = 9;

export function createStars(): (pen: Pen, altitude: number, speed: number) => void {
  const random = createRandom(3);
  const layers = STAR_LAYERS.map((layer) => ({
    ...layer,
    stars: Array.from({ length: layer.count }, () => ({
      x: random.between(0, FIELD.width),
      y: random.between(0, PERIOD),
      size: random.between(0.55, 1.15),
    })),
  }));
  return ({ context }, altitude, speed) => {
    for (const { stars, depth, width, colour } of layers) {
      const streak = Math.min(Math.max(speed - 1, 0) * STREAK_A_SPEED, LONGEST_STREAK) * depth;
      context.fillStyle = colour;
      context.beginPath();
      for (const { x, y, size } of stars) {
        const head = wrap(y + altitude * depth, PERIOD);
        const radius = (width * size) / 1.6;
        const reach = radius + (streak * size) / 2;
        // A star thins a little as it stretches.
        const girth = radius * (0.55 + (0.45 * radius) / reach);
        context.moveTo(x + girth, head - reach);
        context.ellipse(x, head - reach, girth, reach, 0, 0, TURN);
      }
      context.fill();
    }
  };
}
