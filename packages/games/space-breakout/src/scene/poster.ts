import type { Pen } from '@pocket-arcade/stage';
import { paintHero } from '../art/cat.ts';
import { paintCow } from '../art/cow.ts';
import { paintFarm } from '../art/ground.ts';
import { dashed, raised } from '../art/paper.ts';
import { paintBall, paintSpike } from '../art/pieces.ts';
import { paintGlobe } from '../art/space.ts';
import { paintStars } from '../art/stars.ts';
import { paintRustlersShip } from '../art/ufos.ts';
import { AQUA, CREAM, MUSTARD, NAVY, ORANGE, bandColour } from '../palette.ts';

/** The start picture. It reaches past the sheet, to fill a frame of any shape. */
export function paintPoster(pen: Pen, time: number, colour: string): void {
  const bob = 4 * Math.sin(time / 40);
  pen.box(NAVY, -2000, -2000, 5000, 5000);
  // The rings are dark enough for the name to be read on them.
  for (let ring = 4; ring >= 0; ring--) pen.oval(bandColour(7 + ring), 230, 420, 290 + 75 * ring);
  paintStars(pen, time / 8, 0);
  pen.at({ x: 230, y: 420, scale: 2.2 }, () => paintGlobe(pen, MUSTARD, ORANGE));
  pen.faint(0.45, () => pen.fill(AQUA, 'M596 160h68l104 370H490'));
  pen.faint(0.45, () => pen.fill(AQUA, 'M614 160h32l58 370H556'));
  raised(pen, 3, () => {
    pen.at({ x: 380, y: 494 }, () => paintFarm(pen));
    pen.at({ x: 622, y: 300 - 2 * bob, scale: 1.25, angle: bob / 60 - 0.25 }, () => paintCow(pen, time));
    pen.at({ x: 630, y: 156, scale: 2, angle: 0.08 }, () =>
      paintRustlersShip(pen, { time: time + 90, gaze: { x: -0.8, y: 0.6 } }),
    );
    pen.at({ x: 280, y: 394 + bob, scale: 0.8, angle: -0.13 }, () =>
      paintHero(pen, { time, gaze: { x: 0.9, y: -0.4 } }),
    );
    dashed(pen, [0, 16], () => pen.line(CREAM, 6, 'M398 254q22-30 64-42'));
    pen.at({ x: 484, y: 208 + bob, scale: 1.2 }, () => paintBall(pen, colour));
    pen.at({ x: 52, y: 256, scale: 1.1, angle: bob / 30 - 0.2 }, () => paintSpike(pen));
  });
}
