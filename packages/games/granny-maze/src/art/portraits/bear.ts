// The Bear, close up and facing right. Later shapes lie over earlier ones.
import { blob, ellipse, polygon, stroke, type Brush, type Coat } from '@pocket-arcade/stage';
import { BLUE, BROWN, INK, PINK, RED, SILVER, WHITE } from '../../palette.ts';

const FUR: Coat = [BROWN.dark, BROWN.mid, BROWN.light];
const SHEEN: Coat = [BROWN.light, BROWN.light, BROWN.light];
const BELLY: Coat = [BROWN.light, BROWN.pale, BROWN.pale];
const CLAW: Coat = [BROWN.pale, WHITE.mid, WHITE.mid];
const KERCHIEF: Coat = [BLUE.dark, BLUE.mid, BLUE.mid];

function head({ form, patch, mark }: Brush): void {
  // Ears.
  form(FUR, ellipse(-25, -23, 11), ellipse(25, -23, 11));
  mark(BROWN.light, ellipse(-25, -23, 5.5), ellipse(25, -23, 5.5));
  // The kerchief and its spots.
  form(KERCHIEF, blob([-27, 17], [27, 17], [22, 31], [5, 43], [5, 43], [-18, 32]));
  mark(WHITE.mid, ellipse(-8, 33, 1.2), ellipse(4, 37, 1.2), ellipse(14, 32, 1.2));
  // The face, and a tuft on top.
  const skull = form(
    FUR,
    blob(
      [0, -27],
      [21, -22],
      [31, -7],
      [37, 8],
      [37, 8],
      [34, 9],
      [36, 15],
      [36, 15],
      [24, 24],
      [0, 29],
      [-24, 24],
      [-36, 15],
      [-36, 15],
      [-34, 9],
      [-37, 8],
      [-37, 8],
      [-31, -7],
      [-21, -22],
    ),
    polygon([-7, -25], [-3, -33], [0, -28], [5, -32], [7, -25]),
  );
  patch(skull, SHEEN, stroke(1.5, [-4, -23], [10, -22], [20, -17]));
  // Muzzle.
  mark(BROWN.light, ellipse(4, 13, 17, 13));
  mark(BROWN.pale, ellipse(5, 12, 16, 12));
  // The nose and its shine.
  mark(INK.outline, blob([-2, 4], [5, 2], [12, 4], [10, 8], [5, 10], [0, 8]), stroke(0.6, [5, 9], [5, 14]));
  mark(SILVER.dark, stroke(0.6, [3, 4], [7, 4]));
}

export function bearSlyFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // The grin, and the rims of the eyes.
  mark(
    INK.outline,
    blob([-6, 13], [-6, 13], [5, 15], [17, 12], [17, 12], [13, 20], [5, 22], [-2, 20]),
    ellipse(-11, -5, 7, 6.6),
    ellipse(18, -5, 6.4, 6.6),
  );
  // Their whites, and two fangs.
  mark(
    WHITE.mid,
    ellipse(-11, -5, 6, 5.6),
    ellipse(18, -5, 5.4, 5.6),
    polygon([-3, 15], [2, 16], [-1, 20]),
    polygon([9, 16], [14, 14], [12, 20]),
  );
  // Tongue.
  mark(RED.mid, ellipse(5.5, 20, 3, 1.5));
  // Pupils.
  mark(INK.outline, ellipse(-8, -3, 3.2, 3.6), ellipse(20.5, -3, 3, 3.6));
  // Lids and brows.
  mark(
    BROWN.mid,
    polygon([-20, -14], [-2, -14], [-2, -7], [-20, -12]),
    polygon([10, -14], [26, -14], [26, -12], [10, -7]),
  );
  mark(
    INK.outline,
    stroke(1.4, [-19, -13], [-11, -11], [-3, -7]),
    stroke(1.4, [25, -13], [18, -11], [11, -7]),
  );
}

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

export function bearShoulders({ form }: Brush): void {
  form(FUR, blob([-30, 8], [-46, 28], [-52, 52], [46, 52], [46, 28], [30, 8]));
}

export function bearPaw({ form }: Brush): void {
  form(FUR, blob([0, -9], [11, -5], [13, 5], [8, 10], [-8, 10], [-13, 5], [-11, -5]));
  form(
    CLAW,
    polygon([-9, 7], [-4, 7], [-6, 15]),
    polygon([-2, 8], [3, 8], [1, 16]),
    polygon([5, 7], [10, 7], [8, 15]),
  );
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
