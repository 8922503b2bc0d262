// Granny, as the endings pose her.
import { ellipse, stroke, type Brush } from '@pocket-arcade/stage';
import { COMPLEXION, DRESS, head } from '../art/portraits/granny.ts';
import { INK } from '../palette.ts';

export function grannyGladFace(brush: Brush): void {
  const { mark } = brush;
  head(brush);
  // Shut eyes.
  mark(INK.outline, stroke(0.7, [-7, 4], [-4, 1.5], [-1, 4]), stroke(0.7, [8, 4], [11, 1.5], [14, 4]));
}

export function grannyArms({ form }: Brush): void {
  form(DRESS, stroke(4.2, [40, 36], [38, 42], [32, 44]));
  form(COMPLEXION, ellipse(29, 44, 4));
  form(DRESS, stroke(4.6, [-14, 30], [-8, 40], [10, 40]));
  form(COMPLEXION, ellipse(16, 38, 4.6, 4));
}
