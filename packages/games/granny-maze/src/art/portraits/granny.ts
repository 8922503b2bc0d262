// Granny, close up and facing right, and her lantern. Later shapes lie over earlier ones.
import { blob, ellipse, polygon, stroke, type Brush, type Coat } from '@pocket-arcade/stage';
import { BROWN, GOLD, INK, PINK, RED, SILVER, SKIN, VIOLET, WHITE } from '../../palette.ts';

const HAIR: Coat = [SILVER.dark, SILVER.mid, WHITE.mid];
const HAIRPIN: Coat = [GOLD.dark, GOLD.dark, GOLD.mid];
export const COMPLEXION: Coat = [SKIN.dark, SKIN.mid, SKIN.mid];
const SHOES: Coat = [BROWN.dark, BROWN.dark, BROWN.mid];
export const DRESS: Coat = [VIOLET.dark, VIOLET.mid, VIOLET.mid];
const APRON: Coat = [WHITE.dark, WHITE.mid, WHITE.mid];
const SHAWL: Coat = [PINK.dark, PINK.mid, PINK.mid];
const BROOCH: Coat = [GOLD.dark, GOLD.mid, GOLD.light];
const HANDLE: Coat = [BROWN.dark, GOLD.dark, GOLD.dark];
const BRASS: Coat = [BROWN.dark, GOLD.dark, GOLD.mid];

export function head({ form, mark }: Brush): void {
  form(HAIRPIN, stroke(0.8, [-18, -19], [9, -32]), ellipse(10, -32, 2));
  // Her bun.
  form(HAIR, ellipse(-4, -23, 10, 9));
  mark(SILVER.dark, stroke(0.6, [-9, -22], [-6, -27], [0, -28]));
  // The rest of her hair, her face and her parting.
  form(HAIR, ellipse(0, -5, 19, 15), ellipse(-16, 2, 6, 7), ellipse(16, 0, 5, 7));
  form(
    COMPLEXION,
    blob(
      [4, -11],
      [4, -11],
      [11, -6],
      [17, -3],
      [18, 7],
      [13, 15],
      [2, 18],
      [-9, 15],
      [-14, 7],
      [-13, -2],
      [-4, -5],
    ),
  );
  mark(SILVER.dark, stroke(0.6, [1, -16], [-7, -12], [-15, -7]), stroke(0.6, [6, -16], [12, -12]));
  // Cheeks.
  mark(PINK.mid, ellipse(-8, 10, 3.4, 2.4), ellipse(14, 10, 2.8, 2.4));
  // Spectacles.
  mark(GOLD.dark, ellipse(-4, 3, 6.4), ellipse(11, 3, 6), stroke(0.6, [-10, 2], [-15, 0]));
  mark(WHITE.mid, ellipse(-4, 3, 5.2), ellipse(11, 3, 4.8));
  // Nose.
  mark(SKIN.dark, ellipse(4, 8, 2.2, 1.8));
  // Mouth.
  mark(RED.dark, blob([-1, 11], [-1, 11], [4, 12], [9, 11], [9, 11], [7, 15], [4, 16], [1, 15]));
  // Earring.
  mark(GOLD.mid, ellipse(-14, 10, 1.8));
}

export function grannyWatchingFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // Eyes and their glints.
  mark(INK.outline, ellipse(-2.5, 3, 2.2, 3), ellipse(12.5, 3, 2.1, 3));
  mark(WHITE.mid, ellipse(-2, 2, 0.8), ellipse(13, 2, 0.8));
}

/** About the middle of her head, as are her arms. */
export function grannyStanding({ form, mark }: Brush): void {
  form(SHOES, ellipse(-7, 76, 7, 3), ellipse(11, 76, 7, 3));
  // The dress and its folds.
  form(
    DRESS,
    blob([-11, 20], [11, 20], [19, 46], [25, 71], [25, 71], [0, 75], [-26, 71], [-26, 71], [-20, 46]),
  );
  mark(VIOLET.dark, stroke(0.6, [-13, 50], [-17, 70]), stroke(0.6, [-7, 58], [-8, 73]));
  // The apron, with a heart on it.
  form(APRON, blob([-3, 38], [-3, 38], [14, 38], [14, 38], [19, 62], [9, 67], [-4, 64]));
  mark(PINK.mid, blob([8, 52], [8, 52], [11, 49], [13, 53], [8, 59], [8, 59], [3, 53], [5, 49]));
  // The shawl and its beads.
  form(
    SHAWL,
    blob([-10, 14], [12, 14], [19, 27], [17, 34], [5, 42], [5, 42], [-10, 38], [-21, 31], [-18, 21]),
  );
  mark(WHITE.mid, ellipse(-16, 31, 1), ellipse(-10, 35, 1), ellipse(-4, 37, 1), ellipse(2, 38, 1));
  form(BROOCH, ellipse(5, 23, 2.4));
}

export function grannyBeckoning({ form }: Brush): void {
  form(DRESS, stroke(4.4, [16, 27], [26, 28], [33, 17]));
  form(COMPLEXION, ellipse(36, 11, 4.4));
}

/** About its flame. */
export function greatLantern({ form, mark }: Brush): void {
  form(HANDLE, stroke(0.7, [-3, -12], [-3, -17], [0, -19], [3, -17], [3, -12]));
  form(
    BRASS,
    polygon([-3, -13], [3, -13], [9, -7], [7, -7], [6, 8], [8, 11], [-8, 11], [-6, 8], [-7, -7], [-9, -7]),
  );
  // The glass, the glow and the flame.
  mark(GOLD.mid, polygon([-5.5, -6], [5.5, -6], [4.5, 8], [-4.5, 8]));
  mark(GOLD.light, ellipse(0, 1.5, 4, 6));
  mark(WHITE.mid, blob([0, -4], [0, -4], [2.5, 3], [0, 6], [-2.5, 3]));
}
