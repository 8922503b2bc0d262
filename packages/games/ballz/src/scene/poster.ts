import type { Pen, Theme } from '@pocket-arcade/stage';
import { blink, gazeAt, paintLetterBlock } from '../art/block.ts';
import { BALL_COLOURS } from '../palette.ts';
import { MIDDLE } from './camera.ts';
import type { Scenery } from './scenery.ts';
import { NOSE, TROUPE, paintShow } from './show.ts';

/** The start screen: the seal juggles, under an arch of blocks that each carry one of five `letters`. */
export function paintPoster(pen: Pen, theme: Theme, scenery: Scenery, time: number, letters: string): void {
  const step = scenery.half * 0.38;
  paintShow(pen, scenery, time, 'awake', { ...NOSE, scale: 2.35 }, () => {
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
        y: 252 + 0.7 * step + 0.13 * step * out * out + 5 * Math.sin(time / 18 + index),
      };
      const look = { mood: blink('awake', time, index), gaze: gazeAt(place, NOSE) };
      pen.at({ ...place, scale: step / 56, angle: 0.11 * out }, () =>
        paintLetterBlock(pen, letters.charAt(index), strength, look),
      );
    }
  });
  scenery.fair?.paintCover(pen, time);
}
