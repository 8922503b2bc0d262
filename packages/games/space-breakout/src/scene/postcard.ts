import type { Pen } from '@pocket-arcade/stage';
import { paintCat, paintHero } from '../art/cat.ts';
import { paintCow } from '../art/cow.ts';
import { dashed, paintBorder, raised, starPath } from '../art/paper.ts';
import { paintStars } from '../art/stars.ts';
import { CREAM, DEEP, PINK, RED, TEAL } from '../palette.ts';
import { paintScenery, type Lookout } from './scenery.ts';

/** The postcard, and its picture. The screen's styles put words at the same places. */
const CARD = { x: 20, y: 18, width: 720, height: 446 } as const;
const PICTURE = 'M24 24h464v398H24';

/** The ending: a postcard from as high as the climb got, with the cow safely aboard. */
export function paintPostcard(pen: Pen, lookout: Lookout, colour: string): void {
  const { time } = lookout;
  const mood = { time, gaze: { x: 0, y: 0 } };
  pen.box(DEEP, -2000, -2000, 5000, 5000);
  paintStars(pen, 0, 0);
  pen.at(CARD, () => {
    raised(pen, 6, () => {
      pen.at({ x: 2, y: 14, angle: -0.035 }, () => pen.box(PINK, 0, 0, CARD.width, CARD.height));
      pen.box(CREAM, 0, 0, CARD.width, CARD.height);
    });
    paintBorder(pen, CARD.width, CARD.height, colour, true);
    pen.within(PICTURE, () => {
      pen.at({ x: -18, y: 24, scale: 0.725 }, () => paintScenery(pen, lookout));
      raised(pen, 2, () =>
        pen.at({ x: 300, y: 345 + 3 * Math.sin(time / 40), scale: 0.72, angle: -0.16 }, () => {
          paintHero(pen, mood);
          pen.at({ x: -178, y: -116, scale: 1.15 }, () => paintCow(pen, time / 3));
        }),
      );
    });
    pen.at({ x: 655, y: 72, angle: 0.06 }, () => {
      pen.box(RED, -38, -44, 76, 88);
      dashed(pen, [0, 11], () => pen.line(CREAM, 6, 'M-38-44h77v88h-77z'));
      pen.at({ x: 0, y: 0, scale: 0.28 }, () => paintCat(pen, mood));
    });
    pen.ring(TEAL, 2, 596, 78, 28);
    pen.at({ x: 596, y: 78, scale: 19, angle: 0.4 }, () => pen.fill(TEAL, starPath(5, 0.45)));
    for (const y of [64, 78, 92]) pen.line(TEAL, 2, `M502 ${y}q8-7 15 0t15 0 15 0 15 0`);
  });
}
