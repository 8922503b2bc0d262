// Kitty, as the endings pose him.
import { blob, ellipse, stroke, type Brush } from '@pocket-arcade/stage';
import { FUR, GINGER, CAPE, head, laugh } from '../art/portraits/kitty.ts';
import { INK, PINK } from '../palette.ts';

export function kittyGladFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  laugh(brush);
  // Shut eyes.
  mark(
    INK.outline,
    stroke(0.9, [-12, 2], [-10, -1], [-7, -2], [-4, -1], [-2, 2]),
    stroke(0.9, [9, 2], [11, -1], [13, -2], [16, -1], [18, 2]),
  );
}

export function kittySqueezedFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // Screwed-up eyes and a wobbly mouth.
  mark(
    INK.outline,
    stroke(0.9, [-11, -4], [-3, 0], [-3, 0], [-11, 3]),
    stroke(0.9, [18, -4], [10, 0], [10, 0], [18, 3]),
    stroke(0.6, [-2, 12], [1, 10], [4, 12], [7, 10], [10, 12]),
  );
}

/** Held up in someone's arms, with his neck at the origin. */
export function kittyHeld({ form, patch, mark }: Brush): void {
  const tail = form(FUR, stroke(3, [-6, 26], [-19, 31], [-28, 25], [-28, 15]));
  patch(tail, GINGER, ellipse(-29, 14, 7));
  form(CAPE, blob([-10, -2], [10, -2], [17, 24], [17, 24], [0, 22], [-19, 24], [-19, 24]));
  // The body, the hind legs and their pads.
  form(FUR, ellipse(0, 16, 11, 16), stroke(3.8, [-5, 26], [-7, 37]), stroke(3.8, [6, 26], [10, 35]));
  mark(PINK.mid, ellipse(-7, 38, 1.8), ellipse(10.5, 36, 1.8));
}
