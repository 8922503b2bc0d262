import type { Point, Rectangle } from '@pocket-arcade/core';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { paintCat, paintHero } from '../art/cat.ts';
import { paintCow } from '../art/cow.ts';
import { PAW_PRINT } from '../art/dashboard.ts';
import { dashed, paintBorder, raised, starPath } from '../art/paper.ts';
import { paintEarth, paintMoon, paintRingedPlanet } from '../art/space.ts';
import { paintStarfield } from '../art/stars.ts';
import type { Gallery } from '../owner/gallery.ts';
import { AQUA, CREAM, DEEP, PINK, RED, TEAL } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintScenery, type Lookout } from '../scene/scenery.ts';

/** The postcard and what is on it. The screen's styles put words at the same places. */
interface Composition {
  card: Rectangle;
  picture: Pose;
  /** The picture's height. It leaves room for an owner's name under it. */
  heights: { plain: number; signed: number };
  stamp: Pose;
  /** The middle of the line on which an owner signs. */
  sender: Point;
  /** Where the pilot signs, when there is no owner. */
  signature: Pose;
}

const WIDE: Composition = {
  card: { x: 20, y: 18, width: 720, height: 476 },
  picture: { x: 24, y: 24 },
  heights: { plain: 428, signed: 398 },
  stamp: { x: 652, y: 74 },
  sender: { x: 256, y: 443 },
  signature: { x: 600, y: 418, scale: 1.5, angle: 0.25 },
};
const UPRIGHT: Composition = {
  card: { x: 26, y: -234, width: 708, height: 930 },
  picture: { x: 24, y: 24, scale: 1.422 },
  heights: { plain: 402, signed: 384 },
  stamp: { x: 612, y: 684, scale: 1.5 },
  sender: { x: 354, y: 598 },
  signature: { x: 592, y: 832, scale: 2, angle: 0.25 },
};
const PICTURE_WIDTH = 464;

/** What lies round the card, for a frame of another shape. */
function paintSurroundings(pen: Pen, { visible }: Frame): void {
  pen.box(DEEP, visible.x, visible.y, visible.width, visible.height);
  paintStarfield(pen, visible, 0);
  pen.at({ x: -170, y: 170, scale: 0.7, angle: -0.3 }, () => paintRingedPlanet(pen));
  pen.at({ x: 560, y: -370, scale: 0.75, angle: 0.3 }, () => paintRingedPlanet(pen));
  pen.at({ x: 930, y: 430, scale: 0.9 }, () => paintMoon(pen));
  pen.at({ x: 380, y: 1700, scale: 7.6 }, () => paintEarth(pen));
}

function paintCrew(pen: Pen, pose: Pose, time: number): void {
  raised(pen, 2, () =>
    pen.at({ ...pose, y: pose.y + 3 * Math.sin(time / 40), angle: -0.16 }, () => {
      paintHero(pen, { time, gaze: { x: 0, y: 0 } });
      pen.at({ x: -178, y: -116, scale: 1.15 }, () => paintCow(pen, time / 3));
    }),
  );
}

function paintStamp(pen: Pen, time: number, gallery?: Gallery): void {
  pen.at({ x: 0, y: 0, angle: 0.06 }, () => {
    pen.box(RED, -38, -44, 76, 88);
    dashed(pen, [0, 11], () => pen.line(CREAM, 6, 'M-38-44h77v88h-77z'));
    if (gallery) gallery.paintLikeness(pen, { x: -30, y: -36, width: 60, height: 72 });
    else pen.at({ x: 0, y: 0, scale: 0.28 }, () => paintCat(pen, { time, gaze: { x: 0, y: 0 } }));
  });
  pen.ring(TEAL, 2, -58, 6, 26);
  pen.at({ x: -58, y: 6, scale: 17, angle: 0.4 }, () => pen.fill(TEAL, starPath(5, 0.45)));
}

/** The ending: a postcard from as high as the climb got, with the cow safely aboard. */
export function paintPostcard(
  pen: Pen,
  frame: Frame,
  lookout: Lookout,
  colour: string,
  gallery?: Gallery,
): void {
  const { card, picture, heights, stamp, sender, signature } = frame.tall ? UPRIGHT : WIDE;
  const { time } = lookout;
  const height = gallery ? heights.signed : heights.plain;
  paintSurroundings(pen, frame);
  pen.at(card, () => {
    raised(pen, 6, () => {
      pen.at({ x: 4, y: -8, angle: 0.02 }, () => pen.box(AQUA, 0, 0, card.width, card.height));
      pen.at({ x: -8, y: 14, angle: -0.028 }, () => pen.box(PINK, 0, 0, card.width, card.height));
      pen.box(CREAM, 0, 0, card.width, card.height);
    });
    paintBorder(pen, card.width, card.height, colour, true);
    pen.at(picture, () =>
      pen.within(`M0 0h${PICTURE_WIDTH}v${height}H0`, () => {
        pen.at({ x: -64, y: 0, scale: 0.78 }, () => paintScenery(pen, lookout));
        const showsWorks = gallery?.paintSnapshots(pen);
        paintCrew(
          pen,
          showsWorks ? { x: 384, y: 356, scale: 0.33 } : { x: 280, y: height - 70, scale: 0.74 },
          time,
        );
      }),
    );
    pen.at(stamp, () => {
      paintStamp(pen, time, gallery);
      if (!frame.tall) for (const y of [-8, 6, 20]) pen.line(TEAL, 2, `M-148 ${y}q8-7 15 0t15 0 15 0 15 0`);
    });
    if (gallery) pen.at({ ...sender, scale: picture.scale }, () => gallery.paintSender(pen));
    else pen.at(signature, () => pen.fill(PINK, PAW_PRINT));
  });
}
