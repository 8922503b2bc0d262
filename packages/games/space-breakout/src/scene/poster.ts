import type { Point } from '@pocket-arcade/core';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { paintHero } from '../art/cat.ts';
import { paintCow } from '../art/cow.ts';
import { paintFarm, paintFurrows } from '../art/ground.ts';
import { dashed, raised } from '../art/paper.ts';
import { paintBall, paintSpike } from '../art/pieces.ts';
import { paintGlobe, paintMoon, paintRingedPlanet } from '../art/space.ts';
import { paintStarfield } from '../art/stars.ts';
import { paintRustlersShip } from '../art/ufos.ts';
import type { Gallery } from '../owner/gallery.ts';
import { AQUA, CREAM, MUSTARD, NAVY, ORANGE, bandColour } from '../palette.ts';
import type { Frame } from './frame.ts';

interface Composition {
  sun: Pose;
  hero: Pose;
  /** The rustler, with its beam and whoever is caught in it. */
  beam: Pose;
  ball: Point;
  spike: Point;
  horizon: number;
}

const WIDE: Composition = {
  sun: { x: 230, y: 420, scale: 2.2 },
  hero: { x: 280, y: 394, scale: 0.8 },
  beam: { x: 630, y: 156 },
  ball: { x: 484, y: 208 },
  spike: { x: 52, y: 256 },
  horizon: 494,
};
const UPRIGHT: Composition = {
  sun: { x: 220, y: 450, scale: 2.7 },
  hero: { x: 250, y: 470, scale: 0.98 },
  beam: { x: 604, y: 190, scale: 1.16 },
  ball: { x: 420, y: 170 },
  spike: { x: 76, y: 170 },
  horizon: 640,
};

/** The start picture. It reaches past the sheet, to fill a frame of any shape. */
export function paintPoster(pen: Pen, frame: Frame, time: number, colour: string, gallery?: Gallery): void {
  const { sun, hero, beam, ball, spike, horizon } = frame.tall ? UPRIGHT : WIDE;
  const bob = 4 * Math.sin(time / 40);
  pen.box(NAVY, -2000, -2000, 5000, 5000);
  // The rings are dark enough for the name to be read on them.
  for (let ring = 5; ring >= 0; ring--)
    pen.oval(bandColour(7 + ring), sun.x, sun.y, frame.zoom * (290 + 75 * ring));
  paintStarfield(pen, frame.visible, time / 8);
  // These are outside the sheet, for a frame that is wider or taller.
  pen.at({ x: -190, y: 170, scale: 0.75, angle: -0.3 }, () => paintRingedPlanet(pen));
  pen.at({ x: 950, y: 220, scale: 0.7 }, () => paintMoon(pen));
  pen.at({ x: 570, y: -362, scale: 0.7, angle: 0.25 }, () => paintRingedPlanet(pen));
  pen.at(sun, () => paintGlobe(pen, MUSTARD, ORANGE));
  pen.at(beam, () =>
    pen.faint(0.45, () => {
      pen.fill(AQUA, 'M-34 4h68l118 420h-304');
      pen.fill(AQUA, 'M-16 4h32l66 420H-82');
    }),
  );
  pen.box(NAVY, -2000, horizon + 60, 5000, 2000);

  raised(pen, 3, () => {
    pen.at({ x: 380, y: horizon }, () => paintFarm(pen));
    pen.at(beam, () => {
      if (gallery) gallery.paintCaptive(pen, time);
      else
        pen.at({ x: -8, y: 144 - 2 * bob, scale: 1.25, angle: bob / 60 - 0.25 }, () => paintCow(pen, time));
      pen.at({ x: 0, y: 0, scale: 2, angle: 0.08 }, () =>
        paintRustlersShip(pen, { time: time + 90, gaze: { x: -0.8, y: 0.6 } }),
      );
    });
    pen.at({ ...hero, y: hero.y + bob, angle: -0.13 }, () =>
      paintHero(pen, { time, gaze: { x: 0.9, y: -0.4 } }),
    );
    pen.at({ ...ball, y: ball.y + bob, scale: 1.2 * frame.zoom, angle: frame.tall ? -0.7 : 0 }, () => {
      dashed(pen, [0, 13], () => pen.line(CREAM, 5, 'M-72 38q18-25 54-35'));
      paintBall(pen, colour);
    });
    pen.at({ ...spike, scale: 1.1 * frame.zoom, angle: bob / 30 - 0.2 }, () => paintSpike(pen));
  });
  if (frame.tall) pen.at({ x: 380, y: horizon + 230 }, () => paintFurrows(pen));
  pen.at({ x: 0, y: horizon }, () => gallery?.paintBilling(pen, frame));
}
