// The Bear, close up and facing right. Later shapes lie over earlier ones.
import { blob, ellipse, polygon, stroke, type Brush, type Coat } from '@pocket-arcade/stage';
import { BLUE, BROWN, INK, RED, SILVER, WHITE } from '../../palette.ts';

export const FUR: Coat = [BROWN.dark, BROWN.mid, BROWN.light];
const SHEEN: Coat = [BROWN.light, BROWN.light, BROWN.light];
const CLAW: Coat = [BROWN.pale, WHITE.mid, WHITE.mid];
const KERCHIEF: Coat = [BLUE.dark, BLUE.mid, BLUE.mid];

export function head({ form, patch, mark }: Brush): void {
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
