// The Bear, as the endings pose him.
import { blob, ellipse, stroke, type Brush, type Coat } from '@pocket-arcade/stage';
import { FUR, head } from '../art/portraits/bear.ts';
import { BLUE, BROWN, INK, PINK, RED, WHITE } from '../palette.ts';

const BELLY: Coat = [BROWN.light, BROWN.pale, BROWN.pale];

export function bearGladFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // The laugh, and shut eyes.
  mark(
    INK.outline,
    blob([-5, 13], [-5, 13], [5, 14], [15, 13], [15, 13], [12, 20], [5, 23], [-2, 20]),
    stroke(1.1, [-17, -3], [-15, -7], [-11, -8], [-7, -7], [-5, -3]),
    stroke(1.1, [12, -3], [14, -7], [18, -8], [22, -7], [24, -3]),
  );
  // Tongue.
  mark(RED.mid, ellipse(5, 19.5, 4.6, 2.6));
  // Cheeks.
  mark(PINK.mid, ellipse(-20, 5, 5, 3), ellipse(27, 5, 4, 3));
}

export function bearGlumFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // Mouth, eyes and brows.
  mark(
    INK.outline,
    stroke(0.7, [-2, 19], [5, 15], [12, 19]),
    ellipse(-10, -4, 4.4, 5),
    ellipse(18, -4, 4.2, 5),
    stroke(1.1, [-18, -10], [-11, -12], [-6, -16]),
    stroke(1.1, [25, -10], [19, -12], [14, -16]),
  );
  // Glints.
  mark(WHITE.mid, ellipse(-9, -6, 1.7), ellipse(19, -6, 1.7));
  // A tear.
  mark(BLUE.mid, blob([-14, 2], [-14, 2], [-11, 9], [-14, 11], [-17, 9]));
}

/** About the middle of his head, as are his arms. */
export function bearSitting({ form, patch, mark }: Brush): void {
  const body = form(
    FUR,
    blob([-26, 12], [-40, 42], [-42, 72], [-24, 88], [24, 88], [42, 72], [40, 42], [26, 12]),
  );
  patch(body, BELLY, ellipse(0, 64, 25, 22));
  // The feet and their pads.
  form(FUR, ellipse(-37, 78, 13, 15), ellipse(38, 78, 13, 15));
  mark(
    BROWN.pale,
    ellipse(-37, 83, 7, 6),
    ellipse(-44, 73, 2.4),
    ellipse(-37, 70, 2.4),
    ellipse(-30, 73, 2.4),
    ellipse(38, 83, 7, 6),
    ellipse(31, 73, 2.4),
    ellipse(38, 70, 2.4),
    ellipse(45, 73, 2.4),
  );
}

export function bearArms({ form, mark }: Brush): void {
  form(FUR, stroke(8, [36, 34], [42, 48], [34, 59], [24, 60]));
  form(FUR, stroke(8.5, [-32, 32], [-30, 49], [-14, 58], [4, 58]));
  // Fingers.
  mark(INK.outline, stroke(0.5, [7, 55], [12, 55]), stroke(0.5, [7, 60], [12, 60]));
}
