import { clamp, type Rectangle } from '@pocket-arcade/core';
import type { Layers } from '@pocket-arcade/stage';
import { drawDimCorners } from '../art/interior.ts';
import { CANVAS, drawPicture, photoOf } from '../art/paintings.ts';
import { drawMonstera, drawVine } from '../art/plants.ts';
import { WHOLE, repeat, type Easel } from '../art/easel.ts';
import { AMBER, CREAM, SAGE, WOOD } from '../palette.ts';
import { drawDisc } from './close-up.ts';

const BORDER = 30;
/** The most that a picture may take, inside its frame. */
const ROOM = { width: 580, height: 340 };

const BACKDROP: Layers = [
  (pen) => {
    pen.box(SAGE.deep, 0, 0, 960, 600);
    repeat(10, (stripe) => pen.faint(0.16, () => pen.box(SAGE.shade, stripe * 100 + 5, 0, 50, 520)));
  },
  (pen) => pen.glow(AMBER.light, 480, 150, 520, 0.75),
  (pen) => {
    pen.box(WOOD.base, 0, 520, 960, 80);
    repeat(6, (panel) => pen.line(WOOD.shade, 3, `M${panel * 160 + 16} 552h128v60h-128z`));
    pen.box(WOOD.light, 0, 514, 960, 16);
    pen.faint(0.25, () => pen.box(WOOD.deep, 0, 530, 960, 7));
    drawDimCorners(pen);
  },
  (pen) => {
    pen.at({ x: 46, y: 660, scale: 1.45 }, () => drawMonstera(pen));
    pen.at({ x: 880, y: -6, scale: 1.7 }, () =>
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
  return { x: 480 - size.width / 2, y: 52 + (ROOM.height - inside) / 4, ...size };
}

export function paintGallery(easel: Easel): void {
  const { pen, state } = easel;
  const frame = frameFor(photoOf(easel, state.picture) ?? CANVAS);
  easel.still('wall', WHOLE, BACKDROP);
  pen.line(AMBER.deep, 3, `M440 50V${frame.y}M520 50V${frame.y}`);
  pen.faint(1 - easel.press('page') ** 2, () => drawPicture(easel, state.picture, frame, BORDER));
  drawDisc(easel, 'earlier', 'earlier');
  drawDisc(easel, 'later', 'later');
}
