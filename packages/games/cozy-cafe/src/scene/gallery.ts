import { clamp, type Rectangle } from '@pocket-arcade/core';
import type { Layers } from '@pocket-arcade/stage';
import { drawDimCorners } from '../art/interior.ts';
import { CANVAS, drawPicture } from '../art/paintings.ts';
import { drawMonstera, drawVine } from '../art/plants.ts';
import { drawLights } from '../art/weather.ts';
import { across, band, repeat, seenBy, type Easel } from '../art/easel.ts';
import { AMBER, CREAM, SAGE, WOOD } from '../palette.ts';
import { owned } from '../parts.ts';
import { drawDisc } from './close-up.ts';

const BORDER = 30;
/** The most that a picture may take, inside its frame. */
const ROOM = { width: 580, height: 340 };

const BACKDROP: Layers = [
  (pen) => {
    const { y } = seenBy(pen);
    band(pen, SAGE.deep);
    across(pen, 100, (x) => pen.faint(0.16, () => pen.box(SAGE.shade, x + 5, y, 50, 520 - y)));
  },
  (pen) => pen.glow(AMBER.light, 480, 150, 520, 0.75),
  (pen) => {
    band(pen, WOOD.base, 520);
    across(pen, 160, (x) => pen.line(WOOD.shade, 3, `M${x + 16} 552h128v120h-128z`));
    band(pen, WOOD.light, 514, 530);
    pen.faint(0.25, () => band(pen, WOOD.deep, 530, 537));
    band(pen, WOOD.shade, 696);
    band(pen, WOOD.deep, 690, 704);
    drawDimCorners(pen);
  },
  (pen) => {
    pen.at({ x: 46, y: 660, scale: 1.45 }, () => drawMonstera(pen));
    pen.at({ x: 880, y: seenBy(pen).y - 6, scale: 1.7 }, () =>
      repeat(3, (vine) => drawVine(pen, vine * 19, 0, 5 + ((vine * 5) % 7))),
    );
    pen.line(AMBER.deep, 6, 'M440 60V26M520 60V26');
    pen.box(CREAM.light, 396, 28, 168, 9, 5);
    pen.box(AMBER.shade, 384, 14, 192, 18, 9);
    pen.line(AMBER.light, 3, 'M396 20h120');
  },
];

/** The frame takes the picture's own shape, so that none of it is cropped, short of a sliver. */
function frameFor({ width, height }: { width: number; height: number }): Rectangle {
  const aspect = clamp(width / height, 0.3, 6);
  const inside = Math.min(ROOM.height, ROOM.width / aspect);
  const size = { width: inside * aspect + 2 * BORDER, height: inside + 2 * BORDER };
  return { x: 480 - size.width / 2, y: 52 + (ROOM.height - inside) / 2, ...size };
}

export function paintGallery(easel: Easel): void {
  const { pen, state, exhibition, owner, tall } = easel;
  const place = exhibition.placeOf(state.picture, state.leaf);
  const frame = frameFor(easel.print(exhibition.pictureAt(place))?.canvas ?? CANVAS);
  // The next picture is about to be seen.
  easel.print(exhibition.pictureAt((place + 1) % exhibition.count));
  easel.still('wall', easel.view, BACKDROP);
  if (owner?.works.length) owned.get()?.paintBanner(easel, owner);
  else if (tall) drawLights(easel, { x: 130, y: -110 }, { x: 830, y: -110 }, 44, 13);
  pen.line(AMBER.deep, 3, `M440 50V${frame.y}M520 50V${frame.y}`);
  pen.faint(1 - easel.press('page') ** 2, () => drawPicture(easel, place, frame, BORDER));
  const work = exhibition.workAt(place);
  if (work) easel.spot(work, frame);
  drawDisc(easel, 'earlier', 'earlier');
  drawDisc(easel, 'later', 'later');
}
