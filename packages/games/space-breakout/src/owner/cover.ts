import { type Size, type Work } from '@pocket-arcade/core';
import { createPen, initialsOf, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { paintGlobe } from '../art/space.ts';
import { paintStars } from '../art/stars.ts';
import { PAINT_UFO } from '../art/ufos.ts';
import {
  AQUA,
  CREAM,
  DEEP,
  GREEN,
  LAGOON,
  MUSTARD,
  NAVY,
  ORANGE,
  PINK,
  PLUM,
  RED,
  ROSE,
  TEAL,
} from '../palette.ts';
import { paintSign } from './sign.ts';

const COVER: Size = { width: 300, height: 200 };
/** The sky, its glow, the world and its shaded side. */
const INKS = [
  [NAVY, DEEP, MUSTARD, ORANGE],
  [PLUM, ROSE, AQUA, LAGOON],
  [DEEP, TEAL, PINK, RED],
  [NAVY, PLUM, GREEN, TEAL],
  [RED, ORANGE, CREAM, MUSTARD],
  [TEAL, LAGOON, MUSTARD, RED],
] as const;
const VISITORS = ['scout', 'jelly', 'dart'] as const;

/** A travel poster for a world that bears a work's initials. Its title decides the rest. */
export function paintCover(
  context: Context,
  { title }: Work,
  { width, height }: Size,
  { font }: Theme,
): void {
  const pen = createPen(context);
  const seed = seedOf(title);
  /** One of `count` ways, by another part of the seed for each `place`. */
  const way = (place: number, count: number): number => Math.floor(seed / 7 ** place) % count;
  const [sky, glow, world, shade] = INKS[way(0, INKS.length)] ?? INKS[0];
  const side = way(1, 2) ? 1 : -1;
  const scale = Math.max(width / COVER.width, height / COVER.height);
  pen.box(sky, 0, 0, width, height);
  pen.within(`M0 0h${width}v${height}H0`, () =>
    pen.at({ x: width / 2, y: height / 2, scale }, () => {
      pen.at({ x: -160, y: -110, scale: 0.5 }, () => paintStars(pen, seed, 0));
      pen.at({ x: 34 * side, y: 6 }, () => {
        for (const radius of [128, 100]) pen.faint(0.5, () => pen.oval(glow, 0, 0, radius));
        const hasRing = way(2, 2) === 0;
        pen.at({ x: 0, y: 0, scale: 0.74, angle: side * (0.15 + 0.1 * way(3, 3)) }, () => {
          if (hasRing) pen.ring(CREAM, 9, 0, 22, 156, 40);
          paintGlobe(pen, world, shade, () =>
            pen.line(shade, 12, hasRing ? 'M-100-78q100 24 200 0' : 'M-60-70h50m22 0h20M-70 62h20m22 0h60'),
          );
          if (hasRing) pen.line(CREAM, 9, 'M-156 22a156 40 0 0 0 312 0');
        });
        paintSign(
          pen,
          NAVY,
          initialsOf(title),
          { x: -52, y: -42, width: 100, height: 70 },
          { font, size: 52, least: 20 },
        );
      });
      pen.at({ x: -96 * side, y: -54 + 12 * way(4, 3), scale: 0.72, angle: 0.15 * side, stretch: side }, () =>
        PAINT_UFO[VISITORS[way(5, VISITORS.length)] ?? 'scout'](
          pen,
          { time: 40, gaze: { x: 0.8, y: 0.4 } },
          1,
        ),
      );
    }),
  );
}
