import type { Pen, Theme } from '@pocket-arcade/stage';
import { blink, gazeAt, paintBody, paintEye } from '../art/block.ts';
import { paintText } from '../art/letters.ts';
import { BALL_COLOURS, CREAM, SHADOW, tierOf } from '../palette.ts';
import { MIDDLE, type Scenery } from './scenery.ts';
import { NOSE, TROUPE, paintShow } from './show.ts';

/** The start screen: the seal juggles, under an arch of blocks that each carry one of five `letters`. */
export function paintPoster(pen: Pen, theme: Theme, scenery: Scenery, time: number, letters: string): void {
  const step = scenery.half * 0.38;
  paintShow(pen, scenery, time, 'awake', () => {
    for (let ball = 0; ball < 16; ball++) {
      const angle = ((ball + time / 24) * Math.PI) / 8;
      const x = MIDDLE + 0.82 * scenery.half * Math.cos(angle);
      pen.oval(
        BALL_COLOURS[ball % (BALL_COLOURS.length + 1)] ?? theme.ink,
        x,
        710 + 280 * Math.sin(angle),
        12,
      );
    }
    for (const [index, strength] of TROUPE.entries()) {
      const out = index - 2;
      const place = {
        x: MIDDLE + out * step,
        y: 285 + 0.13 * step * out * out + 5 * Math.sin(time / 18 + index),
      };
      const { face } = tierOf(strength);
      pen.at({ ...place, scale: step / 56, angle: 0.11 * out }, () => {
        paintBody(pen, face);
        for (const x of [-10, 10]) {
          pen.oval(face, x, -26, 10);
          pen.at({ x, y: -26 }, () =>
            paintEye(pen, { mood: blink('awake', time, index), gaze: gazeAt(place, NOSE) }),
          );
        }
        pen.at({ x: 0, y: 2, stretch: 1.25 }, () => {
          paintText(pen, SHADOW, letters.charAt(index), 0, 2, 25);
          paintText(pen, CREAM, letters.charAt(index), 0, 0, 25);
        });
      });
    }
  });
}
