// Kitty, close up and facing right. Later shapes lie over earlier ones.
import { blob, ellipse, polygon, stroke, type Brush, type Coat } from '@pocket-arcade/stage';
import { BLUE, GOLD, INK, PINK, RED, SILVER, WHITE } from '../../palette.ts';

export const FUR: Coat = [WHITE.dark, WHITE.mid, WHITE.mid];
const FAR_FUR: Coat = [SILVER.dark, WHITE.dark, WHITE.dark];
export const GINGER: Coat = [GOLD.dark, INK.ginger, INK.ginger];
const STRIPE: Coat = [GOLD.dark, GOLD.dark, GOLD.dark];
const CROWN: Coat = [GOLD.dark, GOLD.mid, GOLD.light];
export const CAPE: Coat = [RED.dark, RED.mid, RED.mid];

export function head({ form, patch, mark }: Brush): void {
  // Two ears and the face.
  const skull = form(
    FUR,
    blob([-21, 0], [-22, -14], [-20, -26], [-20, -26], [-4, -13]),
    blob([6, -13], [21, -26], [21, -26], [23, -14], [21, 0]),
    blob(
      [0, -16],
      [16, -12],
      [22, -1],
      [26, 6],
      [26, 6],
      [22, 9],
      [15, 15],
      [1, 18],
      [-15, 15],
      [-22, 9],
      [-26, 6],
      [-26, 6],
      [-22, -1],
      [-16, -12],
    ),
  );
  patch(skull, GINGER, ellipse(-17, -13, 16, 17));
  patch(skull, STRIPE, stroke(0.8, [-23, -4], [-17, -3]), stroke(0.8, [-24, 0], [-18, 0]));
  // Inside the ears, and the cheeks.
  mark(
    PINK.mid,
    polygon([-18, -9], [-18, -21], [-10, -14]),
    polygon([13, -14], [20, -21], [20, -9]),
    ellipse(-13, 8, 3.6, 2.2),
    ellipse(18, 8, 3, 2.2),
  );
  // Nose.
  mark(RED.mid, polygon([1, 4], [7, 4], [4, 7.5]));
  form(CROWN, polygon([-8, -14], [-11, -28], [-4, -22], [1, -31], [6, -22], [12, -28], [9, -14]));
  mark(RED.mid, ellipse(1, -19, 2.2, 2.6));
}

export function laugh({ mark }: Brush): void {
  mark(
    INK.outline,
    blob([-1, 9], [-1, 9], [2, 9], [4, 8], [6, 9], [9, 9], [9, 9], [7, 14], [4, 15.5], [1, 14]),
  );
  mark(RED.mid, ellipse(4, 12.6, 2.7, 2.2));
}

export function kittyEagerFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  laugh(brush);
  // Eyes: rims, irises, pupils and glints.
  mark(INK.outline, ellipse(-7, 0, 4.6, 5.6), ellipse(13, 0, 4.2, 5.6));
  mark(BLUE.mid, ellipse(-6.5, 2.4, 3, 2.4), ellipse(13.4, 2.4, 2.7, 2.4));
  mark(INK.outline, ellipse(-6, 0, 2.4, 3), ellipse(14, 0, 2.2, 3));
  mark(WHITE.mid, ellipse(-5.5, -2.5, 1.7), ellipse(14.5, -2.5, 1.7));
}

export function kittyLeaping({ form, patch, mark }: Brush): void {
  const tail = form(FUR, stroke(3.4, [-20, 2], [-34, -1], [-44, -9], [-45, -21]));
  patch(tail, GINGER, ellipse(-46, -22, 8), stroke(2, [-42, 0], [-36, -8]));
  // The far legs.
  form(FAR_FUR, stroke(3.6, [10, 12], [19, 20], [30, 22]), stroke(3.6, [-12, 8], [-19, 19], [-31, 23]));
  // The body and the near legs.
  const body = form(
    FUR,
    ellipse(-2, 4, 22, 11),
    stroke(4, [12, 8], [25, 14], [38, 11]),
    ellipse(39, 10, 5, 4.6),
    ellipse(-15, 6, 11, 10),
    stroke(4, [-18, 10], [-29, 13], [-40, 10]),
    ellipse(-41, 10, 5, 4.6),
  );
  patch(body, GINGER, ellipse(-16, 2, 11, 9));
  // The pad of his hind paw.
  mark(PINK.mid, ellipse(-43, 10, 1.6, 2.2));
  // The cape and its folds.
  form(
    CAPE,
    blob(
      [12, -8],
      [-2, -13],
      [-14, -22],
      [-29, -25],
      [-29, -25],
      [-25, -16],
      [-26, -7],
      [-26, -7],
      [-14, -4],
      [-2, 3],
      [14, 3],
    ),
  );
  mark(RED.dark, stroke(0.6, [2, -5], [-9, -10], [-20, -16]), stroke(0.6, [-2, -1], [-10, -6], [-18, -8]));
  // Its hem of ermine.
  form(FUR, stroke(2.4, [-30, -25], [-26, -16], [-27, -7]));
  mark(INK.outline, ellipse(-28, -21, 0.9), ellipse(-26, -12, 0.9));
}
